package lexicon

import (
	"slices"
	"unicode/utf8"
	"unsafe"

	"github.com/lexd-project/lexd/internal/runes"
	"github.com/lexd-project/lexd/lexicon/entry"
	"github.com/lexd-project/lexd/lexicon/internal/record"
)

// word is a query in the forms that the layers know.
type word struct{ spelling, key string }

// normalise may build the key in scratch's spare room, so the key lasts only until that is written to.
func (s *snapshot) normalise(text string, scratch []byte) (word, error) {
	if len(text) <= MaxWordLength && (record.IsPlain(text) || !runes.AllASCII(text) && s.isKey(text)) {
		return word{text, text}, nil
	}
	// Composing may bring a word under the limit, but not from just any length.
	if len(text) > 4*utf8.UTFMax*MaxWordLength {
		return word{}, entry.CheckLength(text)
	}
	spelling := record.Spelling(text)
	key := record.AppendKey(scratch[len(scratch):], spelling)
	return word{spelling, unsafe.String(unsafe.SliceData(key), len(key))}, entry.CheckLength(spelling)
}

// isKey is quicker than Unicode's tables, and only a normal word can equal a key. The lookup proper reports any damage.
func (s *snapshot) isKey(text string) bool {
	group, _ := s.layers[s.guessing].BaseGroup(text)
	return len(group.Data) > 0
}

func wordOf(spelling string) word { return word{spelling, record.Key(spelling)} }

// match is a record that answers a word.
type match struct {
	record.View
	layer int
}

// appendCommonest is a short cut for a word that is typed as its own key, which is most words. It
// needs no normalising, since only a normal word can equal a key. When it declines, prepare decides.
func (s *snapshot) appendCommonest(dst []byte, text string, options *Options) ([]byte, bool) {
	if options.Tag != "" || options.Alphabet != "" && options.Alphabet != s.alphabet {
		return dst, false
	}
	for _, l := range s.layers {
		if group, err := l.Group(text); err != nil || len(group.Data) > 0 {
			if err != nil || l.Alphabet != s.alphabet {
				break
			}
			return group.AppendCommonest(dst)
		}
	}
	return dst, false
}

// lookup finds the word or, failing that, the word with its foreign Latin letters made plain.
func (s *snapshot) lookup(m *match, w *word) (bool, error) {
	found, err := s.find(m, *w)
	if found || err != nil || runes.AllASCII(w.key) {
		return found, err
	}
	folded := foldLatin(w.spelling, s.layers[s.guessing].IsNative)
	if folded == w.spelling {
		return false, nil
	}
	plain := wordOf(folded)
	if found, err = s.find(m, plain); found {
		*w = plain
	}
	return found, err
}

// find takes from the first layer that has either the exact spelling or a lower-case entry.
// An entry with other capitals answers only when every layer has missed.
func (s *snapshot) find(m *match, w word) (bool, error) {
	var lower, capital match
	hiding := false
	for m.layer = 0; m.layer < len(s.layers); m.layer++ {
		group, err := s.layers[m.layer].Group(w.key)
		hiddenAbove := hiding
		for err == nil && len(group.Data) > 0 {
			err = group.Next(&m.View)
			hiding = hiding || m.HasTombstones()
			if err == nil && hiddenAbove {
				err = s.applyTombstones(m, w.key)
			}
			switch {
			case err != nil || !m.Live():
			case m.Spells(w.spelling, w.key):
				return true, nil
			case !m.HasCapitals():
				lower = *m
			case !capital.Live():
				capital = *m
			}
		}
		if err != nil {
			return false, err
		}
		if lower.Live() {
			*m = lower
			return true, nil
		}
	}
	*m = capital
	return m.Live(), nil
}

func (s *snapshot) applyTombstones(m *match, key string) error {
	r, err := m.Decode(key)
	if err == nil {
		err = s.hide(&r, m.layer, key)
	}
	if err == nil {
		m.View, err = record.ViewOf(key, r)
	}
	return err
}

// hide drops from a layer's record what the tombstones above that layer hide.
func (s *snapshot) hide(r *record.Record, index int, key string) error {
	for _, above := range s.layers[:index] {
		group, err := above.Decode(key)
		if err != nil {
			return err
		}
		if at := slices.IndexFunc(group.Records, func(other record.Record) bool { return other.Word == r.Word }); at >= 0 {
			tombstones := group.Records[at]
			tombstones.Pronunciations = nil
			if err := tombstones.Convert(above.Alphabet, s.layers[index].Alphabet); err != nil {
				return err
			}
			r.Pronunciations = tombstones.Allowed(r.Pronunciations)
		}
	}
	return nil
}
