package text

import (
	"strings"

	"github.com/lexd-project/lexd/internal/runes"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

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

// leadingClitic returns the ending that starts the text, with its apostrophe and without.
func (r *reader) leadingClitic(text string) (ending, clitic string) {
	ending = strings.TrimRightFunc(wordAfter(text), isApostrophe)
	if stem, clitic := r.cutClitic("x" + ending); stem == "x" {
		return ending, clitic
	}
	return "", ""
}

// attachClitic gives an ending such as 's to the token just before it, and returns the new end.
func (r *reader) attachClitic(at int) int {
	if len(r.items) == 0 {
		return at
	}
	it := &r.items[len(r.items)-1]
	if !r.english || it.end != r.base+at || it.first == it.last || r.parts[it.last-1].clitic != "" {
		return at
	}
	ending, clitic := r.leadingClitic(r.sentence[at:r.limit])
	if ending == "" && !r.inQuote && runes.Last(r.sentence[:at])|0x20 == 's' { // the silent one of "cats'"
		ending = string(runes.First(r.sentence[at:]))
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
	case phone.IsVowel(phone.ARPAbet, last):
		return strings.ToUpper(clitic[:1])
	}
	return "AH0 " + strings.ToUpper(clitic[:1])
}

// addClitic joins a part's ending to its phones, which are known by now.
func (r *reader) addClitic(p *part) {
	ending := r.fromARPAbet(r.cliticPhones(*p), *p)
	start := len(r.phones)
	r.phones = append(append(append(r.phones, r.phones[p.start:p.end]...), ' '), r.phones[ending.start:ending.end]...)
	if p.start, p.end = start, len(r.phones); p.source == lexicon.Dictionary {
		p.source = lexicon.Derived
	}
}
