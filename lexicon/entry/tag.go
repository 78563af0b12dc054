package entry

import "strings"

// A tag is a name, or several with commas between them: "noun,adjective". Taggers and dictionaries
// name parts of speech differently, so a name that a word lacks falls back on a wider one.

// TagFit says how well a pronunciation's tag answers the tag that a caller asked for.
// Zero is not at all, and a larger number is better.
func TagFit(asked, tag string) int {
	if asked == "" || tag == "" {
		return 0
	}
	if strings.EqualFold(asked, tag) {
		return fitWhole
	}
	best := 0
	askedClass, askedForm := wordClass(asked)
	for name := range strings.SplitSeq(tag, ",") {
		class, form := wordClass(name)
		switch {
		case strings.EqualFold(asked, name):
			return fitName
		case class == "" || class != askedClass:
		case form == askedForm:
			best = max(best, fitForm)
		case form == "":
			best = max(best, fitClass)
		}
	}
	return best
}

const (
	fitClass = 1 + iota // VBD and verb
	fitForm             // VBD and past
	fitName
	fitWhole
)

// wordClass places the Penn Treebank's, Universal Dependencies' and plain English names.
func wordClass(name string) (class, form string) {
	var upper [len("adjective")]byte
	if len(name) > len(upper) {
		return "", ""
	}
	for i := range len(name) {
		upper[i] = name[i] &^ ('a' - 'A')
	}
	switch string(upper[:len(name)]) {
	case "NOUN", "N", "NN", "NNS":
		return "noun", ""
	case "NAME", "PROPN", "NNP", "NNPS":
		return "noun", "name"
	case "VERB", "V", "VB", "VBP", "VBZ", "VBG":
		return "verb", ""
	case "PAST", "VBD", "VBN":
		return "verb", "past"
	case "ADJECTIVE", "ADJ", "J", "JJ", "JJR", "JJS":
		return "adjective", ""
	case "ADVERB", "ADV", "RB", "RBR", "RBS":
		return "adverb", ""
	}
	return "", ""
}

// Tagged returns the pronunciation that best answers a tag, and whether any does.
func (e Entry) Tagged(tag string) (Pronunciation, bool) {
	var best Pronunciation
	bestFit := 0
	for _, p := range e.Pronunciations {
		if fit := TagFit(tag, p.Tag); fit > bestFit {
			best, bestFit = p, fit
		}
	}
	return best, bestFit > 0
}
