package phonotactics

import (
	"cmp"
	"math"
	"slices"
)

// scored is something to accept, if it is good, or to reject.
type scored struct {
	score float64
	good  bool
}

func totals(cases []scored) (good, bad float64) {
	for _, c := range cases {
		if c.good {
			good++
		} else {
			bad++
		}
	}
	return good, bad
}

// mistakes returns the percent of the good cases that fall below a threshold, and of the bad that reach it.
func mistakes(cases []scored, threshold float64) (rejected, accepted float64) {
	good, bad := totals(cases)
	for _, c := range cases {
		if c.good && c.score < threshold {
			rejected += 100 / good
		} else if !c.good && c.score >= threshold {
			accepted += 100 / bad
		}
	}
	return rejected, accepted
}

// bestThreshold returns the one with the least sum of the two kinds of mistake. It sorts the cases.
func bestThreshold(cases []scored) float64 {
	slices.SortStableFunc(cases, func(a, b scored) int { return cmp.Compare(a.score, b.score) })
	good, bad := totals(cases)
	threshold, best, gain := math.Inf(-1), 0.0, 0.0
	for i, c := range cases {
		if i > 0 && c.score > cases[i-1].score && gain > best {
			threshold, best = (cases[i-1].score+c.score)/2, gain
		}
		if c.good {
			gain -= 1 / good
		} else {
			gain += 1 / bad
		}
	}
	return threshold
}
