package format

import (
	"strings"

	"github.com/lexd-project/lexd/lexicon"
)

// tsv is a word, a tab and phones. A header or further columns make it a table.
func tsv() *codec {
	return &codec{
		name: "tsv", description: "a word, a tab and its phones", otherNames: []string{"tab"},
		read:  readTSV,
		write: writeTSV, keeps: keepsPhrases,
	}
}

// wikipron is tsv in spaced IPA.
func wikipron() *codec {
	return &codec{
		name: "wikipron", description: "WikiPron: a word, a tab and spaced IPA",
		read: func(r *reader) error { return r.readPlain(dialect{}) },
	}
}

func readTSV(r *reader) error {
	return r.readPlain(dialect{weights: true})
}

func writeTSV(w *writer, e lexicon.Entry) {
	word := e.Word
	if unquoteCell(word) != word || strings.HasPrefix(word, "# ") || strings.HasPrefix(word, "; ") {
		word = quoteCell(word)
	}
	for _, p := range e.Pronunciations {
		w.put(word, "\t")
		w.putPhones(p.Phones)
		w.put("\n")
	}
}

// unquoteCell undoes a spreadsheet's quoting. Text that is not quoted so comes back as it is.
func unquoteCell(cell string) string {
	if len(cell) < 3 || cell[0] != '"' || cell[len(cell)-1] != '"' {
		return cell
	}
	inner := cell[1 : len(cell)-1]
	if strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return cell
	}
	return strings.ReplaceAll(inner, `""`, `"`)
}

func quoteCell(cell string) string { return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"` }
