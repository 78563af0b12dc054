package learn

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/lexd-project/lexd/index"
)

// weigher rates the features of a table.
type weigher func(*Table) (*index.Weights, error)

var weightings = map[string]weigher{
	"none": byEntropy(index.Unweighted),
	"ig":   byEntropy(index.InformationGain),
	"gr":   byEntropy(index.GainRatio),
}

// Weightings lists the names that Options.Weights accepts.
func Weightings() []string { return slices.Sorted(maps.Keys(weightings)) }

func byEntropy(weighting index.Weighting) weigher {
	return func(t *Table) (*index.Weights, error) { return index.Weigh(t.Features(), t.All, weighting), nil }
}

func parseWeights(text string) (weigher, error) {
	if !strings.ContainsAny(text[:1], "0123456789.-") {
		return choose("weights", text, weightings)
	}
	var given []float64
	for field := range strings.SplitSeq(text, ",") {
		weight, err := strconv.ParseFloat(strings.TrimSpace(field), 64)
		if err != nil || !(weight >= 0 && weight <= 1e6) {
			return nil, fmt.Errorf("the weight %q is not a number from 0 to 1000000", field)
		}
		given = append(given, weight)
	}
	return func(t *Table) (*index.Weights, error) {
		if len(given) != t.Features() {
			return nil, fmt.Errorf("there are %d weights for %d features", len(given), t.Features())
		}
		return t.fixedWeights(given), nil
	}, nil
}

// byNearness gives the middle column a weight of 1, and each step away from it a quarter as much.
func byNearness(t *Table) (*index.Weights, error) {
	weights := make([]float64, t.Features())
	for i := range weights {
		weights[i] = math.Pow(4, float64(min(i, len(weights)-1-i)-(len(weights)-1)/2))
	}
	return t.fixedWeights(weights), nil
}

func (t *Table) fixedWeights(features []float64) *index.Weights {
	weights := &index.Weights{Features: features, Order: index.Descending(features), Classes: make([]int64, t.Values(t.Features()))}
	for instance := range t.All {
		weights.Classes[instance.Class]++
	}
	return weights
}

// Index weighs the table's features and sorts its instances.
func (t *Table) Index(weighting index.Weighting) *index.Index {
	return index.New(index.Weigh(t.Features(), t.All, weighting), t.All)
}
