package text

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/text/internal/spoken"
	"github.com/lexd-project/lexd/phone"
)

// addKnown adds a stored word, said as its context asks, and returns where it ends.
func (r *reader) addKnown(at, end int, word string, found part) int {
	if !r.english {
		r.add(at, end, found)
		return end
	}
	// The dictionary's "Nguyen's" must not hide the user's "Nguyen".
	if stem, _ := r.cutClitic(word); stem != "" && strings.HasPrefix(r.sentence[at:], stem) && !r.isOwn(word) && (r.isOwn(stem) || isCapitals(stem) && !isCapitals(word) && len(stem) > 1) {
		found, _ = r.lookUp(stem)
		if end, word = at+len(stem), stem; found == (part{}) {
			r.addUnknownEnglish(at, end, word)
			return end
		}
	}
	switch {
	case len(word) == 1 && r.isLetterName(at, end) && !r.isOwn(word), len(word) > 1 && word[0] <= 'Z' && r.isListedInitialism(at, end, word):
		r.addLetters(at, end, word)
		return end
	case r.tag != "":
	case r.homographs.Knows(word):
		found = r.chooseReading(at, end, word, found)
	case strings.EqualFold(word, "the"):
		found.isThe = true
	case strings.EqualFold(word, "used") && r.isHabit(at, end) && !r.isOwn(word):
		found = r.fromARPAbet("Y UW1 S T", found)
	}
	r.add(at, end, found)
	return end
}

func (r *reader) addUnknownEnglish(at, end int, word string) {
	if name := spoken.GreekLetter(word); name != "" {
		r.addExpression(at, spoken.Expression{Length: end - at, Words: name, Kind: spoken.Letters})
		return
	}
	if stem, ok := strings.CutSuffix(word, "s"); ok && len(stem) > 1 && isCapitals(stem) && r.alphabet != "" {
		if found, ok := r.lookUp(stem); ok {
			r.addKnown(at, end, stem, found)
		} else {
			r.addUnknownEnglish(at, end, stem)
		}
		r.parts[len(r.parts)-1].clitic = "s"
		return
	}
	if r.isUnlistedInitialism(at, end, word) {
		r.addLetters(at, end, word)
		return
	}
	r.add(at, end, r.leave(word))
}

func (r *reader) chooseReading(at, end int, word string, preferred part) part {
	entry, err := r.dictionary.Lookup(word)
	if !r.note(err) || r.owns(entry) {
		return preferred
	}
	tag, probability := r.homographs.Choose(r.sentence, at, end)
	reading, ok := entry.Tagged(tag)
	if !ok {
		return preferred
	}
	chosen := r.given(reading.Phones, lexicon.Dictionary)
	chosen.confidence = probability
	return chosen
}

func isAny(word string, list ...string) bool {
	return slices.ContainsFunc(list, func(s string) bool { return strings.EqualFold(s, word) })
}

// isHabit tells "she used to sing" from "it is used to cut".
func (r *reader) isHabit(at, end int) bool {
	return isAny(wordAfter(r.sentence[end:]), "to") &&
		isAny(wordBefore(r.sentence[:at]), "i", "you", "he", "she", "it", "we", "they", "there", "who", "that", "which",
			"never", "always", "get", "gets", "got", "getting", "am", "i'm", "i’m", "so")
}

// isLetterName tells the article "a", the pronoun "I" and the cry "O" from letters.
func (r *reader) isLetterName(at, end int) bool {
	letter, before, after := r.sentence[at], r.sentence[:at], r.sentence[end:]
	switch {
	case letter == 'I' || letter == 'O' || letter == 'i' || !unicode.IsLetter(rune(letter)):
		return false
	case letter|0x20 != 'a':
		return true
	case at < r.addressEnd || isWordRune(lastRune(before)) || isWordRune(firstRune(after)):
		return true
	case letter == 'a' && strings.HasPrefix(after, "-"):
		return false
	}
	next := wordAfter(strings.TrimLeft(after[:min(len(after), nearby)], " \t\r\n\"“‘_*([$£€"))
	if after == "" || strings.ContainsRune(".,;:!?)]/&+-", firstRune(after)) || isAny(next, "and", "or", "is", "was", "to", "of", "in") {
		return at > 0 || after != "" || letter == 'A'
	}
	previous := wordBefore(before)
	switch {
	case letter == 'a':
		return false
	case previous == "":
		return strings.ContainsRune("-&/", lastRune(before)) && !strings.HasSuffix(before, "--")
	case unicode.IsLower(firstRune(next)) || next == "":
		return true
	}
	return isAny(previous, "an", "the", "class", "division", "grade", "group", "plan", "serie", "series", "type", "vitamin", "appendix", "part", "model")
}

// fromARPAbet makes a part of phones that a rule supplies, like another part in all else.
// It returns the other if the alphabet is unknown.
func (r *reader) fromARPAbet(phones string, like part) part {
	to := r.alphabetOf(like)
	list, err := phone.Convert(strings.Fields(phones), phone.ARPAbet, to)
	if to == "" || err != nil {
		return like
	}
	if sample, ok := r.lookUp("one"); ok && to == phone.ARPAbet && r.alphabet == to && !bytes.ContainsRune(r.phones[sample.start:sample.end], '1') {
		for i := range list { // the dictionary marks no stress
			list[i], _ = phone.Stress(list[i])
		}
	}
	made := r.given(list, like.source)
	made.clitic, made.isGiven = like.clitic, like.isGiven
	return made
}

func (r *reader) alphabetOf(p part) phone.Alphabet {
	if p.isGiven {
		return r.output
	}
	return r.alphabet
}

// splitClitic splits "Bennet's" and "Bennet'll". The stem is empty for any other word.
func splitClitic(word string) (stem, clitic string) {
	i := strings.LastIndexFunc(word, isApostrophe)
	if i <= 0 {
		return "", ""
	}
	if clitic = strings.ToLower(strings.TrimLeftFunc(word[i:], isApostrophe)); !isAny(clitic, "s", "d", "ll", "re", "ve") {
		return "", ""
	}
	return word[:i], clitic
}

// cutClitic is splitClitic where the reader can say the ending.
func (r *reader) cutClitic(word string) (stem, clitic string) {
	if !r.english || r.alphabet == "" {
		return "", ""
	}
	return splitClitic(word)
}

// attachClitic gives an ending such as 's to the token just before it, and returns the new end.
func (r *reader) attachClitic(at int) int {
	if len(r.items) == 0 {
		return at
	}
	it := &r.items[len(r.items)-1]
	ending := strings.TrimRightFunc(wordAfter(r.sentence[at:r.limit]), isApostrophe)
	stem, clitic := r.cutClitic("x" + ending)
	if stem != "x" || it.end != r.base+at || it.first == it.last || r.parts[it.last-1].clitic != "" {
		return at
	}
	r.parts[it.last-1].clitic = clitic
	if it.end += len(ending); it.written != "" {
		it.written += ending
	}
	return at + len(ending)
}

// cliticPhones returns in ARPAbet how an ending sounds after a word.
func (r *reader) cliticPhones(p part) string {
	last, clitic := "", p.clitic
	if phones, err := phone.Convert(strings.Fields(string(r.phones[p.start:p.end])), r.alphabetOf(p), phone.ARPAbet); err == nil && len(phones) > 0 {
		last = phones[len(phones)-1]
	}
	switch {
	case clitic == "s" && isAny(last, "S", "Z", "SH", "ZH", "CH", "JH"):
		return "IH0 Z"
	case clitic == "s" && isAny(last, "P", "T", "K", "F", "TH"):
		return "S"
	case clitic == "s":
		return "Z"
	case clitic == "re":
		return "ER0"
	}
	if consonant := strings.ToUpper(clitic[:1]); phone.IsVowel(phone.ARPAbet, last) {
		return consonant
	}
	return "AH0 " + strings.ToUpper(clitic[:1])
}

// fitToNeighbours adds endings, and says "the" as "thee" before a vowel. All words have their phones by now.
func (r *reader) fitToNeighbours(text string) {
	var thee part
	for i, it := range r.items {
		for n := it.first; n < it.last; n++ {
			p := &r.parts[n]
			if p.clitic != "" && p.fault == nil {
				ending := r.fromARPAbet(r.cliticPhones(*p), *p)
				start := len(r.phones)
				r.phones = append(append(append(r.phones, r.phones[p.start:p.end]...), ' '), r.phones[ending.start:ending.end]...)
				if p.start, p.end = start, len(r.phones); p.source == lexicon.Dictionary {
					p.source = lexicon.Derived
				}
			} else if p.isThe && n+1 < len(r.parts) && (n+1 < it.last || r.runsOn(text, i)) && r.startsWithVowel(r.parts[n+1]) {
				if thee.end == 0 {
					if thee = *p; !r.isOwn("the") {
						thee = r.fromARPAbet("DH IY0", *p)
					}
				}
				*p = thee
			}
		}
	}
}

// runsOn reports whether speech goes from this item to the next word without a pause.
func (r *reader) runsOn(text string, i int) bool {
	for _, next := range r.items[i+1:] {
		if next.first < next.last {
			return strings.Count(text[r.items[i].end:next.start], "\n") < 2
		}
		if !strings.ContainsRune(`"'“‘_*-[`, firstRune(text[next.start:])) {
			break
		}
	}
	return false
}

func (r *reader) startsWithVowel(p part) bool {
	first, _, _ := bytes.Cut(r.phones[p.start:p.end], []byte{' '})
	return len(first) > 0 && phone.IsVowel(r.alphabetOf(p), string(first))
}
