package format

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/lexd-project/lexd/lexicon"
)

// recordTable holds pronunciations while a file is read, as numbers in flat arrays that the collector need not scan.
// At the end they become entries, in a few allocations of the exact size.
type recordTable struct {
	records []record
	// chains has one for each word.
	chains    []chain
	phones    []int32
	syllables []int
	// details[0] is the empty one.
	details []details
	// crowded holds the pronunciations of words with too many to compare one by one.
	crowded map[string]bool
	// lastWord and beforeLast place the newest record: its word, and the record before it in that word's chain.
	lastWord, beforeLast int32
}

type span struct{ start, end int32 }

type record struct {
	phones, syllables   span
	next, details, line int32
	weight              float64
}

type chain struct{ first, last, length int32 }

// details is what few pronunciations have, or what many in a row share.
type details struct {
	tag, alias, origin string
	spelled            bool
	attributes         map[string]string
}

func (d *details) equal(p *lexicon.Pronunciation) bool {
	return d.tag == p.Tag && d.alias == p.Alias && d.origin == p.Origin && d.spelled == p.Spelled &&
		len(d.attributes) == len(p.Attributes) && (len(d.attributes) == 0 || maps.Equal(d.attributes, p.Attributes))
}

// push appends, and doubles a full slice where append would grow it by a quarter.
func push[T any](list []T, items ...T) []T {
	if len(list)+len(items) > cap(list) {
		list = slices.Grow(list, len(list)+len(items))
	}
	return append(list, items...)
}

// fewEnough is how many of a word's pronunciations are compared one by one.
const fewEnough = 16

// add appends a pronunciation to a word, which is known or the next. It returns false for a repeat.
func (t *recordTable) add(word int32, phones []int32, p *lexicon.Pronunciation, line int) bool {
	number := int32(len(t.records))
	if int(word) == len(t.chains) {
		t.chains = push(t.chains, chain{first: number, last: number})
	} else if t.repeats(word, phones, p) {
		return false
	}
	r := record{weight: p.Weight, details: t.detailsOf(p), line: int32(line)}
	r.phones = span{int32(len(t.phones)), int32(len(t.phones) + len(phones))}
	r.syllables = span{int32(len(t.syllables)), int32(len(t.syllables) + len(p.Syllables))}
	t.records, t.phones = push(t.records, r), push(t.phones, phones...)
	if len(p.Syllables) > 0 {
		t.syllables = push(t.syllables, p.Syllables...)
	}
	c := &t.chains[word]
	t.lastWord, t.beforeLast = word, c.last
	t.records[c.last].next, c.last, c.length = number, number, c.length+1
	return true
}

func (t *recordTable) detailsOf(p *lexicon.Pronunciation) int32 {
	if t.details == nil {
		t.details = make([]details, 1)
	}
	if t.details[0].equal(p) {
		return 0
	}
	if !t.details[len(t.details)-1].equal(p) {
		t.details = push(t.details, details{p.Tag, p.Alias, p.Origin, p.Spelled, p.Attributes})
	}
	return int32(len(t.details) - 1)
}

// anyEarly says whether one of a word's first few pronunciations has these phones and passes a test.
func (t *recordTable) anyEarly(word int32, phones []int32, test func(*record) bool) bool {
	r := &t.records[t.chains[word].first]
	for range min(t.chains[word].length, fewEnough) {
		if slices.Equal(phones, t.phones[r.phones.start:r.phones.end]) && test(r) {
			return true
		}
		r = &t.records[r.next]
	}
	return false
}

func (t *recordTable) repeats(word int32, phones []int32, p *lexicon.Pronunciation) bool {
	repeated := t.anyEarly(word, phones, func(r *record) bool {
		return r.weight == p.Weight && t.details[r.details].equal(p) && slices.Equal(p.Syllables, t.syllables[r.syllables.start:r.syllables.end])
	})
	if repeated || t.chains[word].length < fewEnough {
		return repeated
	}
	if t.crowded == nil {
		t.crowded = map[string]bool{}
	}
	key := fmt.Sprintf("%d %v %q %v %v %q %v %q %q", word, phones, p.Tag, p.Weight, p.Syllables, p.Alias, p.Spelled, p.Attributes, p.Origin)
	repeated = t.crowded[key]
	t.crowded[key] = true
	return repeated
}

// preferLast moves the pronunciation that was just added to the front of its word's.
func (t *recordTable) preferLast() {
	if c := &t.chains[t.lastWord]; c.length > 1 {
		t.records[c.last].next, c.first, c.last = c.first, c.last, t.beforeLast
	}
}

func (t *recordTable) entries(words []string, names *symbols, origin string) (_ []lexicon.Entry, lines []int32) {
	lines = make([]int32, 0, len(t.records))
	phones := names.texts(t.phones)
	pronunciations := make([]lexicon.Pronunciation, len(t.records))
	entries := make([]lexicon.Entry, len(words))
	for i, c := range t.chains {
		own := pronunciations[:c.length:c.length]
		entries[i].Word, entries[i].Pronunciations, pronunciations = words[i], own, pronunciations[c.length:]
		r := &t.records[c.first]
		for j := range own {
			p := &own[j]
			p.Weight, p.Origin = r.weight, origin
			if s := r.phones; s.end > s.start {
				p.Phones = phones[s.start:s.end:s.end]
			}
			if s := r.syllables; s.end > s.start {
				p.Syllables = t.syllables[s.start:s.end:s.end]
			}
			if d := &t.details[r.details]; r.details > 0 {
				p.Tag, p.Alias, p.Spelled, p.Attributes, p.Origin = d.tag, d.alias, d.spelled, d.attributes, cmp.Or(d.origin, origin)
			}
			lines, r = append(lines, r.line), &t.records[r.next]
		}
	}
	return entries, lines
}
