package joint

// The log-linear model is trained by AdaGrad (Duchi, Hazan and Singer 2011) on each letter's shortlist,
// given the true rhythm to its right.

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
)

var (
	Rate    = 0.15
	Budget  = 5.0e5
	MaxEp   = 8.0
	MaxBits = 20.0
	Skip    = 0.01
	Eps     = 0.1
)

// weight is a weight in training, with the sum of its squared gradients.
type weight struct{ value, squares float32 }

type trainer struct {
	*Model
	weights     []weight
	mask        uint64
	word        spelling
	own, shared []uint64
}

func (m *Model) train(ctx context.Context, t *text) error {
	size := 1 << min(int(MaxBits), bits.Len(uint(len(t.pairs)*32)))
	tr := trainer{Model: m, weights: make([]weight, size+ranks), mask: uint64(size - 1)}
	random := rand.New(rand.NewPCG(1, 2))
	for range max(1, min(int(MaxEp), int(Budget)/(len(t.pairs)+1))) {
		for done, w := range random.Perm(len(t.words)) {
			if done%1024 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			word := t.words[w]
			tr.word.load(word.Letters, m.prosody.kinds)
			var r rhythm
			for i := len(word.Letters) - 1; i >= 0; i-- {
				tr.learn(margin+i, r, word.Classes[i])
				r = r.with(m.prosody.beats[word.Classes[i]])
			}
		}
	}
	m.linear = make(linear, len(tr.weights))
	for i, w := range tr.weights {
		m.linear[i] = int8(max(-127, min(127, math.Round(float64(w.value)*scoreNat))))
	}
	return nil
}

// learn takes one gradient step on one letter.
func (t *trainer) learn(at int, r rhythm, truth uint16) {
	list := t.tree.shortlist(t.word.letters, at)
	if len(list) < 2 {
		return
	}
	classes := t.pairs.class[t.pairs.first[t.word.letters[at]]:]
	var beatOf [longestShortlist]uint8
	var used uint16
	right := -1
	for k, rank := range list {
		beatOf[k] = t.prosody.beats[classes[rank]] % beats
		used |= 1 << beatOf[k]
		if classes[rank] == truth {
			right = k
		}
	}
	if right < 0 {
		return
	}
	if bits.OnesCount16(used) == 1 {
		used = 0
	}
	t.own, t.shared = t.word.features(at, t.own[:0], t.shared[:0])
	more := t.word.rhythmFeatures(at, r)
	t.shared = append(t.shared, more[:]...)
	for i := range t.own {
		t.own[i] &= t.mask
	}
	for i := range t.shared {
		t.shared[i] &= t.mask
	}

	var byBeat [beats]float32
	for rest := used; rest != 0; rest &= rest - 1 {
		beat := bits.TrailingZeros16(rest)
		byBeat[beat] = t.score(t.shared, beat)
	}
	var scores [longestShortlist]float32
	top, total := float32(math.Inf(-1)), float32(0)
	for k, rank := range list {
		scores[k] = byBeat[beatOf[k]] + t.score(t.own, int(rank))
		top = max(top, scores[k])
	}
	for k := range list {
		scores[k] = decay(int32((top - scores[k]) * scoreNat))
		total += scores[k]
	}

	clear(byBeat[:])
	for k, rank := range list {
		gradient := -scores[k] / total
		if k == right {
			gradient++
		}
		byBeat[beatOf[k]] += gradient
		t.step(t.own, int(rank), gradient)
	}
	for rest := used; rest != 0; rest &= rest - 1 {
		beat := bits.TrailingZeros16(rest)
		t.step(t.shared, beat, byBeat[beat])
	}
}

func (t *trainer) score(features []uint64, outcome int) (sum float32) {
	weights := t.weights[outcome:]
	for _, f := range features {
		sum += weights[f].value
	}
	return sum
}

func (t *trainer) step(features []uint64, outcome int, gradient float32) {
	if skip := float32(Skip); -skip < gradient && gradient < skip {
		return
	}
	weights := t.weights[outcome:]
	square, move, eps := gradient*gradient, float32(Rate)*gradient, float32(Eps)
	for _, f := range features {
		w := &weights[f]
		w.squares += square
		w.value += move / float32(math.Sqrt(float64(w.squares+eps)))
	}
}
