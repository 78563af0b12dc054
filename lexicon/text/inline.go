package text

import (
	"io"
	"strings"

	"github.com/lexd-project/lexd/phone"
)

// Inline joins tokens into the phone string that an engine takes, with their punctuation and line breaks.
// The alphabet is that of the tokens. Where it keeps phones apart, as ARPAbet does, two spaces keep words apart.
// A token that could not be read stands in braces.
func Inline(tokens []Token, alphabet phone.Alphabet) string {
	var b strings.Builder
	w := NewLineWriter(&b, alphabet)
	if len(tokens) > 0 {
		w.lines = tokens[0].Line - 1
	}
	_ = w.Write(Passage{Tokens: tokens}) // a Builder does not fail
	return b.String()
}

// LineWriter writes a stream as [Inline] does, one line for each line of the input.
type LineWriter struct {
	output   io.Writer
	alphabet phone.Alphabet
	spaced   bool
	buffer   []byte

	lines        int  // written whole
	begun, apart bool // the line has text; the next token needs a space
	afterWord    bool
}

// NewLineWriter writes tokens whose phones are in this alphabet.
func NewLineWriter(output io.Writer, alphabet phone.Alphabet) *LineWriter {
	return &LineWriter{output: output, alphabet: alphabet, spaced: strings.Contains(phone.Join(alphabet, []string{"p", "t"}), " ")}
}

// Write takes the passages of a stream in their order.
func (w *LineWriter) Write(p Passage) error {
	w.buffer = w.buffer[:0]
	for i := range p.Tokens {
		t := &p.Tokens[i]
		w.endLines(t.Line - 1)
		w.apart = w.apart || !t.Joined
		switch {
		case t.Punctuation && (strings.Trim(t.Text, "_*") == "" || joinsWords(p.Tokens, i)):
		case t.Punctuation:
			w.write(t.Text, false)
		case t.Error != "":
			w.write("{"+strings.ToValidUTF8(strings.ReplaceAll(t.Text, "\x00", "\ufffd"), "\ufffd")+"}", true)
		default:
			for word := range t.Words() {
				w.write("", true)
				w.buffer = phone.AppendJoined(w.buffer, w.alphabet, word)
			}
		}
	}
	w.endLines(p.Lines)
	_, err := w.output.Write(w.buffer)
	return err
}

// joinsWords is true of the marks in "red-headed" and "and/or", which are no pause.
func joinsWords(tokens []Token, i int) bool {
	return (tokens[i].Text == "-" || tokens[i].Text == "/") &&
		i > 0 && tokens[i].Joined && !tokens[i-1].Punctuation && i+1 < len(tokens) && tokens[i+1].Joined && !tokens[i+1].Punctuation
}

func (w *LineWriter) write(text string, isWord bool) {
	switch apart := w.apart || isWord && w.afterWord; {
	case !w.begun:
	case apart && w.spaced:
		w.buffer = append(w.buffer, "  "...)
	case apart || w.spaced:
		w.buffer = append(w.buffer, ' ')
	}
	w.buffer = append(w.buffer, text...)
	w.begun, w.apart, w.afterWord = true, false, isWord
}

func (w *LineWriter) endLines(count int) {
	for ; w.lines < count; w.lines++ {
		w.buffer, w.begun = append(w.buffer, '\n'), false
	}
}
