package phone

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// role is what a character does in a transcription.
type role uint8

const (
	roleForeign role = iota
	roleConsonant
	roleVowel
	roleModifier // belongs to the phone before it
	roleTie      // joins two letters into one phone
	roleTone
	roleBreak // a prosodic break, which stands alone
	rolePrimary
	roleSecondary
	roleDot
	roleSpace
	roleIgnored
)

const (
	ipaVowels     = "aeiouyæøœɐɑɒɔɘəɚɛɜɝɞɤɨɩɪɯɵɶɷɿʅʉʊʌʏᵿε"
	kokoroVowels  = "AIOQWYᵊ"
	xsampaVowels  = "aeiouyAEIMOQUVY{}&@1236789"
	syllabicMarks = "\u0329\u030d"
	glideMarks    = "\u032f\u0311" // a vowel that is no syllable
	tieBars       = "\u0361\u035c"
	joiner        = '\u200d'
)

type roleTable [0x400]role

// commonRoles caches roleOf for Latin, the IPA blocks, the combining marks and Greek.
var commonRoles = sync.OnceValue(func() *roleTable {
	var roles roleTable
	for r := range roles {
		roles[r] = classify(rune(r))
	}
	return &roles
})

func roleOf(r rune) role { return commonRoles().of(r) }

func (t *roleTable) of(r rune) role {
	if uint(r) < uint(len(t)) {
		return t[r]
	}
	return classify(r)
}

func classify(r rune) role {
	switch r {
	case 'ᵻ':
		return roleVowel
	case 'ᵊ':
		return roleModifier
	case 'ˈ', '\'', '’', '‘', '′':
		return rolePrimary
	case 'ˌ', ',':
		return roleSecondary
	case '.', '-', '·':
		return roleDot
	case '\u0361', '\u035c', joiner:
		return roleTie
	case '/', '[', ']', '(', ')', '⟨', '⟩', '⁽', '⁾', '\u200b', '\u200c', '\u2060', '\ufeff':
		return roleIgnored
	case '‿':
		return roleSpace
	case '|', '‖':
		return roleBreak
	case ':':
		return roleModifier
	case '˥', '˦', '˧', '˨', '˩', 'ꜛ', 'ꜜ', '↗', '↘', '↑', '↓', '⁻':
		return roleTone
	}
	switch {
	case unicode.IsSpace(r):
		return roleSpace
	case unicode.IsNumber(r):
		return roleTone
	case r > unicode.MaxASCII && unicode.In(r, unicode.M, unicode.Lm, unicode.Sk):
		return roleModifier
	case !unicode.IsLetter(r):
		return roleForeign
	}
	if parts := norm.NFD.PropertiesString(string(r)).Decomposition(); parts != nil {
		r, _ = utf8.DecodeRune(parts)
	}
	if strings.ContainsRune(ipaVowels, r) {
		return roleVowel
	}
	return roleConsonant
}

// IsVowel says whether a phone, with or without its stress mark, is the core of a syllable:
// a vowel, a diphthong or a syllabic consonant. In the unknown alphabet it goes by the phone's looks.
func IsVowel(a Alphabet, phone string) bool {
	bare, _ := Stress(phone)
	switch {
	case bare == "":
		return false
	case a.usesDigits():
		return isVowelName(bare) || len(bare) == 2 && bare[0]|0x20 == 'e' && strings.Contains("lmnLMN", bare[1:])
	case a == XSAMPA:
		return isXSAMPAVowel(bare)
	case a == Kokoro && strings.Contains(kokoroVowels, bare), a == "" && isVowelName(bare):
		return true
	}
	vowels := 0
	for _, r := range bare {
		switch role := roleOf(r); {
		case role == roleVowel:
			vowels++
		case role == roleModifier && strings.ContainsRune(syllabicMarks, r):
			return true
		case role == roleModifier && strings.ContainsRune(glideMarks, r):
			vowels--
		}
	}
	return vowels > 0
}

func isXSAMPAVowel(bare string) bool {
	if strings.Contains(bare, "=") && bare[0] != '=' {
		return true
	}
	if !strings.Contains(xsampaVowels, bare[:1]) || strings.HasPrefix(bare, `M\`) || strings.HasPrefix(bare, `O\`) {
		return false
	}
	return len(bare) < 3 || bare[1:3] != "_^"
}
