package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// addTranscription adds the one or more pronunciations that a cell or the rest of a line holds.
func (r *reader) addTranscription(word, text string, n *notation, p *lexicon.Pronunciation) error {
	if isSlashed(text) || n.unspaced {
		return r.addAlternatives(word, text, n, p, true)
	}
	if err := r.setSpaced(word, text, n, p); err != nil {
		// In these alphabets a comma is no phone, so it parts pronunciations unless the word has one too.
		if (n.alphabet == phone.IPA || n.alphabet == phone.ARPAbet) && strings.Contains(text, ", ") && !strings.Contains(text, "#") && !strings.Contains(word, ",") {
			return r.addAlternatives(word, text, n, p, false)
		}
		return err
	}
	return r.add(word, p)
}

// addAlternatives reads "/a/, /b/" or "a, b". It adds none of them unless all are good.
func (r *reader) addAlternatives(word, text string, n *notation, p *lexicon.Pronunciation, enclosed bool) error {
	set := func(text string, p *lexicon.Pronunciation) error {
		if enclosed {
			return r.setEnclosed(word, text, n, p)
		}
		return r.setSpaced(word, text, n, p)
	}
	first, rest := cutAlternative(text)
	for check := rest; check != ""; {
		var other string
		other, check = cutAlternative(check)
		if err := set(other, new(lexicon.Pronunciation)); err != nil {
			return err
		}
	}
	for {
		if err := set(first, p); err != nil {
			return err
		}
		if err := r.add(word, p); err != nil || rest == "" {
			return err
		}
		first, rest = cutAlternative(rest)
	}
}

func cutAlternative(text string) (first, rest string) {
	for i := 1; i < len(text); i++ {
		c := text[i]
		if c > ';' {
			continue
		}
		switch next := text[min(i+1, len(text)-1)]; {
		case (c == ',' || c == ';') && (next == ' ' || next == '/' || next == '[' || i == len(text)-1):
			return trim(text[:i]), trim(text[i+1:])
		case c == ' ' && text[i-1] == '/' && next == '/':
			return text[:i], text[i+1:]
		}
	}
	return text, ""
}

func (r *reader) setEnclosed(word, text string, n *notation, p *lexicon.Pronunciation) error {
	if isSlashed(text) {
		text = text[1 : len(text)-1]
	}
	if n.unspaced || n.alphabet == phone.IPA {
		// Splitting passes over a slash, and takes a bar for a pause, which a single word has no room for.
		if n.alphabet == phone.IPA && r.opts.Format == "" && (strings.IndexByte(text, '/') >= 0 && strings.Contains(strings.Trim(text, "/"), "/") ||
			strings.IndexByte(text, '|') >= 0 && !strings.Contains(word, " ")) {
			return errSign(text)
		}
		return r.setUnspaced(text, n.alphabet, p)
	}
	return r.setSpaced(word, text, n, p)
}

func errFarTooLong(text string) error {
	return fmt.Errorf("%.20q… is far over the limit of %d phones", text, lexicon.MaxPhones)
}

var errMixed = errors.New("the file mixes IPA and ARPAbet: import the two apart")

// setUnspaced splits a transcription into r.phones and p.Syllables.
func (r *reader) setUnspaced(text string, alphabet phone.Alphabet, p *lexicon.Pronunciation) error {
	if len(text) > MaxLineBytes {
		return errFarTooLong(text)
	}
	if p.Syllables = nil; alphabet == phone.IPA && r.splitByMoves(text) {
		return nil
	}
	if alphabet == phone.IPA && hasStressDigit(text) {
		if _, seen := r.symbols.scan(nil, text); seen&traitARPAbet != 0 {
			return errMixed
		}
	}
	spaced, syllables, err := r.splitter.Split(alphabet, text)
	if err != nil {
		return withEncodingHint(err, text)
	}
	r.phones, _ = r.symbols.scan(r.phones[:0], string(spaced))
	p.Syllables = syllables
	return nil
}

func hasStressDigit(text string) bool {
	for i := range len(text) {
		if text[i]-'0' <= 2 {
			return true
		}
	}
	return false
}

func (r *reader) setPhones(phones []string) {
	r.phones = r.phones[:0]
	for _, text := range phones {
		r.phones = append(r.phones, r.symbols.number(text))
	}
}

// setSpaced reads phones that stand apart into r.phones, and syllable dots and a trailing comment into p.
func (r *reader) setSpaced(word, text string, n *notation, p *lexicon.Pronunciation) error {
	if len(text) > MaxLineBytes {
		return errFarTooLong(text)
	}
	var seen traits
	r.phones, seen = r.symbols.scan(r.phones[:0], text)
	p.Syllables = nil
	if len(r.phones) == 1 && n.alphabet == phone.IPA && letterCount(text) >= 4 && !r.symbols.used(text) && !isMarker(text) {
		return r.setEnclosed(word, text, n, p) // one transcription typed by hand among spaced ones
	}
	if n.alphabet == phone.ARPAbet && seen&(traitIPA|traitHash) == traitIPA || n.alphabet == phone.IPA && seen&(traitARPAbet|traitHash) == traitARPAbet {
		return errMixed
	}
	if seen&^(traitIPA|traitARPAbet) == 0 {
		return nil
	}
	if seen&^traitIPA == traitMark && (n.alphabet == phone.IPA || n.alphabet == phone.Espeak || n.alphabet == phone.Kokoro) {
		var ok bool
		if r.phones, ok = r.symbols.joinStress(r.phones, n.alphabet); ok {
			return nil
		}
		r.phones, _ = r.symbols.scan(r.phones[:0], text)
	}
	tokens := r.tokens[:0]
	if seen&traitBlank != 0 {
		tokens = strings.FieldsFunc(text, isSpace)
	} else {
		for _, number := range r.phones {
			tokens = append(tokens, r.symbols.list[number].text)
		}
	}
	r.tokens = tokens
	if at := commentStart(tokens, n); at > 0 {
		if comment := trim(strings.TrimLeft(strings.Join(tokens[at:], " "), "#")); comment != "" {
			setAttribute(p, attributeComment, comment)
		}
		tokens = tokens[:at]
	}
	if seen&traitProse != 0 && n.alphabet == phone.ARPAbet && r.opts.Format == "" {
		if at := slices.IndexFunc(tokens, isProse); at >= 0 && (strings.ContainsFunc(tokens[at], unicode.IsLower) || len(tokens) > 1 && isWordLike(tokens[at])) {
			return errNoPhone(tokens[at])
		}
	}
	if seen&traitSign != 0 {
		if err := r.checkSigns(word, tokens, n); err != nil {
			return err
		}
	}
	tokens, p.Syllables = phone.Group(n.alphabet, tokens)
	r.setPhones(tokens)
	return nil
}

// commentStart finds the # that opens a remark. Outside ARPAbet, # may be a phone, so words must follow it.
func commentStart(tokens []string, n *notation) int {
	at := slices.IndexFunc(tokens, func(token string) bool { return token[0] == '#' })
	if at > 0 && (n.alphabet == phone.ARPAbet || slices.ContainsFunc(tokens[at:], isProse)) {
		return at
	}
	return -1
}

// convertPhones converts r.phones to the dictionary's alphabet.
func (r *reader) convertPhones(from phone.Alphabet, p *lexicon.Pronunciation) error {
	phones := r.symbols.texts(r.phones)
	converted, err := phone.Convert(phones, from, r.Alphabet)
	if len(converted) != len(phones) {
		p.Syllables = nil
	}
	r.setPhones(converted)
	return err
}
