// Package runes holds the tests of characters that several packages share. It stands below them all.
package runes

import (
	"unicode"
	"unicode/utf8"
)

// First returns the first character, or utf8.RuneError when there is none.
func First(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

// Last returns the last character, or utf8.RuneError when there is none.
func Last(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

// AllASCII reports whether the text has no other character.
func AllASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// InWord reports whether the character is a letter, a digit or an accent.
func InWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// Garbled reports whether the character is a control character, or what decoding makes of a broken one.
func Garbled(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) }
