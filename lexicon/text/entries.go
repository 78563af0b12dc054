package text

import (
	"strings"
	"unicode"

	"github.com/lexd-project/lexd/internal/runes"
	"github.com/lexd-project/lexd/lexicon"
)

const (
	// mostSegments bounds an entry such as mother-in-law, or a word in a script without spaces.
	mostSegments = 12
	longestEntry = 4 * lexicon.MaxWordLength // bytes
)

// longestEntry finds the longest stored word or phrase that starts here and ends with a segment.
// It returns at as the end when there is none.
func (r *reader) longestEntry(at int) (end int, word string, found part) {
	if r.fieldEnd < r.limit && r.fieldEnd-at <= longestEntry {
		if end, word, found = r.longestPhrase(at); end > at {
			return end, word, found
		}
		if end, word, found = r.brokenWord(at); end > at {
			return end, word, found
		}
	}
	for i := min(len(r.segmentEnds), mostSegments) - 1; i >= 0; i-- {
		if end = r.segmentEnds[i]; end-at > longestEntry || end-at > 1 && isComma(r.sentence[end-1]) {
			continue
		}
		if word = r.sentence[at:end]; !r.plain {
			word = visible(word)
		}
		if found, ok := r.lookUp(word); ok && (r.plain || r.takesMarks(word, end)) {
			return end, word, found
		}
	}
	return at, "", part{}
}

// isComma is true of the marks that end no entry, and so are never lost to one.
func isComma(c byte) bool { return c == ',' || c == ';' }

// takesMarks reports whether an entry may take the punctuation at its edges. Dictionaries list
// "in." and "(paren", which must not swallow a sentence's own marks.
func (r *reader) takesMarks(word string, end int) bool {
	first, last := runes.First(word), runes.Last(word)
	switch {
	case isApostrophe(last) && isWordRune(first):
		_, bare := r.lookUp(strings.TrimRightFunc(word, isApostrophe))
		return !bare || strings.HasSuffix(word, "in"+string(last)) || r.isOwn(word)
	case isApostrophe(first) && isWordRune(last):
		return !isApostrophe(runes.First(r.sentence[end:]))
	case isSilent(first) || last == '.' && r.english:
		return r.isOwn(word)
	}
	return true
}

// overrides reports whether the user's entry for a word, written so, wins over a rule's expression.
func (r *reader) overrides(word, written, expression string) bool {
	return written != "" && len(written) >= len(strings.TrimSuffix(expression, ".")) && r.isOwn(word)
}

func (r *reader) longestPhrase(at int) (end int, phrase string, found part) {
	count := 0
	if r.hasPhrases {
		count = r.dictionary.LongestPhrase(r.sentence[at:r.fieldEnd])
	}
	if count < 2 {
		return at, "", part{}
	}
	rest := r.sentence[r.fieldEnd:min(r.limit, at+longestEntry)]
	for ; count > 1; count-- {
		rest = strings.TrimLeftFunc(strings.TrimLeftFunc(rest, isSpace), func(c rune) bool { return !isSpace(c) })
	}
	// Shorter and shorter: a phrase ends where a word or a mark does.
	for end = min(r.limit, at+longestEntry) - len(rest); end > r.fieldEnd; end-- {
		last, next := runes.Last(r.sentence[:end]), runes.First(r.sentence[end:r.limit])
		if isSpace(last) || isGarbled(last) || isWordRune(last) && isWordRune(next) {
			continue
		}
		if isApostrophe(next) && unicode.IsLetter(runes.First(r.sentence[end+len(string(next)):r.limit])) {
			if ending, _ := r.leadingClitic(r.sentence[end:r.limit]); ending == "" {
				continue
			}
		}
		phrase = visible(oneLine(r.sentence[at:end]))
		if found, ok := r.lookUp(phrase); ok {
			return end, phrase, found
		}
	}
	return at, "", part{}
}

// brokenWord finds a word that the end of a line has cut at a hyphen, its own or the typesetter's.
func (r *reader) brokenWord(at int) (end int, word string, found part) {
	if last := r.sentence[r.fieldEnd-1]; last != '-' && last != "\u00ad"[1] {
		return at, "", part{}
	}
	field := r.sentence[at:r.fieldEnd]
	head := strings.TrimRight(field, "-\u00ad")
	after := strings.TrimLeft(r.sentence[r.fieldEnd:min(r.limit, r.fieldEnd+nearby)], " \t\r")
	if head == field || strings.HasSuffix(field, "--") || !unicode.IsLetter(runes.Last(head)) || !strings.HasPrefix(after, "\n") {
		return at, "", part{}
	}
	tail := wordAfter(after)
	if !unicode.IsLower(runes.First(tail)) {
		return at, "", part{}
	}
	end = r.fieldEnd + strings.Index(r.sentence[r.fieldEnd:], tail) + len(tail)
	for _, word := range [...]string{head + "-" + tail, head + tail} {
		if found, ok := r.lookUp(word); ok {
			return end, word, found
		}
	}
	return at, "", part{}
}
