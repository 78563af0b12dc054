package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/lexd-project/lexd/phone"
)

func mayBeComment(line string) bool {
	return line != "" && (line[0] == '#' || line[0] == ';' || strings.HasPrefix(line, "//"))
}

func isCommentSign(field string) bool { return field == "#" || field == ";" || field == "//" }

// isComment tells a remark from an entry such as "#HASH-MARK  HH AE1 SH", by whether phones follow the first field.
func (r *reader) isComment(line string, n *notation) bool {
	if !mayBeComment(line) {
		return false
	}
	first, rest := cutField(line)
	tabbed := strings.Contains(line, "\t")
	if rest == "" || !tabbed && (strings.HasPrefix(line, ";;") || strings.HasPrefix(line, "##")) {
		return true
	}
	if tabbed {
		_, rest, _ = strings.Cut(line, "\t")
	}
	// After a lone sign, only known phones make an entry; after a word, anything but prose does.
	lone := isCommentSign(first) && (!tabbed || line[len(first)] != '\t')
	if lone && (tabbed || !strings.Contains(rest, " ")) {
		return true
	}
	rest, _, _ = strings.Cut(rest, " #")
	for token := range strings.FieldsSeq(rest) {
		known := n.uses[token] > 0 && !isProse(token) || r.symbols.used(token) || isARPAbet(token)
		if !known && (lone || isProse(token) && !isNumber(token) && (!n.unspaced || !tabbed)) {
			return true
		}
	}
	return false
}

// mostTitles is the most lines that may stand above the entries.
const mostTitles = 8

// isTitle says whether text that stands in the place of phones is prose.
func isTitle(text string) bool {
	return !strings.ContainsFunc(text, isIPA) && slices.ContainsFunc(strings.Fields(text), isProse)
}

// takeTitle notes a line as a title if it can be one, in a format whose entries are unmistakable.
func (r *reader) takeTitle(line string) bool {
	_, rest := cutField(line)
	isTitle := r.room == MaxPronunciations && len(r.Titles) < mostTitles && isTitle(cmp.Or(rest, line)) && !strings.ContainsAny(line, `\()`)
	if isTitle {
		r.Titles = append(r.Titles, line)
	}
	return isTitle
}

// titleCount says how many of a file's first lines are a title or a header. A line counts when words that
// the rest of the file lacks stand where its phones should, or when it is a lone word that is set apart.
func titleCount(lines []sampleLine, transcriptions []string, n notation, delimited func(line string) bool) int {
	count := 0
	for i, text := range transcriptions[:max(0, min(mostTitles, len(lines)-1))] {
		tokens := strings.Fields(text)
		switch {
		case len(tokens) == 0 && lines[i+1].number == lines[i].number+1 && !strings.Contains(trim(lines[i].text), " "):
			continue // a title only if another one follows
		case len(tokens) == 0:
		case strings.ContainsFunc(text, isIPA) || !slices.ContainsFunc(tokens, func(t string) bool { return isProse(t) && n.uses[t] <= 2 }):
			return count
		case n.unspaced && delimited(lines[i].text) && (n.alphabet != phone.IPA || !strings.ContainsFunc(text, unicode.IsUpper)):
			return count
		case !n.unspaced && len(tokens) > 2 && (isARPAbet(tokens[len(tokens)-1]) && isARPAbet(tokens[len(tokens)-2]) || slices.Contains(tokens, "#")):
			return count // an entry with a remark, or a phrase that lacks its tab
		}
		count = i + 1
	}
	if count == len(lines)-1 && slices.ContainsFunc(strings.Fields(transcriptions[count]), isProse) && !n.unspaced {
		return 0 // it is all prose
	}
	return count
}
