package learn

import (
	"cmp"

	"github.com/lexd-project/lexd/fallback/igtree"
	"github.com/lexd-project/lexd/index"
	"github.com/lexd-project/lexd/internal/lab/nearest"
)

// tree is IGTREE. Its weights only order the features.
type tree struct{ weigh weigher }

func newTree(options Options) (Learner, error) {
	weigh, err := parseWeights(cmp.Or(options.Weights, "gr"))
	return tree{weigh}, err
}

func (l tree) sort(train *Table) (*index.Index, error) {
	weights, err := l.weigh(train)
	if err != nil {
		return nil, err
	}
	weights.Order = index.Descending(weights.Features) // without weights, the columns keep their order
	return index.New(weights, train.All), nil
}

func (l tree) Learn(train *Table) (Model, error) {
	instances, err := l.sort(train)
	if err != nil {
		return nil, err
	}
	built, err := igtree.Build(instances)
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

// remember does without the pruned tree, which has forgotten what a node would say with one instance less.
func (l tree) remember(train *Table) (memory, error) {
	instances, err := l.sort(train)
	return func() recall {
		nodes := newNodes(instances)
		return func(query nearest.Query) (uint32, error) { return nodes.deepest(query, len(query.Values)), nil }
	}, err
}
