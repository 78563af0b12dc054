package learn

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/lexd-project/lexd/fallback/igtree"
	"github.com/lexd-project/lexd/index"
)

// Learner is a way to learn classes from a table.
type Learner interface {
	Learn(train *Table) (Model, error)
}

// Model is what a learner has learned. Each goroutine calls it once, for a classifier of its own.
type Model func() Classifier

// Classifier returns the class for one instance's values.
type Classifier func(values []uint32) (class uint32, err error)

// Options are a learner's settings as the user gave them. A zero field takes the learner's default.
type Options struct {
	Weights string
	// K counts distances, not instances.
	K int
}

var weightings = map[string]index.Weighting{"none": index.Unweighted, "ig": index.InformationGain, "gr": index.GainRatio}

// learners holds each learner's default weights and its constructor.
var learners = map[string]struct {
	weights string
	make    func(index.Weighting, Options) (Learner, error)
}{
	"igtree": {"gr", newTree},
	"ib1":    {"none", newNeighbours},
	"ib1ig":  {"ig", newNeighbours},
	"c45":    {"gr", newC45},
}

// Learners lists the names that NewLearner accepts.
func Learners() []string { return slices.Sorted(maps.Keys(learners)) }

// Weightings lists the values of Options.Weights.
func Weightings() []string { return slices.Sorted(maps.Keys(weightings)) }

// NewLearner returns the named learner.
func NewLearner(name string, options Options) (Learner, error) {
	entry, known := learners[strings.ToLower(name)]
	if !known {
		return nil, fmt.Errorf("unknown learner %q: choose one of %s", name, strings.Join(Learners(), ", "))
	}
	weighting, known := weightings[cmp.Or(strings.ToLower(options.Weights), entry.weights)]
	if !known {
		return nil, fmt.Errorf("unknown weights %q: choose one of %s", options.Weights, strings.Join(Weightings(), ", "))
	}
	if options.K < 0 {
		return nil, fmt.Errorf("k must be at least 1, not %d", options.K)
	}
	return entry.make(weighting, options)
}

// Classify returns a class for each instance of the table, using every core.
func (m Model) Classify(ctx context.Context, test *Table) ([]uint32, error) {
	const chunk = 256
	classes := make([]uint32, test.Len())
	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() (err error) {
			classify := m()
			for ctx.Err() == nil {
				start := int(next.Add(chunk)) - chunk
				if start >= len(classes) {
					return nil
				}
				for i := start; i < min(start+chunk, len(classes)); i++ {
					if classes[i], err = classify(test.Instance(i).Values); err != nil {
						return err
					}
				}
			}
			return ctx.Err()
		})
	}
	return classes, group.Wait()
}

// Index weighs the table's features and sorts its instances.
func (t *Table) Index(weighting index.Weighting) *index.Index {
	return index.New(index.Weigh(t.Features(), t.All, weighting), t.All)
}

// tree is IGTREE. Its weights only order the features.
type tree struct{ weighting index.Weighting }

func newTree(weighting index.Weighting, options Options) (Learner, error) {
	if options.K > 1 {
		return nil, fmt.Errorf("igtree has no neighbours to count; use ib1 or ib1ig with k = %d", options.K)
	}
	return tree{weighting}, nil
}

func (l tree) Learn(train *Table) (Model, error) {
	weights := index.Weigh(train.Features(), train.All, l.weighting)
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

// neighbours is IB1 and, with weights, IB1-IG.
type neighbours struct {
	weighting index.Weighting
	k         int
}

func newNeighbours(weighting index.Weighting, options Options) (Learner, error) {
	return neighbours{weighting, cmp.Or(options.K, 1)}, nil
}

func (l neighbours) Learn(train *Table) (Model, error) {
	instances := train.Index(l.weighting)
	return func() Classifier {
		var searcher index.Searcher
		return func(values []uint32) (uint32, error) {
			vote, err := searcher.Classify(instances, values, l.k)
			return vote.Class, err
		}
	}, nil
}
