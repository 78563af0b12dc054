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
		write: writeTSV, keeps: keepsPhrases, adapt: adaptPlain,
	}
}

func readTSV(r *reader) error {
	if lines := sample(r.head); isTabTable(lines) {
		return r.readTable(lines, '\t')
	}
	return r.readPlain(dialect{weights: true})
}

// isTabTable says whether tabs part columns other than a word, numbers and phones.
func isTabTable(lines []sampleLine) bool {
	if at, _ := findHeader(lines, '\t'); at >= 0 {
		return true
	}
	var rows [][]string
	for _, line := range lines[:min(len(lines), 100)] {
		cells, _ := splitRow(nil, line.text, '\t')
		rows = append(rows, cells)
	}
	return phonesComeFirst(rows) || most(lines, func(line string) bool {
		if strings.HasPrefix(line, `"`) && strings.Contains(line, "\"\t\"") {
			return true
		}
		if strings.Count(line, "\t") < 2 {
			return false
		}
		cells, _ := splitRow(nil, line, '\t')
		if len(cells) < 3 {
			return false
		}
		first, _ := cutField(cells[1])
		if _, _, isHTK := cutOutputSymbol(cells[1] + " " + cells[2]); isHTK && !isSlashed(cells[1]) {
			return false
		}
		return isSource(cells[2]) || !isNumber(first) && (isTranscription(cells[1]) || len(cells) < 5 && isTranscription(cells[2]))
	})
}

func writeTSV(w *writer, e lexicon.Entry) {
	word := e.Word
	if unquoteCell(word) != word || mayBeComment(word) && strings.Contains(word, " ") {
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
