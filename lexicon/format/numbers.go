package format

import (
	"slices"
	"strconv"
	"strings"
)

// cutNumbers takes one number or four. X-SAMPA has phones such as 9, so a lone digit is no weight without a reason.
func (l *layout) cutNumbers(text string) (numbers [4]string, rest string) {
	first, rest := cutField(text)
	ownColumn := isNumber(first) && rest != "" && text[len(first)] == '\t' && !strings.Contains(rest, "\t") && strings.Contains(rest, " ")
	if !isDecimal(first) && (rest == "" || !ownColumn && !l.isWeight(first)) {
		return numbers, text
	}
	four, after := [4]string{first}, rest
	for i := 1; i < len(four); i++ {
		if four[i], after = cutField(after); !isNumber(four[i]) {
			return [4]string{first}, rest
		}
	}
	if !l.bareWeights && !slices.ContainsFunc(four[1:], isDecimal) {
		return [4]string{first}, rest
	}
	return four, after
}

func (l *layout) isWeight(field string) bool {
	return isDecimal(field) || l.bareWeights && (field == "1" || field == "0")
}

func startsNumber(b byte) bool { return b-'0' <= 9 || b == '.' || b == '-' }

func isNumber(field string) bool {
	if field == "" || !startsNumber(field[0]) {
		return false
	}
	digits, points := 0, 0
	for i := range len(field) {
		switch c := field[i]; {
		case c-'0' <= 9:
			digits++
		case c == '.' || c == ',' && i > 0 && i < len(field)-1:
			points++
		case c == 'e' || c == 'E':
			_, err := strconv.ParseFloat(field, 64)
			return err == nil
		case c != '-' || i > 0:
			return false
		}
	}
	return digits > 0 && points <= 1
}

func isDecimal(field string) bool {
	return isNumber(field) && (strings.IndexByte(field, '.') >= 0 || strings.ContainsAny(field, ",eE"))
}
