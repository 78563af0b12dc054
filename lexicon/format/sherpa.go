package format

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lexd-project/lexd/phone"
)

// sherpa is sherpa-onnx's lexicon.txt: a word and a voice's tokens. Its reader lowers the case of
// words and keeps the first line of each.
func sherpa() *codec {
	return &codec{
		name: "sherpa-onnx", description: "sherpa-onnx's lexicon.txt", otherNames: []string{"sherpa"},
		read:  func(r *reader) error { return r.readPlain(dialect{}) },
		write: hold, end: endSherpa, alphabet: ifEnglish(phone.Kokoro),
	}
}

func endSherpa(w *writer) {
	winners := w.caseWinners()
	for _, e := range w.held {
		if isCommentSign(e.Word) {
			w.lose(lostSyntax, e.Word)
			continue
		}
		if winners[strings.ToLower(e.Word)] != e.Word {
			w.lose(lostTwin, e.Word)
			continue
		}
		for range e.Pronunciations[1:] {
			w.lose(lostVariant, e.Word)
		}
		tokens := e.Pronunciations[0].Phones
		if w.opts.To == phone.Kokoro || w.opts.To == phone.Espeak || w.opts.To == phone.IPA {
			// Kokoro's and Piper's voices have one token for each code point.
			tokens = strings.Split(norm.NFD.String(strings.Join(tokens, "")), "")
		}
		w.put(e.Word, " ")
		w.putPhones(tokens)
		w.put("\n")
	}
}
