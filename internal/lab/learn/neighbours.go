package learn

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/lexd-project/lexd/index"
)

// tieRules says of each rule whether a tie first brings in the next distance, as in TiMBL.
// The thesis goes straight to the class that is more frequent overall.
var tieRules = map[string]bool{"widen": true, "frequency": false}

// TieRules lists the values of Options.Ties.
func TieRules() []string { return slices.Sorted(maps.Keys(tieRules)) }

// neighbours is IB1 and, with weights, IB1-IG.
type neighbours struct {
	weigh weigher
	k     int
	widen bool
}

func neighboursWith(weights string) func(Options) (Learner, error) {
	return func(options Options) (Learner, error) {
		options.Weights = cmp.Or(options.Weights, weights)
		return newNeighbours(options)
	}
}

// newLookUp is Weijters' table look-up (1991): IB1 whose weights fall with the distance from the middle column.
func newLookUp(options Options) (Learner, error) {
	options.Ties = cmp.Or(options.Ties, "frequency")
	return newNeighbours(options)
}

func newNeighbours(options Options) (_ Learner, err error) {
	l := neighbours{weigh: byNearness, k: cmp.Or(options.K, 1)}
	if l.k < 1 {
		return nil, fmt.Errorf("k must be at least 1, not %d", l.k)
	}
	if options.Weights != "" {
		if l.weigh, err = parseWeights(options.Weights); err != nil {
			return nil, err
		}
	}
	l.widen, err = choose("tie rule", cmp.Or(options.Ties, "widen"), tieRules)
	return l, err
}

func (l neighbours) Learn(train *Table) (Model, error) {
	weights, err := l.weigh(train)
	if err != nil {
		return nil, err
	}
	instances := index.New(weights, train.All)
	return func() Classifier {
		var searcher index.Searcher
		var tally index.Tally
		return func(values []uint32) (uint32, error) {
			if l.widen {
				vote, err := searcher.Classify(instances, values, l.k)
				return vote.Class, err
			}
			nearest, err := searcher.Nearest(instances, values, l.k)
			for _, n := range nearest {
				tally.Add(n.Class, int64(n.Count))
			}
			best, _ := weights.Majority(tally.Take())
			return best.Class, err
		}
	}, nil
}
