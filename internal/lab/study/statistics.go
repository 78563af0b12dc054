package study

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/lexd-project/lexd/internal/lab/report"
)

// Folds deals the spellings into n folds of even size, and returns each word's fold.
func (s *Study) Folds(words []string, n int) []int {
	spellings := slices.Compact(slices.Sorted(slices.Values(words)))
	foldOf := make(map[string]int, len(spellings))
	for i, place := range s.Rand("folds").Perm(len(spellings)) {
		foldOf[spellings[i]] = place % n
	}
	folds := make([]int, len(words))
	for i, word := range words {
		folds[i] = foldOf[word]
	}
	return folds
}

// Sample returns n of the items in a random order, or all of them if there are fewer.
func Sample[T any](r *rand.Rand, items []T, n int) []T {
	shuffled := slices.Clone(items)
	r.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
	return shuffled[:min(n, len(shuffled))]
}

// Map returns what f makes of each item.
func Map[T, U any](items []T, f func(T) U) []U {
	made := make([]U, len(items))
	for i, item := range items {
		made[i] = f(item)
	}
	return made
}

// Percent is 0 for a part of nothing.
func Percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

// Summarise returns the values' mean and their sample standard deviation, which is 0 for one value.
func Summarise(values []float64) report.Estimate {
	mean, deviation := stat.MeanStdDev(values, nil)
	if len(values) < 2 {
		deviation = 0
	}
	return report.Estimate{Mean: mean, Deviation: deviation}
}

// Cell shows a mean with its deviation, one value alone, or none as a gap.
func Cell(values []float64) any {
	switch len(values) {
	case 0:
		return nil
	case 1:
		return values[0]
	}
	return Summarise(values)
}

// Significant is the p below which a difference counts.
const Significant = 0.05

// TTest is Student's one-tailed test for two samples with pooled variance. When a's mean lies below b's,
// t is positive and p is small. Samples too small to have a variance decide nothing.
func TTest(a, b []float64) (t, p float64) {
	first, second := Summarise(a), Summarise(b)
	m, n := float64(len(a)), float64(len(b))
	if m < 1 || n < 1 || m+n < 3 || first.Mean == second.Mean {
		return 0, 0.5
	}
	pooled := ((m-1)*first.Deviation*first.Deviation + (n-1)*second.Deviation*second.Deviation) / (m + n - 2)
	t = (second.Mean - first.Mean) / math.Sqrt(pooled*(1/m+1/n))
	return t, distuv.StudentsT{Sigma: 1, Nu: m + n - 2}.Survival(t)
}

// AboveZero returns the p of Student's one-tailed test that the differences lie above zero. They are
// those of pairs, or of one sample from a fixed figure.
func AboveZero(differences []float64) (p float64) {
	d, n := Summarise(differences), float64(len(differences))
	if n < 2 || d.Mean == 0 {
		return 0.5
	}
	return distuv.StudentsT{Sigma: 1, Nu: n - 1}.Survival(d.Mean / d.Deviation * math.Sqrt(n))
}
