package store

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/entry"
	"github.com/lexd-project/lexd/lexicon/internal/record"
	"github.com/lexd-project/lexd/phone"
)

// settledWords is the size from which a lexicon has seen all its phones, so a new one is a typo.
const settledWords = 1000

// inventory is the phones that the store's entries are to be written in.
type inventory struct {
	alphabet phone.Alphabet
	phones   []string
	words    int
}

func (s *Store) inventory() (known inventory, err error) {
	source := s.lexicon
	if record.Converts(s.base.Alphabet, source.Alphabet()) {
		if source, err = source.Top(); err != nil {
			return known, err
		}
		defer source.Close()
	}
	known.alphabet = source.Alphabet()
	known.phones, known.words, err = source.Inventory()
	return known, err
}

// unseen returns the first phone that is not in the inventory.
func (known inventory) unseen(phones []string) (string, bool) {
	// In IPA and X-SAMPA a stress mark may stand on any phone.
	marksFloat := known.alphabet == phone.IPA || known.alphabet == phone.XSAMPA
	for _, p := range phones {
		_, found := slices.BinarySearch(known.phones, p)
		if !found && marksFloat {
			bare, _ := phone.Stress(p)
			found = slices.ContainsFunc(known.phones, func(other string) bool {
				otherBare, _ := phone.Stress(other)
				return otherBare == bare
			})
		}
		if !found {
			return p, true
		}
	}
	return "", false
}

// adopt rewrites phones as a user typed them in the store's own.
func (s *Store) adopt(p *lexicon.Pronunciation, allowNew bool) error {
	if len(p.Phones) > lexicon.MaxPhones {
		return entry.Invalid("%d phones are over the limit of %d", len(p.Phones), lexicon.MaxPhones)
	}
	known, err := s.inventory()
	if err != nil {
		return err
	}
	if _, isNew := known.unseen(p.Phones); !isNew {
		return nil
	}
	phones, err := phone.Parse(strings.Join(p.Phones, " "), known.alphabet, known.phones)
	if err != nil {
		return entry.Invalid("%v", err)
	}
	if len(p.Syllables) > 0 && len(phones) != len(p.Phones) {
		p.Syllables = phone.Syllabify(known.alphabet, phones)
	}
	p.Phones = phones
	if unseen, isNew := known.unseen(phones); isNew && !allowNew && known.words >= settledWords {
		return newPhoneError{unseen, known.like(unseen)}
	}
	return nil
}

// like returns the known phones that differ from this one only in stress.
func (known inventory) like(unseen string) []string {
	return slices.DeleteFunc(slices.Clone(known.phones), func(other string) bool {
		bare, _ := phone.Stress(other)
		return !strings.EqualFold(bare, strings.TrimRight(unseen, "0123456789"))
	})
}

type newPhoneError struct {
	phone string
	like  []string
}

func (e newPhoneError) Error() string {
	message := fmt.Sprintf("the lexicon has never seen the phone %q", e.phone)
	if len(e.like) > 0 {
		message += ", though it has " + strings.Join(e.like, ", ")
	}
	return message
}

func (newPhoneError) Unwrap() error { return ErrNewPhone }
