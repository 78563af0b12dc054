package phone

import (
	"fmt"
	"unicode/utf8"
)

// Error is a fault in a transcription, such as a phone that the other alphabet has no equivalent for.
type Error string

func (e Error) Error() string { return string(e) }

func faultf(format string, args ...any) error { return Error(fmt.Sprintf(format, args...)) }

func foreign(a Alphabet, r rune, text string) error {
	if r == utf8.RuneError {
		return faultf("%.40q holds a broken character", text)
	}
	return faultf("%q in %.40q is not a symbol of %s", string(r), text, a)
}
