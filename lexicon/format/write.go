package format

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// WriteOptions chooses a format, and describes the entries.
type WriteOptions struct {
	// Format is a name from Formats. The default is "tsv".
	Format string
	// Alphabet is the one that the entries are in.
	Alphabet phone.Alphabet
	// To is the alphabet to write. The default is the one that the format needs, or else the entries' own.
	To phone.Alphabet
	// Language is a BCP 47 tag.
	Language string
}

// features are the things that a format may be able to hold.
type features uint16

const (
	keepsPhrases features = 1 << iota
	keepsTags
	keepsWeights
	keepsSyllables
	keepsAliases
	keepsSpelled
	keepsComments
	keepsAll features = 1<<iota - 1
)

// writer is one export. Write errors wait in the buffer until the end of an entry.
type writer struct {
	out    *bufio.Writer
	opts   WriteOptions
	format *codec
	losses Losses
	// written counts the entries that have had a line.
	written int
	kept    []lexicon.Pronunciation
}

// Write writes entries in a format, and returns what that format could not hold.
// It leaves out an entry that the format's usual reader would misread. No format but "jsonl" holds origins.
func Write(out io.Writer, entries iter.Seq2[lexicon.Entry, error], opts WriteOptions) (Losses, error) {
	format, err := find(cmp.Or(opts.Format, "tsv"), true)
	if err != nil {
		return nil, err
	}
	if format.alphabet != nil {
		if opts.To, err = format.alphabet(opts); err != nil {
			return nil, err
		}
	}
	opts.To = cmp.Or(opts.To, opts.Alphabet)
	w := &writer{out: bufio.NewWriterSize(out, 64<<10), opts: opts, format: format}
	if format.begin != nil {
		format.begin(w)
	}
	for entry, err := range entries {
		if err == nil {
			err = w.writeEntry(entry)
		}
		if err != nil {
			return w.losses, err
		}
	}
	if format.end != nil {
		format.end(w)
	}
	return w.losses, w.out.Flush()
}

func (w *writer) writeEntry(e lexicon.Entry) error {
	if err := e.Validate(); err != nil {
		return err
	}
	if w.format.keeps&keepsPhrases == 0 && strings.ContainsFunc(e.Word, isSpace) {
		w.lose(lostPhrase, e.Word)
		return nil
	}
	w.kept = w.kept[:0]
	for _, p := range e.Pronunciations {
		if err := w.convert(&p); err != nil {
			return fmt.Errorf("%q: %w", e.Word, err)
		}
		w.keep(e.Word, p)
	}
	if len(w.kept) > 0 {
		w.format.write(w, lexicon.Entry{Word: e.Word, Pronunciations: w.kept})
	}
	_, err := w.out.Write(nil)
	return err
}

func (w *writer) convert(p *lexicon.Pronunciation) error {
	if w.opts.To == w.opts.Alphabet || len(p.Phones) == 0 {
		return nil
	}
	return fmt.Errorf("cannot convert to %s", w.opts.To)
}

// keep strips a pronunciation of what the format cannot hold, and adds it to w.kept if anything new is left.
func (w *writer) keep(word string, p lexicon.Pronunciation) {
	drops := func(feature features, present bool, loss string) bool {
		if present && w.format.keeps&feature == 0 {
			w.lose(loss, word)
			return true
		}
		return false
	}
	if drops(keepsAliases, p.Alias != "", lostAlias) {
		p.Alias = ""
	}
	if drops(keepsSpelled, p.Spelled, lostSpelled) {
		p.Spelled = false
	}
	if len(p.Phones) == 0 && p.Alias == "" && !p.Spelled {
		return
	}
	if drops(keepsTags, p.Tag != "", lostTag) {
		p.Tag = ""
	}
	if drops(keepsWeights, p.Weight != 0, lostWeight) {
		p.Weight = 0
	}
	if drops(keepsSyllables, len(p.Syllables) > 0, lostSyllables) {
		p.Syllables = nil
	}
	if w.format.keeps != keepsAll {
		p.Attributes = w.keptAttributes(word, p.Attributes)
		if slices.ContainsFunc(w.kept, func(q lexicon.Pronunciation) bool {
			return slices.Equal(p.Phones, q.Phones) && p.Tag == q.Tag && p.Alias == q.Alias && p.Spelled == q.Spelled
		}) {
			w.lose(lostRepeat, word)
			return
		}
	}
	w.kept = append(w.kept, p)
}

func (w *writer) keptAttributes(word string, attributes map[string]string) map[string]string {
	var kept lexicon.Pronunciation
	lostOther := false
	for name, value := range attributes {
		switch {
		case w.format.keeps&attributeFeature(name) != 0 && !strings.ContainsFunc(value, isGarbled):
			setAttribute(&kept, name, value)
		case name != attributeComment:
			lostOther = true
		}
	}
	if attributes[attributeComment] != kept.Attributes[attributeComment] {
		w.lose(lostComment, word)
	}
	if lostOther {
		w.lose(lostAttributes, word)
	}
	return kept.Attributes
}

func attributeFeature(name string) features {
	if name == attributeComment {
		return keepsComments
	}
	return 0
}

func (w *writer) put(texts ...string) {
	for _, text := range texts {
		w.out.WriteString(text)
	}
}

func (w *writer) putPhones(phones []string) {
	for i, text := range phones {
		if i > 0 {
			w.out.WriteByte(' ')
		}
		w.out.WriteString(text)
	}
}
