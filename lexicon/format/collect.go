package format

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/encoding"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// reader is one import. A format's parser sets line and phones, and calls add.
type reader struct {
	Dictionary
	opts   ReadOptions
	origin string
	format *codec
	head   string
	text   io.Reader
	// assumedCharset is set when the format chose the encoding.
	assumedCharset encoding.Encoding

	line   int
	phones []int32
	// room is how many more pronunciations are allowed.
	room int
	// foldCapitals says that this kind of file is written in capitals by custom.
	foldCapitals bool

	symbols symbols
	words   wordTable
	// crowded holds the pronunciations of words with too many to compare one by one.
	crowded map[string]bool
	// shared holds a map for each single attribute that has been met.
	shared map[[2]string]map[string]string
	// Entries are cut from these slabs, which saves two allocations a line.
	freePhones         []string
	freePronunciations []lexicon.Pronunciation
	// openEntry, counted from 1, is the entry whose pronunciations end where freePronunciations does.
	openEntry int
}

var errTooMany = fmt.Errorf("the file is %w of 3 million pronunciations", ErrLimit)

// report returns an entry's fault, or lists it and returns nil if bad entries are to be skipped.
func (r *reader) report(fault error) error {
	if fault == nil || !r.opts.SkipBad || errors.Is(fault, ErrLimit) {
		return fault
	}
	r.Skipped = append(r.Skipped, Skipped{r.line, fault.Error()})
	return r.spend()
}

func (r *reader) spend() error {
	if r.room--; r.room < 0 {
		return errTooMany
	}
	return nil
}

// addWithoutPhones notes an entry that its format allows and a lexicon has no use for.
func (r *reader) addWithoutPhones(word string) error {
	word, err := r.cleanWord(word)
	if err != nil {
		return err
	}
	r.WithoutPhones = append(r.WithoutPhones, word)
	return r.spend()
}

// add gives a word one more pronunciation: p, with the phones in r.phones.
func (r *reader) add(word string, p *lexicon.Pronunciation) error {
	word, err := r.cleanWord(word)
	if err != nil {
		return err
	}
	count := len(r.phones)
	if len(r.freePhones) < count {
		r.freePhones = make([]string, max(count, min(16*r.Pronunciations, 1<<15), 64))
	}
	var seen traits
	p.Phones = nil
	if count > 0 {
		p.Phones = r.freePhones[:count:count]
	}
	for i, number := range r.phones {
		s := &r.symbols.list[number]
		p.Phones[i], seen = s.text, seen|s.traits
	}
	if count == 0 || count > lexicon.MaxPhones || seen&(traitBlank|traitGarbled) != 0 ||
		p.Tag != "" || p.Alias != "" || p.Syllables != nil || p.Weight-p.Weight != 0 {
		if err := (lexicon.Entry{Word: word, Pronunciations: []lexicon.Pronunciation{*p}}).Validate(); err != nil {
			return withEncodingHint(err, strings.Join(p.Phones, "")+p.Tag+p.Alias)
		}
	}
	if err := r.spend(); err != nil {
		return err
	}
	if p.Origin == "" {
		p.Origin = r.origin
	}
	entry := r.entryOf(word)
	if r.repeats(entry, p) {
		r.Duplicates++
		return nil
	}
	r.freePhones = r.freePhones[count:]
	for _, number := range r.phones {
		s := &r.symbols.list[number]
		if s.count++; s.count == 1 {
			s.firstEntry, s.firstLine = entry, r.line
		}
	}
	r.attach(entry, p)
	return nil
}

func (r *reader) attach(entry int, p *lexicon.Pronunciation) {
	r.Pronunciations++
	list := &r.Entries[entry].Pronunciations
	if len(r.freePronunciations) == cap(r.freePronunciations) {
		r.freePronunciations, r.openEntry = make([]lexicon.Pronunciation, 0, min(8+r.Pronunciations, 1<<12)), 0
	}
	if len(*list) > 0 && r.openEntry != entry+1 {
		*list = append(*list, *p)
		return
	}
	r.freePronunciations, r.openEntry = append(r.freePronunciations, *p), entry+1
	end := len(r.freePronunciations)
	*list = r.freePronunciations[end-len(*list)-1 : end : end]
}

func (r *reader) repeats(entry int, p *lexicon.Pronunciation) bool {
	const fewEnough = 16
	earlier := r.Entries[entry].Pronunciations
	for i := range earlier[:min(len(earlier), fewEnough)] {
		if q := &earlier[i]; slices.Equal(p.Phones, q.Phones) && p.Tag == q.Tag && p.Weight == q.Weight && p.Alias == q.Alias &&
			p.Spelled == q.Spelled && p.Origin == q.Origin && slices.Equal(p.Syllables, q.Syllables) && maps.Equal(p.Attributes, q.Attributes) {
			return true
		}
	}
	if len(earlier) < fewEnough {
		return false
	}
	if r.crowded == nil {
		r.crowded = map[string]bool{}
	}
	key := fmt.Sprintf("%d %v %q %v %v %q %v %q %q", entry, r.phones, p.Tag, p.Weight, p.Syllables, p.Alias, p.Spelled, p.Attributes, p.Origin)
	repeated := r.crowded[key]
	r.crowded[key] = true
	return repeated
}

// moveLastToFront makes the pronunciation that a word has just been given its preferred one.
func (r *reader) moveLastToFront(word string) {
	list := r.Entries[r.entryOf(word)].Pronunciations
	last := list[len(list)-1]
	copy(list[1:], list)
	list[0] = last
}

func (r *reader) finish() error {
	switch {
	case len(r.Entries) > 0:
	case len(r.Skipped) > 0:
		return fmt.Errorf("no entry is good; line %d: %s", r.Skipped[0].Line, r.Skipped[0].Cause)
	case len(r.WithoutPhones) > 0:
		return errors.New("no entry has phones")
	default:
		return errors.New("the file holds no entries")
	}
	var seen traits
	for _, s := range r.symbols.list {
		if s.count > 0 && s.traits&(traitIPA|traitARPAbet) != 0 {
			if seen |= s.traits; seen&traitIPA != 0 && seen&traitARPAbet != 0 && r.opts.Format == "" {
				r.line = s.firstLine
				return errMixed
			}
		}
	}
	if r.foldCapitals && r.allCapitals() {
		r.lowerWords()
	}
	if r.Alphabet == "" {
		r.Alphabet = phone.Detect(r.symbols.inventory())
	}
	r.Words, r.RarePhones = len(r.Entries), r.rarePhones()
	return nil
}
