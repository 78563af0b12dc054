package learn

import (
	"github.com/lexd-project/lexd/index"
	"github.com/lexd-project/lexd/internal/lab/nearest"
)

// defaultClassifier is DC, the baseline of Van den Bosch (1997): an instance that was seen gets its
// commonest class, and any other the commonest class of all.
type defaultClassifier struct{}

func newDefaultClassifier(Options) (Learner, error) { return defaultClassifier{}, nil }

func (l defaultClassifier) Learn(train *Table) (Model, error) { return asModel(l.remember(train)) }

func (defaultClassifier) remember(train *Table) (memory, error) {
	instances := index.New(train.fixedWeights(make([]float64, train.Features())), train.All)
	return func() recall {
		nodes := newNodes(instances)
		return func(query nearest.Query) (uint32, error) {
			if class, seen := nodes.majority(query, len(query.Values)); seen {
				return class, nil
			}
			return nodes.deepest(query, 0), nil
		}
	}, nil
}
