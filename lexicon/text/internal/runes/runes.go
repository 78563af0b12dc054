// Package runes looks at the ends of strings, as rules about neighbouring text keep doing.
package runes

import "unicode/utf8"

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
