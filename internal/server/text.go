package server

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/lexd-project/lexd/fallback"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/text"
)

// heldBack is how much of an answer waits, so that an early failure can still be sent as an error.
const heldBack = 256 << 10

type textRequest struct {
	Text   *string `json:"text"`
	SSML   bool    `json:"ssml"`
	Inline bool    `json:"inline"`
	manner
}

// textRequest takes JSON or the text itself. Where the Content-Type says neither, a brace means JSON.
func (x *exchange) textRequest() (textRequest, error) {
	const shape = `{"text": "Hello there."}, or the text itself as text/plain`
	mediaType, _ := x.contentType()
	request := textRequest{SSML: x.flag("ssml") || mediaType == "application/ssml+xml", Inline: x.flag("inline"), manner: x.manner()}
	data, err := x.readAll()
	if err != nil {
		return request, err
	}
	if mediaType != "application/json" && (strings.HasPrefix(mediaType, "text/") || !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{"))) {
		request.Text = new(string(data))
	} else if err = decodeJSON(data, &request, shape); err == nil && request.Text == nil {
		err = invalid("the body has no text; send %s", shape)
	}
	return request, err
}

func (s *Server) readText(x *exchange) error {
	request, err := x.textRequest()
	if err != nil {
		return err
	}
	lex, err := x.view(s.lexicon, request.manner, 1)
	if err != nil {
		return err
	}
	read := func(lex *lexicon.Lexicon, emit func(text.Passage) error) error {
		return text.Stream(lex, strings.NewReader(*request.Text), text.Options{SSML: request.SSML, Stored: true, Reuse: true}, func(p text.Passage) error {
			return cmp.Or(x.request.Context().Err(), emit(p))
		})
	}
	answer := textAnswer{x: x, output: []byte(`{"tokens":[`)}
	// A fault late in the markup must be found before the answer begins.
	if request.SSML {
		answer.beforeSending = func() error {
			return read(lex.With(lexicon.Options{Fallback: fallback.None}), func(text.Passage) error { return nil })
		}
	}
	write, end := answer.writeTokens, "]}\n"
	if request.Inline {
		lines := text.NewLineWriter(&answer, cmp.Or(lex.Options().Alphabet, lex.Alphabet()))
		answer.output, write, end = []byte(`{"inline":"`), lines.Write, "\"}\n"
	}
	err = read(lex, func(p text.Passage) error {
		var counts sourceCounts
		for i := range p.Tokens {
			if !p.Tokens[i].Punctuation {
				counts[p.Tokens[i].Source]++
			}
		}
		s.metrics.countWords(&counts)
		return write(p)
	})
	if err != nil {
		return err
	}
	return x.sendJSON(append(answer.output, end...), true)
}

// textAnswer streams one JSON array of tokens, or one JSON string.
type textAnswer struct {
	x             *exchange
	output        []byte
	begun         bool
	beforeSending func() error
}

func (a *textAnswer) writeTokens(p text.Passage) error {
	for i := range p.Tokens {
		if a.begun {
			a.output = append(a.output, ',')
		}
		a.output, a.begun = quick.AppendToken(a.output, &p.Tokens[i]), true
	}
	return a.sendSome()
}

// Write takes whole lines of phones. It holds the last line break back, so that the string has none at its end.
func (a *textAnswer) Write(lines []byte) (int, error) {
	if len(lines) == 0 {
		return 0, nil
	}
	if a.begun {
		a.output = append(a.output, `\n`...)
	}
	var piece []byte
	piece, a.begun = bytes.CutSuffix(lines, []byte("\n"))
	quoted, err := json.Marshal(string(piece), encoding)
	if err != nil {
		return 0, err
	}
	a.output = append(a.output, quoted[1:len(quoted)-1]...)
	return len(lines), a.sendSome()
}

func (a *textAnswer) sendSome() error {
	if len(a.output) < heldBack {
		return nil
	}
	if a.x.status == 0 && a.beforeSending != nil {
		if err := a.beforeSending(); err != nil {
			return err
		}
	}
	err := a.x.sendJSON(a.output, false)
	a.output = a.output[:0]
	return err
}
