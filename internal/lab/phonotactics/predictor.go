package phonotactics

import "math"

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
