package text

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// result is the memory of a document's tokens.
type result struct {
	tokens []Token
	phones []string
}

// tokens makes the result. All its phones are slices of one string and one list.
func (r *reader) tokens(text string, into *result) []Token {
	if r.english && r.alphabet != "" {
		r.fitToNeighbours(text)
	}
	all := r.convert()
	count := strings.Count(all, " ") + 9*len(r.parts)/8 // near enough: a few parts share their phones
	if into.tokens == nil {
		into.phones, into.tokens = make([]string, 0, count), make([]Token, len(r.items))
	}
	phones, tokens := slices.Grow(into.phones[:0], count), slices.Grow(into.tokens[:0], len(r.items))[:len(r.items)]
	for i := range r.items {
		it, t := &r.items[i], &tokens[i]
		t.Text, t.Start, t.End, t.Spoken = text[it.start:it.end], it.start, it.end, it.spoken
		t.WordLengths = nil
		if it.written != "" {
			t.Text = it.written
		}
		t.Text = oneLine(t.Text)
		t.Joined, t.Punctuation = i > 0 && r.items[i-1].end == it.start, it.first == it.last
		parts, first := r.parts[it.first:it.last], len(phones)
		t.Source, t.Confidence, t.Error = summarise(parts, it.source)
		for n := 0; n < len(parts) && t.Error == ""; n++ {
			before := len(phones)
			phones = appendFields(phones, all[parts[n].start:parts[n].end])
			if len(parts) > 1 {
				t.WordLengths = append(t.WordLengths, len(phones)-before)
			}
		}
		t.Phones = phones[first:len(phones):len(phones)]
	}
	into.tokens, into.phones = tokens, phones
	return tokens
}

func appendFields(fields []string, spaced string) []string {
	start := 0
	for i := range len(spaced) {
		if spaced[i] == ' ' {
			fields, start = append(fields, spaced[start:i]), i+1
		}
	}
	return append(fields, spaced[start:])
}

// summarise gives a token the source of its least certain part, unless a rule has named one.
func summarise(parts []part, named lexicon.Source) (source lexicon.Source, confidence float32, fault string) {
	confidence = 1
	for i := range parts {
		p := &parts[i]
		if p.fault != nil {
			return lexicon.None, 0, p.fault.Error()
		}
		if confidence *= p.confidence; source == lexicon.None || source == lexicon.Dictionary || p.source == lexicon.Guess {
			source = p.source
		}
	}
	return cmp.Or(named, source), confidence, ""
}

// convert puts every part into the output's alphabet, and returns the text that they then point into.
func (r *reader) convert() string {
	if r.output == r.alphabet {
		return string(r.phones)
	}
	converter, err := phone.NewConverter(r.alphabet, r.output)
	if err != nil {
		r.err = err
		return string(r.phones)
	}
	r.converted = r.converted[:0]
	for i := range r.parts {
		p := &r.parts[i]
		phones, start := r.phones[p.start:p.end], len(r.converted)
		if p.isGiven {
			r.converted = append(r.converted, phones...)
		} else if converted, err := converter.Append(r.converted, phones); err == nil {
			r.converted = converted
		} else if p.fault == nil {
			p.fault = err
		}
		p.start, p.end = start, len(r.converted)
	}
	return string(r.converted)
}
