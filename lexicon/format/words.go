package format

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lexd-project/lexd/lexicon"
)

// cleanWord returns the spelling composed, with single plain spaces inside it and none around it.
func (r *reader) cleanWord(word string) (string, error) {
	plain := word != "" && len(word) <= lexicon.MaxWordLength
	for i := 0; plain && i < len(word); i++ {
		plain = word[i]-'!' <= '~'-'!'
	}
	if plain {
		return word, nil
	}
	if r.assumedCharset != nil {
		if raw, err := r.assumedCharset.NewEncoder().String(word); err == nil && raw != word && utf8.ValidString(raw) {
			return "", fmt.Errorf("%.40q is in UTF-8, but this file is taken to have an older encoding: give --encoding utf-8", raw)
		}
	}
	word = norm.NFC.String(singleSpaced(word))
	return word, withEncodingHint(lexicon.ValidateWord(word), word)
}

func singleSpaced(text string) string {
	if strings.ContainsFunc(text, isSpace) {
		return strings.Join(strings.FieldsFunc(text, isSpace), " ")
	}
	return text
}

func withEncodingHint(err error, text string) error {
	if err != nil && strings.ContainsFunc(text, isGarbled) {
		return fmt.Errorf("%w: if the file has another encoding, name it with --encoding, as in --encoding latin1", err)
	}
	return err
}

// wordTable is an open-addressed index of the entries. A slot holds a word's hash above its number plus one.
type wordTable struct {
	seed  maphash.Seed
	slots []uint64
}

// slot returns the word's slot or the empty one that is due to it, and the word's hash in its place.
func (t *wordTable) slot(word string, entries []lexicon.Entry) (*uint64, uint64) {
	if 2*len(entries) >= len(t.slots) {
		t.grow()
	}
	hash := maphash.String(t.seed, word) >> 32
	for i := hash; ; i++ {
		slot := &t.slots[i&uint64(len(t.slots)-1)]
		if *slot == 0 || *slot>>32 == hash && entries[uint32(*slot)-1].Word == word {
			return slot, hash << 32
		}
	}
}

func (t *wordTable) grow() {
	if t.slots == nil {
		t.seed = maphash.MakeSeed()
	}
	old := t.slots
	t.slots = make([]uint64, max(4*len(old), 1<<10))
	mask := uint64(len(t.slots) - 1)
	for _, slot := range old {
		i := slot >> 32
		for slot != 0 && t.slots[i&mask] != 0 {
			i++
		}
		t.slots[i&mask] |= slot
	}
}

func (r *reader) has(word string) bool {
	slot, _ := r.words.slot(norm.NFC.String(word), r.Entries)
	return *slot != 0
}

// entryOf returns the number of the word's entry, which it makes if need be.
func (r *reader) entryOf(word string) int {
	slot, hash := r.words.slot(word, r.Entries)
	if *slot == 0 {
		if len(r.Entries) == cap(r.Entries) {
			r.Entries = slices.Grow(r.Entries, len(r.Entries))
		}
		r.Entries = append(r.Entries, lexicon.Entry{Word: word})
		*slot = hash | uint64(len(r.Entries))
	}
	return int(uint32(*slot)) - 1
}

// isMarker says whether a word is a recogniser's name for silence, noise or the unknown.
func isMarker(word string) bool {
	first, last := word[0], word[len(word)-1]
	return first == '<' && last == '>' || first == '[' && last == ']' || word == "!SIL" || strings.HasPrefix(word, "++")
}

// allCapitals also demands that no two words could become one in lower case.
func (r *reader) allCapitals() bool {
	found := false
	for _, entry := range r.Entries {
		if isMarker(entry.Word) {
			continue
		}
		for _, letter := range entry.Word {
			if letter >= 'A' && letter <= 'Z' {
				found = true
				continue
			}
			if unicode.ToUpper(unicode.ToLower(letter)) != letter {
				return false
			}
			found = found || unicode.IsUpper(letter)
		}
	}
	return found
}

func (r *reader) lowerWords() {
	r.Lowered = true
	for i := range r.Entries {
		if word := &r.Entries[i].Word; !isMarker(*word) {
			*word = norm.NFC.String(strings.ToLower(*word))
		}
	}
}
