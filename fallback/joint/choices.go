package joint

import (
	"math/bits"

	"github.com/lexd-project/lexd/fallback/ngram"
)

// choice is a class that the letter in hand may take.
type choice struct {
	class, token uint16
	beat         uint8
	silent       bool
	// score is the log-linear score from the letters alone, and bonus is what a lesson adds.
	score, bonus int32
}

// choices are the classes that the letter in hand may take.
type choices struct {
	list []choice
	// used has a bit for each beat in the list, and total sums the scores of each beat's choices.
	used  uint16
	total [beats]int32
	// byBeat is what the current rhythm adds to a choice's score, less the score of all choices together.
	byBeat [beats]int32

	own, shared []uint64
}

func (m *Model) choiceOf(pair uint32) choice {
	class := m.pairs.class[pair]
	beat := m.prosody.beats[class]
	return choice{class: class, token: token(pair), beat: beat % beats, silent: beat == isSilent}
}

func (m *Model) hinted(letter uint16, hint Hint) choice {
	if pair := m.pairs.find(letter, hint.Class); pair != ngram.End {
		return m.choiceOf(pair)
	}
	c := choice{class: hint.Class, token: ngram.Unknown}
	if int(hint.Class) < len(m.prosody.beats) {
		beat := m.prosody.beats[hint.Class]
		c.beat, c.silent = beat%beats, beat == isSilent
	}
	return c
}

// list finds and scores the choices for the letter at a place in the padded word.
func (c *choices) load(m *Model, word *spelling, at int, hint Hint) {
	letter := word.letters[at]
	c.list, c.used = c.list[:0], 0
	clear(c.byBeat[:])
	var shortlist []uint8
	if !hint.Binding && m.Knows(letter) {
		shortlist = m.tree.shortlist(word.letters, at)
	}
	if len(shortlist) == 0 {
		c.list = append(c.list, m.hinted(letter, hint))
		return
	}
	for _, rank := range shortlist[:min(len(shortlist), longestShortlist)] {
		next := m.choiceOf(m.pairs.first[letter] + uint32(rank))
		c.list, c.used = append(c.list, next), c.used|1<<next.beat
	}
	if len(c.list) > 1 {
		c.score(m, word, at, shortlist)
	}
	if hint.Class != 0 {
		c.favour(m.hinted(letter, hint))
	}
	for rest := c.used; rest != 0; rest &= rest - 1 {
		c.total[bits.TrailingZeros16(rest)] = impossible
	}
	for i := range c.list {
		one := &c.list[i]
		c.total[one.beat] = logSum(c.total[one.beat], one.score)
	}
	if c.used&(c.used-1) == 0 {
		c.byBeat[c.list[0].beat], c.used = -c.total[c.list[0].beat], 0
	}
}

func (c *choices) score(m *Model, word *spelling, at int, shortlist []uint8) {
	c.own, c.shared = word.features(at, c.own[:0], c.shared[:0])
	m.linear.place(c.own)
	if c.used&(c.used-1) != 0 {
		m.linear.place(c.shared)
		for rest := c.used; rest != 0; rest &= rest - 1 {
			beat := uint8(bits.TrailingZeros16(rest))
			c.byBeat[beat] = m.linear.score(c.shared, beat)
		}
	}
	for i := range c.list {
		c.list[i].score = c.byBeat[c.list[i].beat] + m.linear.score(c.own, shortlist[i])
	}
}

var Bonus, Lift = 1.0, 3.0

// favour gives a hinted class a bonus, and a score that keeps it in the running.
func (c *choices) favour(hinted choice) {
	at, top := len(c.list), int32(impossible)
	for i, one := range c.list {
		if top = max(top, one.score); one.class == hinted.class {
			at = i
		}
	}
	if at == len(c.list) {
		hinted.score = impossible
		c.list, c.used = append(c.list, hinted), c.used|1<<hinted.beat
	}
	c.list[at].score, c.list[at].bonus = max(c.list[at].score, top-int32(Lift*scoreNat)), int32(Bonus*costNat)
}

// follow sets byBeat for a rhythm. It is needed only when the choices differ in their beats.
func (c *choices) follow(m *Model, word *spelling, at int, r rhythm) {
	features := word.rhythmFeatures(at, r)
	m.linear.place(features[:])
	all := int32(impossible)
	for rest := c.used; rest != 0; rest &= rest - 1 {
		beat := uint8(bits.TrailingZeros16(rest)) % beats
		c.byBeat[beat] = m.linear.score(features[:], beat)
		all = logSum(all, c.total[beat]+c.byBeat[beat])
	}
	for rest := c.used; rest != 0; rest &= rest - 1 {
		c.byBeat[bits.TrailingZeros16(rest)%beats] -= all
	}
}
