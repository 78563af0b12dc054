package lexicon

import (
	"testing"
	"unicode"

	"github.com/lexd-project/lexd/lexicon/internal/record"
)

func TestShortCutsByScriptAgreeWithUnicode(t *testing.T) {
	for r := '\u0370'; r < '\u1d00'; r++ {
		if unicode.Is(unicode.Latin, r) {
			t.Errorf("%U is Latin, and foldLatin passes over it", r)
		}
		if key := record.Key(string(r)); key != string(unicode.ToLower(r)) && r != 'ς' {
			t.Errorf("%U has the key %q", r, key)
		}
	}
}
