package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// misaki is one JSON object. A word has its phones, or an object of them by part of speech, where null means
// that it is spelled.
func misaki() *codec {
	return &codec{
		name: "misaki", description: "misaki's JSON, for Kokoro", otherNames: []string{"kokoro"},
		read:  readMisaki,
		begin: func(w *writer) { w.put("{") }, write: writeMisaki, end: func(w *writer) { w.put("\n}\n") },
		keeps: keepsPhrases | keepsTags | keepsSpelled,
		alphabet: func(opts WriteOptions) (phone.Alphabet, error) {
			if opts.To != "" && opts.To != phone.Kokoro {
				return "", fmt.Errorf("misaki takes only the kokoro alphabet, not %s", opts.To)
			}
			return phone.Kokoro, nil
		},
	}
}

const defaultTag = "DEFAULT"

type misakiReader struct {
	*reader
	notation
	decoder *json.Decoder
	lines   *lineCounter
}

func readMisaki(r *reader) error {
	m := &misakiReader{reader: r, notation: misakiNotation(r.head, r.opts.Phones), lines: &lineCounter{source: r.text}}
	m.decoder = json.NewDecoder(m.lines)
	if m.unspaced {
		r.Alphabet = m.alphabet
	}
	err := m.readObject()
	var syntax *json.SyntaxError
	if errors.As(err, &syntax) {
		m.line = m.lines.at(m.decoder.InputOffset())
		return fmt.Errorf("bad JSON: %w", err)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) && !errors.As(err, new(sourceError)) {
		return errors.New("the file ends before its JSON does")
	}
	return err
}

// misakiNotation lets the same shape of file hold spaced phones, or ordinary IPA, which Kokoro's alphabet would garble.
func misakiNotation(head string, given phone.Alphabet) notation {
	var values []string
	for decoder := json.NewDecoder(strings.NewReader(head)); len(values) < 1000; {
		start := decoder.InputOffset()
		t, err := decoder.Token()
		if err != nil {
			break
		}
		if value, isText := t.(string); isText && strings.HasPrefix(trim(head[start:decoder.InputOffset()]), ":") {
			values = append(values, value)
		}
	}
	spaced, ordinary := 0, 0
	for _, value := range values {
		spaced += count(strings.Contains(value, " "))
		ordinary += count(slices.ContainsFunc([]string{"oʊ", "aɪ", "eɪ", "aʊ", "/"}, func(s string) bool { return strings.Contains(value, s) }))
	}
	switch {
	case 2*spaced > len(values):
		return notationOf(values, given)
	case 20*ordinary > len(values):
		return notation{alphabet: cmp.Or(given, phone.IPA), unspaced: true}
	}
	return notation{alphabet: cmp.Or(given, phone.Kokoro), unspaced: true}
}

func (m *misakiReader) next() (json.Token, error) {
	t, err := m.decoder.Token()
	m.line = m.lines.at(m.decoder.InputOffset())
	return t, err
}

func (m *misakiReader) readObject() error {
	if t, err := m.next(); err != nil || t != json.Delim('{') {
		return cmp.Or(err, errors.New("a misaki file is one JSON object"))
	}
	if err := m.eachMember(func(word string, value json.Token) error {
		if value != json.Delim('{') {
			return m.addValue(word, "", value, 1)
		}
		members := 0
		err := m.eachMember(func(tag string, value json.Token) error {
			members++
			return m.addValue(word, tag, value, 2)
		})
		if err == nil && members == 0 {
			return m.report(errNoPhones(word))
		}
		return err
	}); err != nil {
		return err
	}
	if _, err := m.next(); !errors.Is(err, io.EOF) {
		return cmp.Or(err, errors.New("more follows the file's one JSON object"))
	}
	return nil
}

// eachMember reads to the end of an object that has been opened.
func (m *misakiReader) eachMember(visit func(name string, value json.Token) error) error {
	for {
		key, err := m.next()
		name, isName := key.(string)
		if !isName {
			return err
		}
		value, err := m.next()
		if err == nil {
			err = visit(name, value)
		}
		if err != nil {
			return err
		}
	}
}

func (m *misakiReader) addValue(word, tag string, value json.Token, depth int) error {
	p := lexicon.Pronunciation{Tag: tag, Spelled: value == nil}
	if tag == defaultTag {
		p.Tag = ""
	}
	text, isText := value.(string)
	if !isText && value != nil {
		if err := m.skip(value, depth); err != nil {
			return err
		}
		return m.report(fmt.Errorf("%.40q must have a string of phones, null, or an object of those by part of speech", word))
	}
	before := m.Pronunciations
	var err error
	switch m.phones = m.phones[:0]; {
	case m.unspaced:
		err = m.setUnspaced(text, m.alphabet, &p)
	case len(text) > MaxLineBytes:
		err = fmt.Errorf("%.40q is far over the limit of %d phones", word, lexicon.MaxPhones)
	default:
		err = m.setSpaced(text, &m.notation, &p)
	}
	if err == nil {
		err = m.add(word, &p)
	}
	if tag == defaultTag && m.Pronunciations > before {
		word, _ = m.cleanWord(word)
		m.moveLastToFront(word)
	}
	return m.report(err)
}

// skip reads past a value whose first token has been read at some depth.
func (m *misakiReader) skip(t json.Token, outside int) (err error) {
	for depth := outside; err == nil; t, err = m.next() {
		switch t {
		case json.Delim('{'), json.Delim('['):
			if depth++; depth > MaxDepth {
				return errTooDeep
			}
		case json.Delim('}'), json.Delim(']'):
			depth--
		}
		if depth == outside {
			return nil
		}
	}
	return err
}

// lineCounter turns a rising offset in a stream into a line number.
type lineCounter struct {
	source io.Reader
	// unseen holds the bytes from offset on that have been read.
	unseen []byte
	offset int64
	breaks int
}

func (c *lineCounter) Read(p []byte) (int, error) {
	n, err := c.source.Read(p)
	c.unseen = append(c.unseen, p[:n]...)
	return n, err
}

func (c *lineCounter) at(offset int64) int {
	passed := c.unseen[:min(max(offset-c.offset, 0), int64(len(c.unseen)))]
	c.unseen, c.offset, c.breaks = c.unseen[len(passed):], c.offset+int64(len(passed)), c.breaks+bytes.Count(passed, []byte{'\n'})
	return c.breaks + 1
}

func writeMisaki(w *writer, e lexicon.Entry) {
	value := func(p lexicon.Pronunciation) string {
		if len(p.Phones) == 0 {
			return "null"
		}
		return marshalJSON(strings.Join(p.Phones, ""))
	}
	// misaki demands a default: the first pronunciation without a tag, or else the first.
	usual := max(0, slices.IndexFunc(e.Pronunciations, func(p lexicon.Pronunciation) bool { return p.Tag == "" }))
	text, tags := value(e.Pronunciations[usual]), []string{"", defaultTag}
	members := ""
	for i, p := range e.Pronunciations {
		if p.Spelled && len(p.Phones) > 0 {
			w.lose(lostSpelled, e.Word)
		}
		if !slices.Contains(tags, p.Tag) {
			tags, members = append(tags, p.Tag), members+", "+marshalJSON(p.Tag)+": "+value(p)
		} else if i != usual {
			w.lose(lostVariant, e.Word)
		}
	}
	if members != "" || text == "null" {
		text = `{"` + defaultTag + `": ` + text + members + "}"
	}
	if w.written++; w.written > 1 {
		w.put(",")
	}
	w.put("\n  ", marshalJSON(e.Word), ": ", text)
}
