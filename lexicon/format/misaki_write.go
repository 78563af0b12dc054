package format

import (
	"slices"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
)

func writeMisaki(w *writer, e lexicon.Entry) {
	value := func(p lexicon.Pronunciation) string {
		if len(p.Phones) == 0 {
			return "null"
		}
		return marshalJSON(strings.Join(p.Phones, ""))
	}
	// misaki demands a default: the first pronunciation without a tag, or else the first.
	usual := max(0, slices.IndexFunc(e.Pronunciations, func(p lexicon.Pronunciation) bool { return p.Tag == "" }))
	text, tags := value(e.Pronunciations[usual]), []string{"", defaultTag}
	members := ""
	for i, p := range e.Pronunciations {
		if p.Spelled && len(p.Phones) > 0 {
			w.lose(lostSpelled, e.Word)
		}
		if !slices.Contains(tags, p.Tag) {
			tags, members = append(tags, p.Tag), members+", "+marshalJSON(p.Tag)+": "+value(p)
		} else if i != usual {
			w.lose(lostVariant, e.Word)
		}
	}
	if members != "" || text == "null" {
		text = `{"` + defaultTag + `": ` + text + members + "}"
	}
	if w.written++; w.written > 1 {
		w.put(",")
	}
	w.put("\n  ", marshalJSON(e.Word), ": ", text)
}
