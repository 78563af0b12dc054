package learn

import (
	"encoding/binary"
	"slices"

	"github.com/lexd-project/lexd/index"
	"github.com/lexd-project/lexd/internal/lab/nearest"
)

// nodes reads an index as an unpruned tree, for one goroutine.
type nodes struct {
	weights *index.Weights
	cursor  *index.Cursor
	tally   index.Tally
	// large holds the counts of nodes that are slow to count, by their values.
	large map[string][]index.ClassCount
	key   []byte
	own   []index.ClassCount
}

func newNodes(instances *index.Index) *nodes {
	return &nodes{weights: instances.Weights(), cursor: instances.Cursor(), large: map[string][]index.ClassCount{}}
}

// majority returns the commonest class of the instances that share the query's first values, if there are any.
func (n *nodes) majority(query nearest.Query, levels int) (class uint32, found bool) {
	counts := n.counts(query.Values, levels)
	if query.LeftOut {
		n.own = without(append(n.own[:0], counts...), query)
		counts = n.own
	}
	best, _ := n.weights.Majority(counts)
	return best.Class, best.Count > 0
}

// deepest returns the majority of the deepest node, down to the level, that has any instance.
func (n *nodes) deepest(query nearest.Query, level int) uint32 {
	for ; ; level-- {
		if class, found := n.majority(query, level); found || level == 0 {
			return class
		}
	}
}

func (n *nodes) counts(values []uint32, levels int) []index.ClassCount {
	const many = 256
	n.key = n.key[:0]
	for _, feature := range n.weights.Order[:levels] {
		n.key = binary.AppendUvarint(n.key, uint64(values[feature]))
	}
	if counts, known := n.large[string(n.key)]; known {
		return counts
	}
	for level, feature := range n.weights.Order[:levels] {
		n.cursor.Enter(level, values[feature])
	}
	n.cursor.Count(levels, &n.tally)
	counts := n.tally.Take()
	if best, _ := n.weights.Majority(counts); best.Count+int64(len(counts)) > many {
		n.large[string(n.key)] = slices.Clone(counts)
	}
	return counts
}
