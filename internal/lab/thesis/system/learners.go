package system

import (
	"slices"

	"github.com/lexd-project/lexd/fallback/igtree"
	"github.com/lexd-project/lexd/index"
	"github.com/lexd-project/lexd/internal/lab/learn"
)

// Learner is a learner with its settings.
type Learner struct {
	// Name must differ between learners that meet on one bench.
	Name string
	// Learn is told whether the table mixes tiers, such as letters and boundaries.
	Learn func(train *learn.Table, mixed bool) (learn.Model, error)

	nodes func(train *learn.Table, mixed bool) (int, error)
	gate  Gate
}

// The symbolic learners, as the thesis's table 2.4 sets them. As in its chapter 4, gain ratio takes
// the place of information gain where tiers are mixed.
var (
	DC     = Named("DC", "dc", learn.Options{})
	C45    = Named("C4.5", "c45", learn.Options{})
	IB1    = Named("IB1", "ib1", learn.Options{Ties: "frequency"})
	IB1IG  = Learner{Name: "IB1-IG", Learn: weighted("ib1ig", learn.Options{Ties: "frequency"})}
	IGTree = Learner{Name: "IGTREE", Learn: weighted("igtree", learn.Options{}), nodes: treeNodes}
	// Bias always answers with the commonest class.
	Bias = Learner{Name: "bias", Learn: learnBias}
)

// Named returns one of the lab's learners under a title.
func Named(title, name string, options learn.Options) Learner {
	return Learner{Name: title, Learn: func(train *learn.Table, _ bool) (learn.Model, error) {
		return learn.Train(name, options, train)
	}}
}

func weighted(name string, options learn.Options) func(*learn.Table, bool) (learn.Model, error) {
	gain, ratio := options, options
	gain.Weights, ratio.Weights = "ig", "gr"
	return func(train *learn.Table, mixed bool) (learn.Model, error) {
		if mixed {
			return learn.Train(name, ratio, train)
		}
		return learn.Train(name, gain, train)
	}
}

func learnBias(train *learn.Table, _ bool) (learn.Model, error) {
	counts := make([]int, train.Values(train.Features()))
	for instance := range train.All {
		counts[instance.Class]++
	}
	commonest := uint32(slices.Index(counts, slices.Max(counts)))
	return func() learn.Classifier {
		return func([]uint32) (uint32, error) { return commonest, nil }
	}, nil
}

// Index weighs a table's features and sorts its instances.
func Index(table *learn.Table, weighting index.Weighting) *index.Index {
	return index.New(index.Weigh(table.Features(), table.All, weighting), table.All)
}

func treeNodes(train *learn.Table, mixed bool) (int, error) {
	weighting := index.InformationGain
	if mixed {
		weighting = index.GainRatio
	}
	instances := Index(train, weighting)
	tree, err := igtree.Build(instances)
	if err != nil {
		return 0, err
	}
	var count func(node igtree.Node, level int) int
	count = func(node igtree.Node, level int) int {
		nodes := 1
		for value := uint32(0); level < train.Features() && value < instances.Limit(level); value++ {
			if child, found := node.Child(value); found {
				nodes += count(child, level+1)
			}
		}
		return nodes
	}
	return count(tree.Root(), 0), nil
}
