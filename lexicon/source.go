package lexicon

import (
	"fmt"
	"slices"
)

// Source says where an answer came from.
type Source uint8

// The sources. Number comes only from running text.
const (
	// None is no answer, as for a word with a letter that the lexicon has never seen.
	None Source = iota
	// Dictionary is a stored pronunciation.
	Dictionary
	// Derived is built from stored ones: a user's entry and an ending, or a phrase of listed words.
	Derived
	// Guess is an analogy with the dictionary.
	Guess
	// Spelled is read letter by letter.
	Spelled
	// Number is read from digits.
	Number
)

var sourceNames = []string{"none", "dictionary", "derived", "guess", "spelled", "number"}

// String returns the name that commands print.
func (s Source) String() string {
	if int(s) >= len(sourceNames) {
		return fmt.Sprintf("Source(%d)", uint8(s))
	}
	return sourceNames[s]
}

// MarshalText writes the source by name.
func (s Source) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a source's name.
func (s *Source) UnmarshalText(name []byte) error {
	index := slices.Index(sourceNames, string(name))
	if index < 0 {
		return fmt.Errorf("unknown source %q", name)
	}
	*s = Source(index)
	return nil
}
