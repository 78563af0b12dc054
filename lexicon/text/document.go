package text

import (
	"regexp"
	"strings"
	"sync"

	"github.com/lexd-project/lexd/phone"
)

// position is how far into the whole input a document starts.
type position struct{ offset, lines int }

func (p position) after(raw string) position {
	return position{p.offset + len(raw), p.lines + strings.Count(raw, "\n")}
}

// withLineFeeds turns each carriage return that ends a line by itself into a line feed. Offsets stay as they are.
func withLineFeeds(raw string) string {
	if strings.Count(raw, "\r") == strings.Count(raw, "\r\n") {
		return raw
	}
	return strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(raw)
}

// document is a part of the input with its markup taken out, so that rules see plain sentences.
type document struct {
	position
	raw, text string
	marks     []mark  // in order, and apart
	pieces    []piece // cover the text; none when it is raw itself
}

// piece says where text[start:end] came from. The lengths differ for an entity and an alias.
type piece struct{ start, end, rawStart, rawEnd int }

func (p piece) toRaw(at int) int {
	if at == p.end {
		return p.rawEnd
	}
	return min(p.rawStart+at-p.start, p.rawEnd)
}

type markKind uint8

const (
	markPhones markKind = iota
	markTag
	markAlias // the text holds the alias, and written what it stands for
	markSayAs
)

// mark is what markup says about text[start:end].
type mark struct {
	kind             markKind
	start, end       int
	rawStart, rawEnd int
	value            string // the phones, the tag or the interpretation
	format, written  string
	alphabet         phone.Alphabet
}

// flattener builds a document piece by piece.
type flattener struct {
	text   []byte
	marks  []mark
	pieces []piece
}

// add appends text that stands for raw[rawStart:rawEnd].
func (f *flattener) add(text string, rawStart, rawEnd int) {
	if text != "" {
		f.pieces = append(f.pieces, piece{len(f.text), len(f.text) + len(text), rawStart, rawEnd})
		f.text = append(f.text, text...)
	}
}

func (f *flattener) document(raw string, at position) *document {
	return &document{position: at, raw: raw, text: string(f.text), marks: f.marks, pieces: f.pieces}
}

// longestMarkup bounds [word](/phones/), so that a stream need not wait long for its end.
const longestMarkup = 4096

// terminalCode matches ECMA-48's control sequences, such as colours, and its commands, such as links, and a choice of character set.
const (
	escape       = '\x1b'
	terminalCode = `\x1b(?:\[[0-?]*[ -/]?[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\([0B])`
)

var inPlace = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\[([^\[\]]+)\]\((?:/([^/\[\]]+)/|tag:([^\s()\[\]]+))\)|` + terminalCode)
})

func plainDocument(raw string, at position) *document {
	if !strings.Contains(raw, "](") && strings.IndexByte(raw, escape) < 0 {
		return &document{position: at, raw: raw, text: raw}
	}
	var f flattener
	done := 0
	for _, m := range inPlace().FindAllStringSubmatchIndex(raw, -1) {
		if raw[m[0]] == escape {
			f.add(raw[done:m[0]], done, m[0])
			done = m[1]
			continue
		}
		word := strings.TrimFunc(raw[m[2]:m[3]], isGap)
		if word == "" || m[1]-m[0] > longestMarkup {
			continue
		}
		f.add(raw[done:m[0]], done, m[0])
		found := mark{start: len(f.text), end: len(f.text) + len(word), rawStart: m[0], rawEnd: m[1]}
		if m[4] >= 0 {
			found.kind, found.value = markPhones, raw[m[4]:m[5]]
		} else {
			found.kind, found.value = markTag, raw[m[6]:m[7]]
		}
		start := m[2] + strings.Index(raw[m[2]:m[3]], word)
		f.add(word, start, start+len(word))
		f.marks, done = append(f.marks, found), m[1]
	}
	f.add(raw[done:], done, len(raw))
	return f.document(raw, at)
}

// locate turns the tokens' offsets in the text into offsets and lines in the input.
func (d *document) locate(tokens []Token) {
	pieces, marks := d.pieces, d.marks
	line, lineEnd := d.lines, -1
	for i := range tokens {
		t := &tokens[i]
		start, end := t.Start, t.End
		if len(pieces) > 0 {
			for pieces[0].end <= t.Start {
				pieces = pieces[1:]
			}
			start = pieces[0].toRaw(t.Start)
			for pieces[0].end < t.End {
				pieces = pieces[1:]
			}
			end = pieces[0].toRaw(t.End)
		}
		for len(marks) > 0 && marks[0].end <= t.Start {
			marks = marks[1:]
		}
		if len(marks) > 0 && marks[0].start == t.Start {
			start = marks[0].rawStart
		}
		if len(marks) > 0 && marks[0].end == t.End {
			end = marks[0].rawEnd
		}
		for lineEnd < start {
			rest, _, _ := strings.Cut(d.raw[lineEnd+1:], "\n")
			line, lineEnd = line+1, lineEnd+1+len(rest)
		}
		t.Start, t.End, t.Line = d.offset+start, d.offset+end, line
	}
}
