package text

import (
	"cmp"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/lexd-project/lexd/fallback"
	"github.com/lexd-project/lexd/lexicon"
)

// recentWords remembers lookups within one document, misses too. A slot holds the last word that hashed to it.
type recentWords struct {
	slots [1024]recentWord
	used  []*recentWord
}

type recentWord struct {
	word       string
	start, end int
	source     lexicon.Source
}

func (w *recentWords) forget() {
	for _, slot := range w.used {
		*slot = recentWord{}
	}
	w.used = w.used[:0]
}

// lookUp finds a stored word. It adds the phones to the arena, but no part.
func (r *reader) lookUp(word string) (part, bool) {
	if word == "" {
		return part{}, false
	}
	slot := &r.recent.slots[xxhash.Sum64String(word)%uint64(len(r.recent.slots))]
	if slot.word != word {
		if slot.word == "" {
			r.recent.used = append(r.recent.used, slot)
		}
		*slot = recentWord{word: word}
		if phones, source, err := r.dictionary.Append(r.phones, word); r.note(err) && source != lexicon.None {
			slot.start, slot.end, slot.source, r.phones = len(r.phones), len(phones), source, phones
		}
	}
	return part{start: slot.start, end: slot.end, source: slot.source, confidence: 1}, slot.source != lexicon.None
}

// pronounce looks a word up, or else leaves it to be guessed.
func (r *reader) pronounce(word string) part {
	if p, ok := r.lookUp(word); ok {
		return p
	}
	return r.leave(word)
}

func (r *reader) leave(word string) part {
	if len(word) > longestEntry {
		return part{fault: lexicon.ValidateWord(word)}
	}
	r.unknown = append(r.unknown, word)
	return part{unknown: len(r.unknown)}
}

// guesses carries a stream's guesses from passage to passage, since a text's names keep coming back.
// It starts afresh when it is full, and when the lexicon changes.
type guesses struct {
	version uint64
	answers map[string]guessed
}

type guessed struct {
	phones     string
	source     lexicon.Source
	confidence float32
	fault      error
}

const mostGuessesKept = 8192

// guess answers all the words that were left, in one batch.
func (r *reader) guess(remembered *guesses) {
	if len(r.unknown) == 0 {
		return
	}
	if version := r.guesser.Version(); remembered.answers == nil || remembered.version != version || len(remembered.answers) > mostGuessesKept {
		*remembered = guesses{version, map[string]guessed{}}
	}
	var words []string
	for _, word := range r.unknown {
		if _, ok := remembered.answers[word]; !ok {
			remembered.answers[word], words = guessed{}, append(words, word)
		}
	}
	if !r.note(r.guesser.Fill(&r.batch, words)) {
		return
	}
	whyNone := errLetters
	if r.guesser.Options().Fallback == fallback.None {
		whyNone = lexicon.ErrNotFound
	}
	for i, word := range words {
		answer := r.batch.Answer(i, 0)
		g := guessed{string(answer.Phones), answer.Source, answer.Confidence, nil}
		if g.source == lexicon.None {
			g.fault = cmp.Or(r.batch.Err(i), whyNone)
		}
		remembered.answers[strings.Clone(word)] = g // the new key frees the passage
	}
	for i := range r.parts {
		if p := &r.parts[i]; p.unknown > 0 {
			g := remembered.answers[r.unknown[p.unknown-1]]
			p.start, r.phones = len(r.phones), append(r.phones, g.phones...)
			p.end, p.source, p.confidence, p.fault = len(r.phones), g.source, g.confidence, g.fault
		}
	}
}
