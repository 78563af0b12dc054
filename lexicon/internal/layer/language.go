package layer

import (
	"strings"

	"github.com/lexd-project/lexd/phone"
)

// LanguageOf returns the declared language or, without one, the language that the alphabet implies.
func LanguageOf(declared string, alphabet phone.Alphabet) string {
	if declared == "" && (alphabet == phone.ARPAbet || alphabet == phone.Kokoro) {
		return "en"
	}
	return declared
}

// SameLanguage reports whether two BCP 47 tags may name one language. An empty tag may name any.
func SameLanguage(a, b string) bool {
	baseA, _, _ := strings.Cut(a, "-")
	baseB, _, _ := strings.Cut(b, "-")
	return a == "" || b == "" || strings.EqualFold(baseA, baseB)
}
