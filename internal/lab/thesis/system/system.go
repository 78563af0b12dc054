// Package system composes learners into the word-pronunciation systems of Van den Bosch (1997), and
// cross-validates them. M-G-S, trained on its own modules' mistakes, is
//
//	Adaptive.Sequence(
//		IGTree.Module(M, Letters),
//		IGTree.Module(G, Letters, M),
//		IGTree.Module(S, G, M))
//
// A system answers for the whole corpus at once, each word by the models that did not learn from its
// fold. Those answers are the next module's test input and, under adaptive training, its training input.
package system

import (
	"maps"

	"github.com/lexd-project/lexd/internal/lab/thesis/corpus"
)

// System returns the tiers that it predicts. Its modules read taught while they learn, and given
// while they are tested.
type System func(b *Bench, taught, given Sheet) (Sheet, error)

// Sheet holds tiers, true or predicted.
type Sheet map[corpus.Tier]Output

// Output is a tier. A predicted one numbers its symbols as the true one does.
type Output struct {
	corpus.Column
	// origin says how it was made, so that equal modules are trained once.
	origin string
	// focusOnly marks a tier that is read without a window.
	focusOnly bool
	// nodes is the size of the first fold's trees.
	nodes int
	// high says which positions a gate sent to its high side.
	high []bool
}

func (s Sheet) with(more Sheet) Sheet {
	merged := make(Sheet, len(s)+len(more))
	maps.Copy(merged, s)
	maps.Copy(merged, more)
	return merged
}

// Training says what the later modules of a sequence learn from.
type Training string

// Perfect modules learn from the dictionary's tiers, and adaptive ones from their predecessors' answers.
const (
	Perfect  Training = "perfect"
	Adaptive Training = "adaptive"
)

// Sequence lets each step read what the steps before it have predicted.
func (t Training) Sequence(steps ...System) System {
	return func(b *Bench, taught, given Sheet) (all Sheet, _ error) {
		for _, step := range steps {
			predicted, err := step(b, taught, given)
			if err != nil {
				return nil, err
			}
			all, given = all.with(predicted), given.with(predicted)
			if t == Adaptive {
				taught = taught.with(predicted)
			}
		}
		return all, nil
	}
}

// Parallel gives all its parts the same input.
func Parallel(parts ...System) System {
	return func(b *Bench, taught, given Sheet) (all Sheet, _ error) {
		for _, part := range parts {
			predicted, err := part(b, taught, given)
			if err != nil {
				return nil, err
			}
			all = all.with(predicted)
		}
		return all, nil
	}
}

// Vote lets the judge choose a PS from those of the voters, and from windows on any further tiers.
// Each voter's PSs are also predicted, as a tier with the voter's name.
func Vote(judge Learner, voters []Learner, further ...corpus.Tier) System {
	var ballots []System
	var inputs []corpus.Tier
	for _, voter := range voters {
		tier := corpus.Tier(voter.Name)
		inputs = append(inputs, tier)
		ballots = append(ballots, func(b *Bench, taught, given Sheet) (Sheet, error) {
			predicted, err := voter.Module(corpus.GS, corpus.Letters)(b, taught, given)
			ballot := predicted[corpus.GS]
			ballot.focusOnly = true
			return Sheet{tier: ballot}, err
		})
	}
	return Adaptive.Sequence(Parallel(ballots...), judge.Module(corpus.GS, append(inputs, further...)...))
}
