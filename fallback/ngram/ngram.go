// Package ngram is a smoothed n-gram model over numbered tokens.
//
// The smoothing is interpolated modified Kneser-Ney, from Chen and Goodman, "An empirical study of
// smoothing techniques for language modeling" (1998). The n-grams form a trie in two flat arrays. There are
// no suffix links: as in KenLM, the caller's state holds the node of each suffix of the context.
package ngram

import (
	"math"

	"github.com/lexd-project/lexd/compact"
)

const (
	// End is the token that closes every sequence.
	End = 0
	// Unknown is a token that no text may hold.
	Unknown = math.MaxUint16
	// MaxOrder is the length of the longest n-gram that a model can have.
	MaxOrder = 8
	// Nat is the cost of an event of probability 1/e. Costs are integers, so they add up alike on every processor.
	Nat = 16

	unknownCost = 10 * Nat
)

// State stands for the tokens read so far. The zero value has no context.
type State struct {
	length uint32
	nodes  [MaxOrder - 1]uint32 // the last token, the last two, and so on
}

// Context is a number that two states share only when they predict alike.
func (s *State) Context() uint32 {
	if s.length == 0 {
		return rootNode
	}
	return s.nodes[s.length-1]
}

// Model is immutable and safe from many goroutines.
type Model struct {
	// A node is its last token in 16 bits, that token's cost in 8, and the cost of backing off from it in 8.
	nodes []uint32
	// children gives where each node's children start. Nodes of the highest order have no entry.
	children []uint32
}

// firstUnigram is the node of token 0. Every token has one.
const firstUnigram = startNode + 1

// Learn estimates a model from sequences that each close with End. The order lies in 2..MaxOrder,
// and the text uses every token up to its largest.
func Learn(text []uint16, order int) *Model {
	tokens := 1
	for _, token := range text {
		tokens = max(tokens, int(token)+1)
	}
	c := countAll(text, tokens, order)
	s := smooth(c, tokens)
	m := &Model{nodes: c.count, children: make([]uint32, c.levels[order]+1)}
	for node := range m.nodes {
		m.nodes[node] = uint32(c.token[node])<<16 | costOf(s.probability[node])<<8 | costOf(s.backoff[node])
	}
	for _, prefix := range c.prefix[firstUnigram:] {
		m.children[prefix+1]++
	}
	m.children[rootNode] = firstUnigram
	for node := 1; node < len(m.children); node++ {
		m.children[node] += m.children[node-1]
	}
	return m
}

// costOf takes zero to mean that there is no such event.
func costOf(p float32) uint32 {
	if p == 0 {
		return 0
	}
	return uint32(min(math.MaxUint8, 0.5-math.Log(float64(p))*Nat))
}

// Start returns the state before the first token.
func Start() State { return State{length: 1, nodes: [MaxOrder - 1]uint32{startNode}} }

// Next returns the cost of a token after a state, and writes the state that follows into another.
func (m *Model) Next(from *State, token uint16, to *State) int32 {
	nodes, children := m.nodes, m.children
	contexts := from.nodes[:from.length]
	node := firstUnigram + uint32(token)
	cost, matched := uint32(unknownCost), 0
	to.length = 0
	if node < children[startNode] {
		limit := uint32(token)<<16 | 0xFFFF
		for {
			cost = nodes[node] >> 8 & 0xFF
			if int(node) >= len(children)-1 {
				break
			}
			to.nodes[matched], to.length = node, uint32(matched+1)
			if matched == len(contexts) {
				break
			}
			context := contexts[matched]
			low := children[context]
			size := children[context+1] - low
			if size == 0 {
				break
			}
			for size > 1 {
				half := size / 2
				// The sign of the difference picks the half, which spares a branch that cannot be predicted.
				low += half &^ uint32((int64(limit)-int64(nodes[low+half]))>>63)
				size -= half
			}
			if nodes[low]|0xFFFF != limit {
				break
			}
			node = low
			matched++
		}
	}
	for _, context := range contexts[matched:] {
		cost += nodes[context] & 0xFF
	}
	return int32(cost)
}

// Encode appends the model to a section.
func (m *Model) Encode(e *compact.Encoder) {
	compact.PutArray(e, m.nodes)
	compact.PutArray(e, m.children)
}

// Decode reads in place what Encode wrote. The caller checks d.Err.
func Decode(d *compact.Decoder) *Model {
	m := &Model{nodes: compact.Array[uint32](d), children: compact.Array[uint32](d)}
	d.Require(len(m.children) > firstUnigram && len(m.children) <= len(m.nodes)+1, "the n-gram has a wrong size")
	return m
}
