// Package phonotactics reruns a chapter of "On the Boundaries of Phonology and Phonetics", in which a
// simple recurrent network learns which strings of phonemes can be Dutch monosyllables.
package phonotactics

import (
	"fmt"
	"math"
	"slices"

	"github.com/lexd-project/lexd/internal/lab/report"
	"github.com/lexd-project/lexd/internal/lab/study"
)

// Experiments are the chapter's measurements.
var Experiments = []study.Experiment{
	experiment("entropy", "The entropy of the next phoneme in Dutch monosyllables", runEntropy),
	experiment("networks", "Recurrent networks of 20, 40 and 80 hidden units predict the next phoneme, beside n-grams", runNetworks),
	experiment("negatives", "Networks and n-grams tell unseen words from each set of random strings", runNegatives),
}

func experiment(name, summary string, run func(*study.Study, *language) error) study.Experiment {
	return study.Experiment{
		Name: "phonotactics-" + name, Summary: summary,
		Paper: "On the Boundaries of Phonology and Phonetics, the chapter on learning Dutch phonotactics, sections 3.3 to 3.5",
		Run: func(s *study.Study) error {
			l, err := load(s)
			if err != nil {
				return err
			}
			return run(s, l)
		},
	}
}

// pool is how many networks of a kind are trained.
const pool = 3

var hiddenSizes = []int{20, 40, 80}

// standard is the paper's training, or a shorter one for a quick run.
func standard(s *study.Study, l *language, hidden int) training {
	return training{hidden, study.Pick(s, 6, epochs), study.Pick(s, min(presentations, 5*len(l.train)), presentations), logFrequency}
}

func networkName(hidden int) string { return fmt.Sprintf("network, %d units", hidden) }

// summarise gives the mean and deviation of a figure over a pool.
func summarise[T any](runs []T, of func(T) float64) report.Estimate {
	return study.Summarise(figures(runs, of))
}

func figures[T any](runs []T, of func(T) float64) (values []float64) {
	for _, run := range runs {
		values = append(values, of(run))
	}
	return values
}

func runEntropy(s *study.Study, l *language) error {
	table := report.Table{
		Title:   "Entropy of the successor, in bits",
		Note:    "Each left context counts as often as the words that pass through it.",
		Columns: []string{"A word counts", "Contexts", "Mean", "Deviation", "Least", "Most", "Successors on average"},
	}
	describe := func(name string, t tree) (mean, least, most float64) {
		mean, entropies := t.mean((*prefix).entropy), figures(t, (*prefix).entropy)
		deviation := math.Sqrt(t.mean(func(p *prefix) float64 { return math.Pow(p.entropy()-mean, 2) }))
		least, most = slices.Min(entropies), slices.Max(entropies)
		table.Rows = append(table.Rows, []any{name, len(t), mean, deviation, least, most, math.Exp2(mean)})
		return mean, least, most
	}
	weighted := l.tree(l.all, word.weight)
	mean, least, most := describe("by log frequency", weighted)
	describe("once", l.tree(l.all, func(word) int { return 1 }))
	table.Rows = append(table.Rows, []any{"paper", nil, 2.24, 1.32, 0.0, 3.96, 4.7})
	s.Table(table)

	ours, published := report.Series{Name: "at this length"}, report.Series{Name: "paper, mean of all", Paper: true}
	for length := 0; ; length++ {
		level := slices.DeleteFunc(slices.Clone(weighted), func(p *prefix) bool { return len(p.phonemes) != length })
		if len(level) == 0 {
			break
		}
		ours.X, ours.Y = append(ours.X, float64(length)), append(ours.Y, level.mean((*prefix).entropy))
	}
	published.X, published.Y = ours.X, slices.Repeat([]float64{2.24}, len(ours.X))
	s.Plot(report.Plot{Title: "Entropy by the length of the left context", X: "Phonemes read", Y: "Bits", Series: []report.Series{ours, published}})

	s.Claim("The mean entropy is within 10% of the paper's 2.24 bits.", math.Abs(mean-2.24) <= 0.224, "It is %.2f bits, or %.1f successors.", mean, math.Exp2(mean))
	even := math.Log2(float64(l.symbols))
	s.Claim("Some contexts have one successor, and the freest is a bit or more below an even choice.", least == 0 && most <= even-1,
		"Entropy runs from %.2f to %.2f bits; an even choice has %.2f.", least, most, even)
	return nil
}
