package phonotactics

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/lexd-project/lexd/fallback/ngram"
	"github.com/lexd-project/lexd/internal/lab/neural"
)

// predictor scores each symbol as the next: before the first phoneme, and after each. It serves one goroutine.
type predictor func(phonemes []rune) [][]float64

// weakest is a string's score as a word: that of its least expected successor.
func (predict predictor) weakest(phonemes string) float64 {
	symbols, least := successorsOf(phonemes), math.Inf(1)
	for i, scores := range predict(symbols[:len(symbols)-1]) {
		least = min(least, scores[symbols[i]])
	}
	return least
}

// surprise returns the mean bits for each successor in the words, with the scores scaled to sum to 1.
func (predict predictor) surprise(words []word) float64 {
	var bits, successors float64
	for _, w := range words {
		symbols := successorsOf(w.phonemes)
		for i, scores := range predict(symbols[:len(symbols)-1]) {
			var sum float64
			for _, score := range scores {
				sum += score
			}
			bits, successors = bits-math.Log2(max(scores[symbols[i]], 1e-30)/sum), successors+1
		}
	}
	return bits / successors
}

// The paper's settings.
const (
	firstRate = 0.3
	rateDecay = 0.7
	lastRate  = 0.001
	momentum  = 0.7
	epochs    = 30
	// presentations is the length of the paper's epoch, in words. Ours is as long, though it has fewer words to draw from.
	presentations = 11_000

	batchWords = 4
)

// training says how a simple recurrent network is trained.
type training struct {
	hidden, epochs, presentations int
	// frequency is how often a word is drawn, beside the others.
	frequency func(word) float64
}

func logFrequency(w word) float64 { return float64(w.weight()) }

// network trains through time on the training words, and shows afterEpoch, if it is set, each epoch's result.
func (l *language) network(ctx context.Context, t training, random *rand.Rand, afterEpoch func(predictor)) (predictor, error) {
	// Each word's successors lie end to end, so a pattern's input is the symbol before its target.
	text := []uint32{end}
	var words []neural.Sequence
	var reach []float64
	total := 0.0
	for _, w := range l.train {
		from := len(text) - 1
		for _, symbol := range successorsOf(w.phonemes) {
			text = append(text, uint32(symbol))
		}
		total += t.frequency(w)
		words, reach = append(words, neural.Sequence{From: int32(from), To: int32(len(text) - 1)}), append(reach, total)
	}
	input := func(i int, on []uint32, _ []float32) []uint32 { on[0] = text[i]; return text[i+1 : i+2] }

	net := neural.New(neural.Design{Groups: []int{l.symbols}, Hidden: t.hidden, Outputs: l.symbols, Memory: neural.ThroughTime}, random)
	trainer, drawn := net.Trainer(neural.Rule{Momentum: momentum, Batch: batchWords}, random), make([]neural.Sequence, t.presentations)
	for epoch := range t.epochs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// Evenly spaced draws give each word its share of the epoch, to within one presentation.
		offset := random.Float64()
		for i := range drawn {
			at, _ := slices.BinarySearch(reach, (float64(i)+offset)/float64(len(drawn))*total)
			drawn[i] = words[at]
		}
		trainer.Epoch(input, drawn, float32(max(lastRate, firstRate*math.Pow(rateDecay, float64(epoch)))))
		if afterEpoch != nil {
			afterEpoch(read(net))
		}
	}
	return read(net), nil
}

func read(net *neural.Network) predictor {
	reader := net.Reader()
	input := func(symbol int, on []uint32, _ []float32) []uint32 { on[0] = uint32(symbol); return nil }
	return func(phonemes []rune) (steps [][]float64) {
		reader.Reset()
		for _, symbol := range append([]rune{end}, phonemes...) {
			scores := make([]float64, net.Outputs)
			for next, output := range reader.Read(input, int(symbol)) {
				scores[next] = float64(output)
			}
			steps = append(steps, scores)
		}
		return steps
	}
}

// smoothed is the product's Kneser-Ney model. It sees each training word once, since its discounts come from the n-grams seen once.
func (l *language) smoothed(order int) predictor {
	var text []uint16
	for _, w := range l.train {
		for _, symbol := range successorsOf(w.phonemes) {
			text = append(text, uint16(symbol))
		}
	}
	model := ngram.Learn(text, l.symbols, order)
	return func(phonemes []rune) (steps [][]float64) {
		state := model.Start()
		for _, symbol := range append(slices.Clip(phonemes), end) {
			var after ngram.State
			scores := make([]float64, l.symbols)
			for next := range scores {
				scores[next] = math.Exp(-float64(model.Next(&state, uint16(next), &after)) / ngram.Nat)
			}
			model.Next(&state, uint16(symbol), &after)
			state, steps = after, append(steps, scores)
		}
		return steps
	}
}

// grams holds, for the symbols before, each successor in the training words, as often as it occurs.
type grams struct {
	order int
	next  map[string][]rune
}

func (l *language) grams(order int) grams {
	g := grams{order, map[string][]rune{}}
	for _, w := range l.train {
		symbols := successorsOf(w.phonemes)
		for i, symbol := range symbols {
			g.next[g.before(symbols[:i])] = append(g.next[g.before(symbols[:i])], symbol)
		}
	}
	return g
}

// before returns the part of a prefix that the n-grams see. A shorter one is the word's start.
func (g grams) before(phonemes []rune) string {
	return string(phonemes[max(0, len(phonemes)-g.order+1):])
}

// attested is the paper's n-gram model, which allows exactly the n-grams of the training words.
func (l *language) attested(order int) predictor {
	g := l.grams(order)
	return func(phonemes []rune) (steps [][]float64) {
		for i := range len(phonemes) + 1 {
			scores := make([]float64, l.symbols)
			for _, symbol := range g.next[g.before(phonemes[:i])] {
				scores[symbol] = 1
			}
			steps = append(steps, scores)
		}
		return steps
	}
}
