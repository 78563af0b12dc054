package learn

import (
	"cmp"

	"github.com/lexd-project/lexd/fallback/igtree"
	"github.com/lexd-project/lexd/index"
)

// tree is IGTREE. Its weights only order the features.
type tree struct{ weigh weigher }

func newTree(options Options) (Learner, error) {
	weigh, err := parseWeights(cmp.Or(options.Weights, "gr"))
	return tree{weigh}, err
}

func (l tree) Learn(train *Table) (Model, error) {
	weights, err := l.weigh(train)
	if err != nil {
		return nil, err
	}
	weights.Order = index.Descending(weights.Features) // without weights, the columns keep their order
	built, err := igtree.Build(index.New(weights, train.All))
	if err != nil {
		return nil, err
	}
	return func() Classifier {
		return func(values []uint32) (uint32, error) {
			class, _ := built.Classify(values)
			return class, nil
		}
	}, nil
}
