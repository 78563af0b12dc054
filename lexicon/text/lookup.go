package text

import (
	"cmp"
	"strings"

	"github.com/lexd-project/lexd/fallback"
	"github.com/lexd-project/lexd/lexicon"
)

// lookUp finds a stored word. It adds the phones to the arena, but no part.
func (r *reader) lookUp(word string) (part, bool) {
	start, source, isHomograph := len(r.phones), lexicon.None, false
	s := &r.memory.slots[slotOf(word)]
	if s.generation == r.memory.generation && string(s.text[:s.wordEnd]) == word {
		r.phones, source, isHomograph = append(r.phones, s.text[s.wordEnd:s.phonesEnd]...), s.source, s.isHomograph
	} else if phones, found, err := r.dictionary.Append(r.phones, word); r.note(err) {
		r.phones, source, isHomograph = phones, found, r.homographs.Knows(word)
		if n := len(word) + len(phones) - start; n <= len(s.text) {
			s.generation, s.wordEnd, s.phonesEnd, s.source = r.memory.generation, uint8(len(word)), uint8(n), source
			s.isHomograph = isHomograph
			copy(s.text[copy(s.text[:], word):], phones[start:])
		}
	}
	return part{start: start, end: len(r.phones), source: source, confidence: 1, isHomograph: isHomograph}, source != lexicon.None
}

// entry finds all that is stored for a word.
func (r *reader) entry(word string) (lexicon.Entry, bool) {
	entry, seen := r.memory.entries[word]
	if !seen && len(word) <= longestEntry {
		var err error
		if entry, err = r.dictionary.Lookup(word); !r.note(err) {
			entry = lexicon.Entry{}
		}
		if r.memory.entries == nil {
			r.memory.entries = map[string]lexicon.Entry{}
		}
		entry.Word = "" // it may point into the passage
		r.memory.entries[strings.Clone(word)] = entry
	}
	return entry, len(entry.Pronunciations) > 0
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

// guess answers all the words that were left, in one batch.
func (r *reader) guess() {
	if len(r.unknown) == 0 {
		return
	}
	if r.memory.guesses == nil {
		r.memory.guesses = map[string]guessed{}
	}
	answers := r.memory.guesses
	var words []string
	for _, word := range r.unknown {
		if _, ok := answers[word]; !ok {
			answers[word], words = guessed{}, append(words, word)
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
		answers[strings.Clone(word)] = g // the new key frees the passage
	}
	for i := range r.parts {
		if p := &r.parts[i]; p.unknown > 0 {
			g := answers[r.unknown[p.unknown-1]]
			p.start, r.phones = len(r.phones), append(r.phones, g.phones...)
			p.end, p.source, p.confidence, p.fault = len(r.phones), g.source, g.confidence, g.fault
		}
	}
}
