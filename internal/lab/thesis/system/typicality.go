package system

// An instance's typicality is its mean similarity to its own class over its mean similarity to all
// other classes (Zhang 1992; section 6.2 of the thesis). Comparing every pair would take hours.
//
// But similarity depends only on the number m of matching features, and any such function is a sum
// of terms c[k]·C(m, k), where C(m, k) counts the sets of k features that match. So it is enough to
// group the instances by each set of features, and to credit each with c[k] for the others in its group.

import (
	"math"
	"slices"

	"github.com/lexd-project/lexd/index"
	"github.com/lexd-project/lexd/internal/lab/learn"
)

const typicalPerClass = 10

// The gates of TYP-GS. High are the windows that resemble one of each class's ten most typical, by the
// summed information gain of the features that match. The thesis asks for 4.50 bits, and calls that the
// sum of the five highest gains. On other words the two differ, so there is a gate for each.
var (
	TypicalByBits = Gate{"TYP 4.50", typicalGate(func(*index.Weights) float64 { return 4.5 })}
	TypicalByFive = Gate{"TYP five", typicalGate(func(w *index.Weights) float64 { return bestGains(w, 5) })}
)

func bestGains(w *index.Weights, n int) (sum float64) {
	for _, feature := range w.Order[:min(n, len(w.Order))] {
		sum += w.Features[feature]
	}
	return sum
}

// typicalGate gives the least similarity that counts.
type typicalGate func(*index.Weights) float64

func (threshold typicalGate) Learn(train *learn.Table) (learn.Model, error) {
	const rounding = 1e-6
	all := Index(train, index.InformationGain)
	weights := all.Weights()
	typical := index.New(weights, slices.Values(mostTypical(distinct(all))))
	margin := bestGains(weights, train.Features()) - threshold(weights) + rounding
	return func() learn.Classifier {
		var searcher index.Searcher
		return func(values []uint32) (uint32, error) {
			nearest, err := searcher.Nearest(typical, values, 1)
			return sideOf(len(nearest) > 0 && nearest[0].Distance() <= margin), err
		}
	}, nil
}

func distinct(x *index.Index) (instances []index.Instance) {
	for instance := range x.All() {
		instance.Values = slices.Clone(instance.Values)
		instances = append(instances, instance)
	}
	return instances
}

func mostTypical(instances []index.Instance) (typical []index.Instance) {
	taken := map[uint32]int{}
	for _, i := range index.Descending(typicalities(instances)) {
		if class := instances[i].Class; taken[class] < typicalPerClass {
			taken[class]++
			typical = append(typical, instances[i])
		}
	}
	return typical
}

func typicalities(instances []index.Instance) []float64 {
	if len(instances) == 0 {
		return nil
	}
	families, total := map[uint32][]int32{}, 0.0
	sizes := map[uint32]float64{}
	var everyone []int32
	for i, instance := range instances {
		everyone = append(everyone, int32(i))
		families[instance.Class] = append(families[instance.Class], int32(i))
		sizes[instance.Class] += float64(instance.Count)
		total += float64(instance.Count)
	}
	overall, within := newSimilarities(instances), newSimilarities(instances)
	overall.credit(everyone, 0, 0)
	for _, family := range families {
		within.credit(family, 0, 0)
	}
	ratios := make([]float64, len(instances))
	for i, instance := range instances {
		size := sizes[instance.Class]
		intra := (within.sums[i] + float64(instance.Count)) / size
		inter := (overall.sums[i] - within.sums[i]) / max(total-size, 1)
		ratios[i] = intra / max(inter, 1e-12)
	}
	return ratios
}

// similarities sums each instance's similarity to the other instances of the groups that it is credited in.
type similarities struct {
	// columns holds each feature's values, and counts each instance's occurrences.
	columns [][]uint32
	counts  []float64
	terms   []float64
	sums    []float64
	// sorted and ends are scratch space for each size of feature set.
	sorted [][]int32
	ends   [][]int32
}

func newSimilarities(instances []index.Instance) *similarities {
	features := len(instances[0].Values)
	s := &similarities{columns: make([][]uint32, features), sums: make([]float64, len(instances))}
	values := uint32(0)
	for _, instance := range instances {
		for feature, value := range instance.Values {
			s.columns[feature], values = append(s.columns[feature], value), max(values, value+1)
		}
		s.counts = append(s.counts, float64(instance.Count))
	}
	for matches := range features + 1 {
		s.terms = append(s.terms, 1-math.Sqrt(float64(features-matches)/float64(features)))
		s.sorted, s.ends = append(s.sorted, make([]int32, len(instances))), append(s.ends, make([]int32, values+1))
	}
	// Newton's forward differences turn the similarity for each m into the terms c[k].
	for k := 1; k <= features; k++ {
		for m := features; m >= k; m-- {
			s.terms[m] -= s.terms[m-1]
		}
	}
	return s
}

// credit takes a group that agrees on k features, all before the next one.
func (s *similarities) credit(group []int32, k, next int) {
	size := 0.0
	for _, i := range group {
		size += s.counts[i]
	}
	for _, i := range group {
		s.sums[i] += float64(s.terms[k] * (size - s.counts[i]))
	}
	for feature := next; feature < len(s.columns); feature++ {
		sorted, ends := s.sortBy(group, k, s.columns[feature])
		start := int32(0)
		for _, end := range ends {
			if end-start > 1 {
				s.credit(sorted[start:end], k+1, feature+1)
			}
			start = end
		}
	}
}

// sortBy is a counting sort. It also returns where each value's instances end.
func (s *similarities) sortBy(group []int32, k int, column []uint32) (sorted, ends []int32) {
	sorted, ends = s.sorted[k][:len(group)], s.ends[k]
	clear(ends)
	for _, i := range group {
		ends[column[i]+1]++
	}
	for value := 1; value < len(ends); value++ {
		ends[value] += ends[value-1]
	}
	for _, i := range group {
		sorted[ends[column[i]]] = i
		ends[column[i]]++
	}
	return sorted, ends
}
