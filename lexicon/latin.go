package lexicon

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gosimple/unidecode"

	"github.com/lexd-project/lexd/lexicon/internal/record"
)

// foldLatin replaces each Latin letter that is not wholly known, accents included, by plain ones.
func foldLatin(spelling string, known func(rune) bool) string {
	// Most scripts lie between the Latin blocks.
	if !strings.ContainsFunc(spelling, func(r rune) bool { return r < '\u0370' || r >= '\u1d00' }) {
		return spelling
	}
	var folded strings.Builder
	afterLatin := false
	for _, r := range spelling {
		isAccent := afterLatin && unicode.Is(unicode.Mn, r)
		afterLatin = isAccent || unicode.Is(unicode.Latin, r)
		switch {
		case r < utf8.RuneSelf || !afterLatin ||
			!strings.ContainsFunc(record.Letters(record.Key(string(r))), func(part rune) bool { return !known(part) }):
			folded.WriteRune(r)
		case !isAccent:
			folded.WriteString(plainLatin(r))
		}
	}
	return folded.String()
}

func plainLatin(letter rune) string {
	// Loading unidecode's tables takes 5 ms, which an accented letter can do without.
	if base := record.Letters(string(letter))[0]; base < utf8.RuneSelf {
		return string(base)
	}
	plain := unidecode.Unidecode(string(letter))
	if plain == "" || strings.ContainsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return string(letter)
	}
	return plain
}
