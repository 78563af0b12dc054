package format

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/phone"
)

// People who type a list put phrases, signs and brackets where a format has none. What has one meaning is read,
// and the rest is refused, so that neither a word nor a sign is ever stored as a phone.

// cutUntabbed finds where the word ends in a line without a tab, given the line's first field and the rest.
func (l *layout) cutUntabbed(line, first, rest string, known *symbols) (word, phones string) {
	if last := rest[len(rest)-1]; (last == '/' || last == ']') && !isSlashed(rest) {
		opening := " /"
		if last == ']' {
			opening = " ["
		}
		if at := strings.Index(rest, opening); at > 0 && isSlashed(rest[at+1:]) && l.mayBeWords(rest[:at]) {
			word = trim(line[:len(line)-len(rest)+at])
			if space := strings.LastIndexByte(word, ' '); space > 0 && isSeparator(word[space+1:]) {
				word = trim(word[:space])
			}
			return word, rest[at+1:]
		}
	}
	if len(first)+1+len(rest) < len(line) {
		return first, rest
	}
	at := strings.Index(rest, "  ")
	signed := false
	if equals := strings.IndexByte(rest, '='); equals > 0 && rest[equals-1] == ' ' && strings.HasPrefix(rest[equals+1:], " ") && (at < 0 || equals < at) {
		at, signed = equals-1, true
	}
	if at < 0 {
		return first, rest
	}
	middle, tail := rest[:at], trim(rest[at:])
	tokens := strings.Fields(middle)
	spelled := slices.ContainsFunc(tokens, func(t string) bool { return isWordLike(t) && !known.used(t) })
	isPhrase := slices.ContainsFunc(tokens, isProse) || spelled && endsInARPAbet(tail) || (l.wide || signed) && (spelled || len(tokens) == 1)
	if !isPhrase || strings.HasPrefix(tail, "#") || !l.mayBeWords(middle) || isSeparator(middle) {
		return first, rest
	}
	return trim(line[:len(line)-len(rest)+at]), tail
}

// mayBeWords says whether the text after a line's first field could be the rest of a phrase.
func (l *layout) mayBeWords(middle string) bool {
	field, _ := cutField(middle)
	return field != "" && !l.roles && (!l.weights || !l.isWeight(field)) && !strings.ContainsAny(middle, "#[/") &&
		!strings.ContainsFunc(middle, func(r rune) bool { return r >= 0x250 && r < 0x2b0 || r == 'ˈ' }) &&
		!slices.ContainsFunc(strings.Fields(middle), func(t string) bool { return traitsOf(t)&traitARPAbet != 0 })
}

func isSeparator(field string) bool {
	switch field {
	case "=", "-", "--", "–", "—", "->", "=>", "→":
		return true
	}
	return false
}

// withoutSeparator takes the sign off "= K AE1 T".
func withoutSeparator(text string) string {
	if text != "" && (text[0] == '=' || text[0] == '-' || text[0] == "→"[0]) {
		if field, rest := cutField(text); rest != "" && isSeparator(field) {
			return rest
		}
	}
	return text
}

// withoutBrackets opens "{K AE1 T}". In other alphabets a bracket may be a phone.
func withoutBrackets(text string) string {
	n := len(text)
	if n < 3 || text[n-1] != closing(text[0]) {
		return text
	}
	// One bare phone in brackets, such as [UH], is a recogniser's name for a noise.
	if inner := trim(text[1 : n-1]); strings.ContainsAny(inner, " 012") && areARPAbet(strings.Fields(inner)) {
		return inner
	}
	return text
}

// closing returns a bracket's partner, or else a line feed, which ends no trimmed text.
func closing(bracket byte) byte {
	switch bracket {
	case '{':
		return '}'
	case '[':
		return ']'
	case '(':
		return ')'
	case '<':
		return '>'
	}
	return '\n'
}

// areARPAbet wants a phone of two letters too, since single capitals are also X-SAMPA and spelling.
func areARPAbet(tokens []string) bool {
	return slices.ContainsFunc(tokens, func(t string) bool { return len(t) > 1 }) &&
		!slices.ContainsFunc(tokens, func(t string) bool { return !isARPAbet(t) })
}

// endsInARPAbet says whether the text's last two fields, or its last three, are surely phones.
func endsInARPAbet(text string) bool {
	tokens := strings.Fields(text)
	n := len(tokens)
	return n > 1 && (areARPAbet(tokens[n-2:]) || areARPAbet(tokens[max(0, n-3):]))
}

// isWordLike is true of three or more letters that are neither ARPAbet nor a recogniser's name for silence or noise.
func isWordLike(token string) bool {
	if len(token) < 3 {
		return false
	}
	for i := range len(token) {
		if token[i]|0x20-'a' >= 26 {
			return false
		}
	}
	upper := strings.ToUpper(token)
	return !isARPAbet(upper) && !slices.Contains([]string{"SIL", "SPN", "NSN", "PAU", "LAU", "NOISE"}, upper)
}

// checkWordEnd refuses a line whose word, cut at a single space, seems to end elsewhere.
func (r *reader) checkWordEnd(line string, parts *plainLine, n *notation) error {
	word := parts.word
	if r.opts.Format != "" || len(word)+1+len(parts.phones) != len(line) || line[len(word)] != ' ' {
		return nil
	}
	for at := max(1, len(word)-len("=AH0")); at < len(word)-1 && word[len(word)-1] <= 'Z'; at++ {
		if c := word[at]; (c == '=' || c == ',' || c == '|') && isARPAbet(word[at+1:]) && endsInARPAbet(line[at+1:]) {
			return fmt.Errorf("%.40q ends in a phone: put a tab in place of the %q", word, string(c))
		}
	}
	first, rest := cutField(parts.phones)
	if rest != "" && isWordLike(first) && n.uses[first] < manyWords &&
		(n.alphabet == phone.IPA && (n.unspaced || isProse(first)) && rest[0] != '#' || endsInARPAbet(rest)) {
		return errNoPhone(first)
	}
	return nil
}

func errNoPhone(token string) error {
	return fmt.Errorf("%.40q is no phone: put a tab between a phrase and its phones, and # before a remark", token)
}

// signs are no part of any ARPAbet phone.
const signs = ",;|/={}[]()"

// checkSigns refuses spaced phones with a sign among them, as when it joins two pronunciations.
func (r *reader) checkSigns(word string, tokens []string, n *notation) error {
	isSign := func(c rune) bool { return strings.ContainsRune(signs, c) }
	bare := slices.DeleteFunc(strings.FieldsFunc(strings.Join(tokens, " "), func(c rune) bool { return c == ' ' || isSign(c) }), isSeparator)
	if n.alphabet != phone.XSAMPA && !slices.ContainsFunc(tokens, func(t string) bool { return t == "{" || t == "}" }) {
		for i := range bare {
			bare[i] = strings.ToUpper(bare[i])
		}
	}
	english := n.alphabet == phone.ARPAbet || n.alphabet != phone.IPA && areARPAbet(bare) && (n.alphabet != phone.XSAMPA || r.opts.Phones == "")
	for i, token := range tokens {
		inside := i < len(tokens)-1 && r.opts.Format == ""
		switch {
		case isMarker(token) && !strings.ContainsAny(token, ",|") || len(tokens) == 1 && len(token) == 1:
		case inside && isSeparator(token) && isWordLike(tokens[0]) && isProse(tokens[0]):
			return errNoPhone(tokens[0])
		case n.alphabet == phone.ARPAbet && token == "or",
			english && (isSeparator(token) || strings.ContainsFunc(token, isSign)),
			inside && (token == "/" || token == ";" || strings.HasSuffix(token, ",") || token == "|" && !strings.Contains(word, " ")),
			n.alphabet == phone.IPA && r.opts.Format == "" && len(token) > 1 && (strings.ContainsAny(token[1:], ",;/{}") || strings.Contains(strings.Trim(token, "|"), "|")):
			return errSign(token)
		}
	}
	return nil
}

func errSign(text string) error {
	return fmt.Errorf("%.40q holds a sign that is no phone: put only spaces between phones, and give each pronunciation its own line", text)
}
