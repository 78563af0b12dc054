// Package joint chooses the classes of a whole word at once.
//
// A tree shortlists each letter's classes. A beam search from right to left then scores them with two models
// that err in different ways: a joint n-gram over letters with their classes (Galescu and Allen 2002), which
// remembers long stretches of the dictionary, and a log-linear model, which looks ahead and follows the stress.
package joint

import (
	"context"
	"sync"

	"github.com/lexd-project/lexd/compact"
	"github.com/lexd-project/lexd/fallback/align"
	"github.com/lexd-project/lexd/fallback/ngram"
)

var Order = 6.0
var ShareBig = 7.0
var ShareSmall = 10.0

// Model is immutable and safe from many goroutines.
type Model struct {
	words   int
	pairs   pairs
	prosody prosody
	tree    tree
	linear  linear
	ngram   *ngram.Model
	// share is the log-linear model's part of a cost, in sixteenths. The n-gram has the rest.
	share int32
}

// Learn returns the model of a corpus, the same on any number of cores.
func Learn(ctx context.Context, corpus *align.Corpus) (*Model, error) {
	m := &Model{words: len(corpus.Words)}
	var t *text
	m.pairs, t = numberPairs(corpus)
	var counting sync.WaitGroup
	counting.Go(func() { m.ngram = ngram.Learn(t.tokens(), int(Order)) })
	m.prosody = learnProsody(corpus.Symbols, m.pairs, t)
	m.tree = growTree(m.pairs, t)
	err := m.train(ctx, t)
	counting.Wait()
	m.share = int32(ShareSmall)
	if len(t.pairs) > 200_000 {
		m.share = int32(ShareBig)
	}
	return m, err
}

// Words returns the number of pronunciations that the model learned from.
func (m *Model) Words() int { return m.words }

// Knows reports whether the model learned any class for the letter.
func (m *Model) Knows(letter uint16) bool {
	return letter != align.Edge && int(letter) < len(m.prosody.kinds)
}

// Encode appends the model to a section.
func (m *Model) Encode(e *compact.Encoder) {
	e.Int(m.words)
	e.Int(int(m.share))
	compact.PutArray(e, m.pairs.first)
	compact.PutArray(e, m.pairs.class)
	compact.PutArray(e, m.prosody.kinds)
	compact.PutArray(e, m.prosody.beats)
	compact.PutArray(e, m.tree.letter)
	compact.PutArray(e, m.tree.firstChild)
	compact.PutArray(e, m.tree.firstRank)
	compact.PutArray(e, m.tree.ranks)
	compact.PutArray(e, m.linear)
	m.ngram.Encode(e)
}

// Decode reads in place what Encode wrote. The caller checks d.Err.
func Decode(d *compact.Decoder) *Model {
	m := &Model{
		words:   d.Int(),
		share:   int32(d.Int()),
		pairs:   pairs{compact.Array[uint32](d), compact.Array[uint16](d)},
		prosody: prosody{compact.Array[uint8](d), compact.Array[uint8](d)},
		tree:    tree{compact.Array[uint16](d), compact.Array[uint32](d), compact.Array[uint32](d), compact.Array[uint8](d)},
		linear:  compact.Array[int8](d),
		ngram:   ngram.Decode(d),
	}
	d.Require(len(m.pairs.first) == len(m.prosody.kinds)+1 && len(m.tree.firstChild) == len(m.tree.letter)+1 &&
		len(m.tree.firstRank) == len(m.tree.firstChild) && len(m.linear) > ranks, "the joint model's arrays do not fit together")
	return m
}

var Knobs = map[string]*float64{"order": &Order, "big": &ShareBig, "small": &ShareSmall, "width": &Width, "within": &Within, "cut": &Cut,
	"rate": &Rate, "budget": &Budget, "ep": &MaxEp, "bits": &MaxBits, "skip": &Skip, "eps": &Eps, "look": &Look, "unstressed": &Unstressed,
	"tmin": &TreeMin, "tsmooth": &TreeSmooth, "tcut": &TreeCut, "disc": &ngram.DiscountScale, "minown": &ngram.MinOwn}
