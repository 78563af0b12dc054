package text

import (
	"testing"
	"unicode"
)

func TestIsInvisibleAgreesWithUnicode(t *testing.T) {
	for r := range rune(0x2100) {
		if isInvisible(r) != unicode.Is(unicode.Cf, r) {
			t.Errorf("%U", r)
		}
	}
}
