package lexicon

import (
	"fmt"
	"slices"

	"github.com/lexd-project/lexd/lexicon/internal/record"
	"github.com/lexd-project/lexd/phone"
)

// settledWords is the size from which a lexicon has seen all its phones.
const settledWords = 1000

// Inventory is the phones that a lexicon's layers in its own alphabet use.
type Inventory struct {
	Alphabet phone.Alphabet
	// Phones is sorted.
	Phones []string
	// Settled says that the lexicon is large enough for a new phone to be a likely mistake.
	Settled bool
	layered bool
}

// Inventory returns the lexicon's phones.
func (l *Lexicon) Inventory() (known Inventory, err error) {
	err = l.read(func(s *snapshot) error {
		words := 0
		for _, layer := range s.layers {
			if !record.Converts(layer.Alphabet, s.alphabet) {
				known.Phones, words = append(known.Phones, layer.AllPhones...), words+layer.Size()
			}
		}
		slices.Sort(known.Phones)
		known = Inventory{s.alphabet, slices.Compact(known.Phones), words >= settledWords, len(s.layers) > 1}
		return nil
	})
	return known, err
}

// Unseen returns the first of the phones that is not in the inventory.
func (known Inventory) Unseen(phones []string) (string, bool) {
	// In IPA and X-SAMPA a stress mark may stand on any phone.
	marksFloat := known.Alphabet == phone.IPA || known.Alphabet == phone.XSAMPA
	for _, p := range phones {
		if _, found := slices.BinarySearch(known.Phones, p); !found {
			if bare, _ := phone.Stress(p); !marksFloat || !known.hasBare(bare) {
				return p, true
			}
		}
	}
	return "", false
}

func (known Inventory) hasBare(bare string) bool {
	return slices.ContainsFunc(known.Phones, func(other string) bool {
		otherBare, _ := phone.Stress(other)
		return otherBare == bare
	})
}

// Admits says why phones in the inventory's alphabet may not be imported over the lexicon's lower
// layers, whose words they would override. A lexicon of one layer admits any. Missing stress often
// betrays another language, so it passes only in a dictionary that names its language.
func (known Inventory) Admits(phones []string, language string) error {
	if !known.layered || !known.Settled {
		return nil
	}
	for i := range phones {
		switch unseen, isNew := known.Unseen(phones[i : i+1]); {
		case !isNew:
		case !known.hasBare(unseen):
			return fmt.Errorf("the lexicon has never seen the phone %q", unseen)
		case language == "":
			return fmt.Errorf("the phone %q has no stress, which is accepted only from a dictionary whose language is given", unseen)
		}
	}
	return nil
}
