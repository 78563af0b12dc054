package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// endFestival writes the entries. Festival ignores case, sorts the entries of a word by part of speech and takes
// the first that fits. So each that should lose to another gets a part of speech that sorts late, such as variant2.
func endFestival(w *writer) {
	w.put(";; Compile with (set! lex_syllabification nil) (lex.compile \"this.scm\" \"this.out\")\n")
	winners := w.caseWinners()
	for _, e := range w.held {
		twin := winners[strings.ToLower(e.Word)] != e.Word
		if twin {
			w.lose(lostCase, e.Word)
		}
		for i, p := range e.Pronunciations {
			var pos []string
			if twin || slices.ContainsFunc(e.Pronunciations[:i], func(q lexicon.Pronunciation) bool { return q.Tag == p.Tag }) {
				pos = append(pos, variantPrefix+strconv.Itoa(i+1))
			}
			for tag := range strings.SplitSeq(p.Tag, ",") {
				if tag != "" {
					pos = append(pos, schemeAtom(tag))
				}
			}
			text := cmp.Or(strings.Join(pos, " "), "nil")
			if len(pos) > 1 {
				text = "(" + text + ")"
			}
			w.put("(", schemeString(e.Word), " ", text, " (")
			w.putSyllables(p)
			w.put("))\n")
		}
	}
}

func (w *writer) putSyllables(p lexicon.Pronunciation) {
	if len(p.Syllables) == 0 {
		p.Syllables = phone.Syllabify(w.opts.To, p.Phones)
	}
	given, phones := strings.Fields(p.Attributes[attributeStress]), p.Phones
	for i, length := range p.Syllables {
		stress := "0"
		if len(given) == len(p.Syllables) && isDigits(given[i]) {
			stress = given[i]
		}
		names := make([]string, length)
		for j, text := range phones[:length] {
			if bare, level := phone.Stress(text); w.opts.To != "" {
				text = bare
				if level == phone.Primary || level == phone.Secondary && stress == "0" {
					stress = strconv.Itoa(int(level))
				}
			}
			names[j] = schemeAtom(text)
		}
		if phones = phones[length:]; i > 0 {
			w.put(" ")
		}
		w.put("((", strings.Join(names, " "), ") ", stress, ")")
	}
}
