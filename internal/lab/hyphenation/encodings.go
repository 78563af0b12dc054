package hyphenation

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/lexd-project/lexd/internal/lab/learn"
	"github.com/lexd-project/lexd/internal/lab/neural"
)

// swing is how far an input lies from its midpoint: the paper's 0.1 and 0.9, centred on zero.
const swing = 0.4

// encoding says how a network is shown a letter.
type encoding struct {
	name string
	// code returns each letter's levels. Without it, each letter has a unit of its own.
	code func(c *corpus, random *rand.Rand) [][]float32
}

var (
	localCode    = encoding{name: "local"}
	randomCode   = encoding{"random", randomLevels}
	sonorityCode = encoding{"sonority", sonorityLevels}
	internalCode = encoding{"random with sonority", func(c *corpus, random *rand.Rand) [][]float32 {
		codes := randomLevels(c, random)
		for letter, levels := range sonorityLevels(c, random) {
			codes[letter] = append(codes[letter], levels...)
		}
		return codes
	}}
)

// randomLevels gives each letter five random bits of its own, or more if five are too few.
func randomLevels(c *corpus, random *rand.Rand) [][]float32 {
	width := max(5, bits.Len(uint(len(c.alphabet)-1)))
	codes := make([][]float32, len(c.alphabet))
	for letter, code := range random.Perm(1 << width)[:len(codes)] {
		for bit := range width {
			codes[letter] = append(codes[letter], swing*float32(code>>bit&1*2-1))
		}
	}
	return codes
}

func sonorityLevels(c *corpus, _ *rand.Rand) [][]float32 {
	codes := make([][]float32, len(c.alphabet))
	for letter, step := range c.sonority {
		codes[letter] = []float32{swing * (2*float32(step)/float32(len(sonorityScale)) - 1)}
	}
	return codes
}

// coder turns words into a network's input.
type coder struct {
	design neural.Design
	// add appends a word's patterns, as the letters in each window or as levels.
	add func(to *patterns, letters []uint16)
	// codes, if set, turns letters into levels as they are read, which keeps the patterns in the cache.
	codes [][]float32
}

func (e encoding) coder(c *corpus, window learn.Windows, random *rand.Rand) coder {
	table := window.NewTable()
	code := coder{add: func(to *patterns, letters []uint16) {
		table.Slide([][]uint16{letters}, func(_ int, values []uint32) { to.letters = append(to.letters, values...) })
	}}
	if e.code == nil {
		code.design.Groups = slices.Repeat([]int{len(c.alphabet)}, table.Features())
	} else {
		code.codes = e.code(c, random)
		code.design.Levels = table.Features() * len(code.codes[0])
	}
	return code
}

// patterns holds words' patterns end to end.
type patterns struct {
	codes   [][]float32
	letters []uint32
	levels  []float32
	hyphens []bool
	words   []neural.Sequence
}

func (code coder) all(words []word) *patterns {
	p := &patterns{codes: code.codes}
	for _, w := range words {
		code.add(p, w.letters)
		from := len(p.hyphens)
		p.hyphens = append(p.hyphens, w.hyphens...)
		p.words = append(p.words, neural.Sequence{From: int32(from), To: int32(len(p.hyphens))})
	}
	return p
}

var hyphenUnit = []uint32{0}

func (p *patterns) input(i int, on []uint32, levels []float32) []uint32 {
	if p.codes == nil {
		copy(on, p.letters[i*len(on):])
		copy(levels, p.levels[i*len(levels):])
	} else {
		size := len(levels) / len(p.codes[0])
		for _, letter := range p.letters[i*size:][:size] {
			levels = levels[copy(levels, p.codes[letter]):]
		}
	}
	if i < len(p.hyphens) && p.hyphens[i] {
		return hyphenUnit
	}
	return nil
}
