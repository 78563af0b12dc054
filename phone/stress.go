package phone

import "strings"

// Level is the stress that a phone's mark gives.
type Level uint8

// None is the level of a phone without a mark. Only a digit can say Unstressed.
const (
	None Level = iota
	Primary
	Secondary
	Unstressed
)

const (
	primaryMark   = "ˈ"
	secondaryMark = "ˌ"
)

// Stress takes the stress mark off a phone of any alphabet. A digit is a mark only after the name of an
// ARPAbet or Festival vowel, so tones and X-SAMPA's digits stay. A lone mark keeps its text: bare is never emptied.
func Stress(phone string) (bare string, level Level) {
	if phone == "" {
		return "", None
	}
	last := len(phone) - 1
	switch {
	case phone[0] == '"':
		bare, level = phone[1:], Primary
	case phone[0] == '%':
		bare, level = phone[1:], Secondary
	case strings.HasPrefix(phone, primaryMark):
		bare, level = phone[len(primaryMark):], Primary
	case strings.HasPrefix(phone, secondaryMark):
		bare, level = phone[len(secondaryMark):], Secondary
	case phone[last]-'0' <= 2 && isVowelName(phone[:last]):
		bare, level = phone[:last], [...]Level{Unstressed, Primary, Secondary}[phone[last]-'0']
	}
	if bare == "" {
		return phone, level
	}
	return bare, level
}

// Mark gives a phone the alphabet's mark for a level, in place of any that it has.
func Mark(a Alphabet, phone string, level Level) string {
	bare, _ := Stress(phone)
	if a.usesDigits() {
		return bare + a.mark(level)
	}
	return a.mark(level) + bare
}

func (a Alphabet) mark(level Level) string {
	switch {
	case a.usesDigits():
		return [...]string{Primary: "1", Secondary: "2", Unstressed: "0"}[level&3]
	case a == XSAMPA:
		return [...]string{Primary: `"`, Secondary: "%", Unstressed: ""}[level&3]
	}
	return [...]string{Primary: primaryMark, Secondary: secondaryMark, Unstressed: ""}[level&3]
}

// isVowelName says whether this is an ARPAbet vowel without its digit, in either case.
func isVowelName(name string) bool {
	if len(name) != 2 {
		return name == "AXR" || name == "axr"
	}
	switch string([]byte{name[0] | 0x20, name[1] | 0x20}) {
	case "aa", "ae", "ah", "ao", "aw", "ax", "ay", "eh", "er", "ey", "ih", "ix", "iy", "ow", "oy", "uh", "uw", "ux":
		return name[0]&0x20 == name[1]&0x20
	}
	return false
}
