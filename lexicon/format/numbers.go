package format

import (
	"fmt"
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

// checkNumbersEnd keeps a weight that is broken, or one of too few or too many, from being taken for a phone.
func (l *layout) checkNumbersEnd(phones string) error {
	if !l.weighted {
		return nil
	}
	first, rest := cutField(phones)
	column, after, tabbed := strings.Cut(phones, "\t")
	switch {
	case rest == "":
		return nil
	case isDecimal(first) || first == "NaN" || first == "inf" || first == "Inf":
	case tabbed && l.tabbed && !l.spread && !strings.Contains(column, "#") && !strings.HasPrefix(trim(after), "#"):
		first = column
	default:
		return nil
	}
	return fmt.Errorf("%.40q is out of place: a word takes no number, one or four, and then phones with only spaces between", first)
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
