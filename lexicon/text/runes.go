package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return r|0x20 >= 'a' && r|0x20 <= 'z' || r >= '0' && r <= '9'
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
}

func isApostrophe(r rune) bool { return r == '\'' || r == '’' }

// isSpace counts control characters as white space. NUL is left to isGarbled.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' && r != 0 || r == 0x7f
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\u200b'
}

// isInvisible is true of soft hyphens, joiners, byte-order marks and the like.
func isInvisible(r rune) bool {
	// Most alphabets lie in stretches that have none.
	return r == 0xad || (r >= 0x600 && r < 0x900 || r >= 0x1800) && unicode.Is(unicode.Cf, r)
}

func isGap(r rune) bool { return isSpace(r) || isInvisible(r) }

// isGarbled is true of what a wrong encoding leaves behind.
func isGarbled(r rune) bool { return r == utf8.RuneError || r == 0 }

// isSilent is true of punctuation, and of the symbols that only lay text out.
func isSilent(r rune) bool {
	if r < utf8.RuneSelf {
		return !isWordRune(r) && !strings.ContainsRune("$%&+@", r)
	}
	return unicode.IsPunct(r) && r != '§' && r != '‰' || unicode.Is(unicode.Sk, r) || r >= '─' && r <= '◿'
}

func isCapitals(word string) bool {
	letters := 0
	for _, r := range word {
		if unicode.IsLower(r) {
			return false
		}
		if unicode.IsUpper(r) {
			letters++
		}
	}
	return letters > 0
}

func visible(word string) string {
	if !strings.ContainsFunc(word, isInvisible) {
		return word
	}
	return strings.Map(func(r rune) rune {
		if isInvisible(r) {
			return -1
		}
		return r
	}, word)
}

// oneLine makes each run of white space one space.
func oneLine(s string) string {
	for i := range len(s) {
		if s[i] <= ' ' || s[i] > '~' {
			if !strings.ContainsFunc(s[i:], isSpace) {
				break
			}
			return strings.Join(strings.FieldsFunc(s, isSpace), " ")
		}
	}
	return s
}

// nearby bounds how far a rule looks for a neighbouring word.
const nearby = 128

func isWordOrApostrophe(r rune) bool { return isWordRune(r) || isApostrophe(r) }

// wordBefore returns the word that only white space keeps from the end of s.
func wordBefore(s string) string {
	s = strings.TrimRightFunc(s[max(0, len(s)-nearby):], isSpace)
	return strings.TrimLeftFunc(s[len(strings.TrimRightFunc(s, isWordOrApostrophe)):], isApostrophe)
}

func wordAfter(s string) string {
	s = strings.TrimLeftFunc(s[:min(len(s), nearby)], isSpace)
	return s[:len(s)-len(strings.TrimLeftFunc(s, isWordOrApostrophe))]
}
