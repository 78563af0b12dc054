package joint

import "math"

// linear holds the log-linear model's weights. A feature's hash picks a place, and the weights of its
// outcomes follow from there, so they share a cache line. Collisions are left alone (Weinberger et al. 2009).
type linear []int8

// scoreNat is one nat in the weights' unit.
const scoreNat = 32

// place turns features into places in the table.
func (l linear) place(features []uint64) {
	mask := uint64(len(l) - ranks - 1)
	for i := range features {
		features[i] &= mask
	}
}

func (l linear) score(places []uint64, outcome uint8) (sum int32) {
	weights := l[outcome:]
	for _, place := range places {
		sum += int32(weights[place])
	}
	return sum
}

var decays, logSums = func() (decays [512]float32, logSums [256]uint8) {
	for i := range decays {
		decays[i] = float32(math.Exp(-float64(i) / scoreNat))
	}
	for i := range logSums {
		logSums[i] = uint8(0.5 + scoreNat*math.Log1p(float64(decays[i])))
	}
	return decays, logSums
}()

// decay is e to the power of minus a score.
func decay(score int32) float32 { return decays[min(uint32(score), uint32(len(decays)-1))] }

// impossible is a score below any real one.
const impossible = -1 << 20

// logSum adds two probabilities that are given as scores.
func logSum(a, b int32) int32 {
	high, low := max(a, b), min(a, b)
	return high + int32(logSums[min(uint32(high-low), uint32(len(logSums)-1))])
}
