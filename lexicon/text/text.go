// Package text reads running text aloud: it cuts sentences into tokens and gives each its phones.
//
// Every letter and digit of the input lies in exactly one token. What cannot be read comes back with
// the source None and a reason; it is never dropped. With an English lexicon, numbers, dates, money,
// abbreviations and initialisms are read as a speaker would, and homographs are settled from context.
//
// The lexicon's view sets the fallback, the alphabet and the tag: see [lexicon.Lexicon.With].
// All functions are safe for many goroutines, and each call sees the edits made before it.
package text

import (
	"iter"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
)

// Options says how the input is written.
type Options struct {
	// SSML reads the input as an SSML document or fragment. Otherwise it is plain text, in which
	// [word](/phones/) gives a pronunciation in place, and [word](tag:VBD) a tag.
	SSML bool
	// Stored tells Stream that the input is all there, as a file is, so that a slow read is never taken for a pause.
	Stored bool
	// Reuse lets Stream overwrite a passage's tokens, and their lists of phones, once emit has returned.
	Reuse bool
}

// Token is a word, a phrase, an expression such as $5.50, or punctuation.
type Token struct {
	// Text is the token as written, without markup, and with each run of white space as one space.
	Text string `json:"text"`
	// Start and End are byte offsets in the input.
	Start int `json:"start"`
	End   int `json:"end"`
	// Line is the input line on which the token starts, from 1.
	Line int `json:"line"`
	// Phones is empty for punctuation, and for a token that could not be read.
	Phones []string       `json:"phones"`
	Source lexicon.Source `json:"source"`
	// Confidence is below 1 for a guess, and for a homograph that context settled.
	Confidence float32 `json:"confidence"`
	// Punctuation marks a token that is not spoken.
	Punctuation bool `json:"punctuation,omitempty"`
	// Joined says that no space stands between this token and the one before.
	Joined bool `json:"joined,omitempty"`
	// Spoken is the words that were read in place of Text, if any. A capital is the name of that letter.
	Spoken string `json:"spoken,omitempty"`
	// WordLengths holds the number of phones in each word, when there are several.
	WordLengths []int `json:"word_lengths,omitempty"`
	// Error says why a token that is not punctuation has no phones.
	Error string `json:"error,omitempty"`
}

// Words yields the phones of each word that the token is spoken as.
func (t *Token) Words() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		rest := t.Phones
		for _, length := range t.WordLengths {
			if !yield(rest[:length:length]) {
				return
			}
			rest = rest[length:]
		}
		if len(rest) > 0 {
			yield(rest)
		}
	}
}

// Read returns the tokens of a text. A token that cannot be read is no error: see Token.Error.
// Faulty SSML gives an error that wraps [lexicon.ErrInvalid].
func Read(lex *lexicon.Lexicon, text string, opts Options) ([]Token, error) {
	if !opts.SSML {
		memory := newMemory()
		defer memory.release()
		return read(lex, plainDocument(withLineFeeds(text), position{}), memory, new(result))
	}
	var tokens []Token
	err := streamSSML(lex, strings.NewReader(text), func(p Passage) error {
		tokens = append(tokens, p.Tokens...)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return tokens, nil
}
