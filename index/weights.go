package index

import (
	"cmp"
	"math"
	"slices"

	"github.com/lexd-project/lexd/compact"
)

// Information gain is the entropy of the classes less their entropy once a feature's value is
// known. Gain ratio divides it by the entropy of the values themselves (Quinlan 1993).

// Weighting is a way to rate features.
type Weighting uint8

// The weightings. Without weights, every feature counts 1.
const (
	GainRatio Weighting = iota
	InformationGain
	Unweighted
)

// Weights is what is learned once and then frozen. It must not change after an index has it.
type Weights struct {
	// Features holds the cost of a mismatch in each feature. None is negative.
	Features []float64
	// Order lists each feature once, in the order that instances are sorted by. Any order gives the
	// same neighbours; the most telling feature first gives them soonest.
	Order []int
	// Classes holds each class's frequency, which settles ties.
	Classes []int64
}

// Weigh rates the features of the instances and orders them by their rating.
func Weigh(features int, instances Instances, weighting Weighting) *Weights {
	tables, classes := Tabulate(features, instances)
	w := &Weights{Features: make([]float64, features), Classes: classes}
	classEntropy := entropy(w.Classes)
	for feature, table := range tables {
		valueEntropy := entropy(table.valueCounts())
		gain := max(0, classEntropy+valueEntropy-entropy(table.cells()))
		if weighting != InformationGain && valueEntropy > 0 {
			gain /= valueEntropy
		}
		// Rounding makes equal gains equal, whatever order their terms were summed in.
		w.Features[feature] = math.Round(gain*distanceUnit) / distanceUnit
	}
	w.Order = Descending(w.Features)
	if weighting == Unweighted {
		w.Features = slices.Repeat([]float64{1}, features)
	}
	return w
}

// Descending lists the features from the highest rating to the lowest. Equal ones keep their order.
func Descending(ratings []float64) []int {
	order := make([]int, len(ratings))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(ratings[b], ratings[a]) })
	return order
}

// entropy is in bits.
func entropy(counts []int64) float64 {
	var total, sum float64
	for _, count := range counts {
		total += float64(count)
	}
	for _, count := range counts {
		if count > 0 {
			share := float64(count) / total
			sum -= float64(share * math.Log2(share)) // the conversion forbids a fused multiply-add
		}
	}
	return sum
}

// Encode appends the weights to a section.
func (w *Weights) Encode(e *compact.Encoder) {
	compact.PutArray(e, w.Features)
	compact.PutArray(e, w.Classes)
	for _, feature := range w.Order {
		e.Int(feature)
	}
}

// DecodeWeights reads what Encode wrote. The decoder holds any error.
func DecodeWeights(d *compact.Decoder) *Weights {
	w := &Weights{Features: compact.Array[float64](d), Classes: compact.Array[int64](d)}
	for _, weight := range w.Features {
		d.Require(weight >= 0 && weight < 1<<16, "a feature's weight is out of range")
		w.Order = append(w.Order, d.Int())
	}
	for i, feature := range slices.Sorted(slices.Values(w.Order)) {
		d.Require(feature == i, "the order of features misses one")
	}
	return w
}
