package text

import (
	"bufio"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/lexd-project/lexd/internal/runes"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

const (
	maxNesting = 64
	// maxSSMLPassage bounds what is held until a sentence, a paragraph or the document closes.
	maxSSMLPassage = 16 << 20
)

type ssmlError struct {
	line  int
	cause string
}

func (e *ssmlError) Error() string { return fmt.Sprintf("SSML, line %d: %s", e.line, e.cause) }
func (*ssmlError) Unwrap() error   { return lexicon.ErrInvalid }

// ssmlParser flattens SSML. encoding/xml expands no entity that a document declares, and fetches nothing.
type ssmlParser struct {
	flattener
	input *bufio.Reader
	raw   []byte // since done
	done  position
	// inputErr tells a failure to read from a fault in what was read.
	inputErr error

	depth     int
	open      mark
	openDepth int // of the element that made the open mark; zero when there is none
	content   strings.Builder
	muteDepth int // of an element whose text is not for speaking
}

// ReadByte keeps the raw text, for offsets. The decoder reads through it alone.
func (p *ssmlParser) ReadByte() (byte, error) {
	if len(p.raw) >= maxSSMLPassage {
		return 0, errors.New("over the limit of 16 MiB without the end of an <s>, a <p> or a <speak>")
	}
	b, err := p.input.ReadByte()
	if p.inputErr = err; err == nil {
		p.raw = append(p.raw, b)
	}
	return b, err
}

func (p *ssmlParser) Read([]byte) (int, error) { return 0, errors.ErrUnsupported }

func (p *ssmlParser) fault(format string, args ...any) error {
	return &ssmlError{p.done.after(string(p.raw)).lines + 1, fmt.Sprintf(format, args...)}
}

func streamSSML(lex *lexicon.Lexicon, input io.Reader, emit func(Passage) error) error {
	p := &ssmlParser{input: bufio.NewReader(input)}
	decoder := xml.NewDecoder(p)
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	memory := newMemory()
	defer memory.release()
	flush := func(lineEnds bool) error {
		raw := string(p.raw)
		tokens, err := read(lex, p.document(raw, p.done), memory, new(result))
		if err != nil {
			return err
		}
		p.flattener, p.raw, p.done = flattener{}, p.raw[:0], p.done.after(raw)
		if lineEnds {
			return emit(Passage{tokens, p.done.lines + 1})
		}
		return emit(Passage{tokens, p.done.lines})
	}
	for {
		start := int(decoder.InputOffset()) - p.done.offset
		token, err := decoder.Token()
		end := int(decoder.InputOffset()) - p.done.offset
		var syntax *xml.SyntaxError
		switch {
		case errors.As(err, &syntax):
			return &ssmlError{syntax.Line, syntax.Msg}
		case errors.Is(err, io.EOF):
			return flush(len(p.raw) > 0 && p.raw[len(p.raw)-1] != '\n')
		case err != nil && !errors.Is(err, p.inputErr):
			return p.fault("%v", err)
		case err != nil:
			return err
		}
		switch token := token.(type) {
		case xml.CharData:
			p.addText(string(token), start, end)
		case xml.StartElement:
			err = p.openElement(token, start, end)
		case xml.EndElement:
			p.closeElement(start)
			if isBlock(token.Name.Local) && p.openDepth == 0 {
				err = flush(p.depth == 0 && token.Name.Local == "speak")
			}
		}
		if err != nil {
			return err
		}
	}
}

func isBlock(name string) bool { return name == "speak" || name == "p" || name == "s" }

// addText follows the decoded text through the raw one, whose entities and line ends are longer.
func (p *ssmlParser) addText(text string, start, end int) {
	if p.muteDepth > 0 {
		return
	}
	if p.openDepth > 0 && p.open.kind == markAlias {
		p.content.WriteString(text)
		return
	}
	raw := string(p.raw[start:end])
	if data, ok := strings.CutPrefix(raw, "<![CDATA["); ok {
		p.add(strings.TrimSuffix(data, "]]>"), end-len(data), end-len("]]>"))
		return
	}
	for {
		plain, rest, found := strings.Cut(raw, "&")
		p.add(plain, start, start+len(plain))
		if !found {
			return
		}
		text = text[min(len(text), len(plain)-strings.Count(plain, "\r\n")):]
		_, size := utf8.DecodeRuneInString(text)
		_, raw, _ = strings.Cut(rest, ";")
		p.add(text[:size], start+len(plain), end-len(raw))
		text, start = text[size:], end-len(raw)
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}

func (p *ssmlParser) openElement(element xml.StartElement, start, end int) error {
	if p.depth++; p.depth > maxNesting {
		return p.fault("elements are nested deeper than the limit of %d levels", maxNesting)
	}
	if p.muteDepth > 0 {
		return nil
	}
	m, needed := mark{start: len(p.text), rawStart: end}, ""
	switch name := element.Name.Local; name {
	case "desc", "meta", "metadata", "lexicon":
		p.muteDepth = p.depth
		return nil
	case "speak", "p", "s":
		p.add("\n\n", start, start)
		return nil
	case "break":
		p.addBreak(element, start, end)
		return nil
	case "phoneme":
		m.kind, needed = markPhones, "ph"
		alphabet := strings.ToLower(attribute(element, "alphabet"))
		if strings.HasSuffix(alphabet, "arpabet") { // vendors write x-cmu-arpabet and cmu-arpabet
			alphabet = "arpabet"
		}
		var err error
		if m.alphabet, err = phone.ParseAlphabet(alphabet); err != nil {
			return p.fault("%v", err)
		}
	case "sub":
		m.kind, needed = markAlias, "alias"
	case "say-as":
		m.kind, m.format, needed = markSayAs, attribute(element, "format"), "interpret-as"
	case "w", "token":
		role := attribute(element, "role")
		m.kind, m.value = markTag, role[strings.LastIndexByte(role, ':')+1:]
	default:
		return nil
	}
	if needed != "" {
		if m.value = attribute(element, needed); m.value == "" {
			return p.fault("<%s> lacks its attribute %s", element.Name.Local, needed)
		}
	}
	// A pronunciation inside a <w> says more than its role does. Otherwise the outer element wins.
	if m.value != "" && (p.openDepth == 0 || p.open.kind == markTag) {
		p.open, p.openDepth = m, p.depth
		p.content.Reset()
	}
	return nil
}

// addBreak gives the engine a comma for a pause, where there is no punctuation already.
func (p *ssmlParser) addBreak(element xml.StartElement, start, end int) {
	last := runes.Last(strings.TrimRightFunc(string(p.text[max(0, len(p.text)-nearby):]), isSpace))
	if isWordRune(last) && attribute(element, "strength") != "none" && p.openDepth == 0 {
		p.add(",", start, end)
	}
	p.add(" ", end, end)
}

func (p *ssmlParser) closeElement(start int) {
	if p.depth == p.muteDepth {
		p.muteDepth = 0
	}
	if p.depth--; p.depth >= p.openDepth {
		return
	}
	m := p.open
	m.rawEnd, p.openDepth = start, 0
	content := string(p.text[m.start:])
	switch empty := strings.TrimFunc(content, isGap) == ""; {
	case m.kind == markAlias:
		m.written = strings.TrimSpace(p.content.String())
		p.add(m.value, m.rawStart, m.rawEnd)
	case m.kind == markPhones && empty:
		m.start = len(p.text)
		p.add(m.value, m.rawEnd, m.rawEnd)
	case empty:
		return
	}
	content = string(p.text[m.start:])
	m.end = m.start + len(strings.TrimRightFunc(content, isGap))
	if m.start += len(content) - len(strings.TrimLeftFunc(content, isGap)); m.start < m.end {
		p.marks = append(p.marks, m)
	}
}
