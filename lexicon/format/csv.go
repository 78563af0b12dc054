package format

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
)

// csv is a table as spreadsheets save it, with commas, semicolons or bars.
func csv() *codec {
	return &codec{
		name: "csv", description: "a spreadsheet's table",
		read: func(r *reader) error {
			lines := sample(r.head)
			return r.readTable(lines, cmp.Or(delimiterOf(lines), ','))
		},
		// Without a byte-order mark, Excel misreads UTF-8.
		begin: func(w *writer) { w.put("\ufeffword,phones,tag,weight,alias,comment\n") },
		write: writeCSV, keeps: keepsPhrases | keepsTags | keepsWeights | keepsAliases | keepsComments,
	}
}

// delimiterOf returns the sign between the cells, or 0 if the lines are no table.
func delimiterOf(lines []sampleLine) byte {
	const delimiters = "\t,;|"
	for _, delimiter := range []byte(delimiters) {
		if at, _ := findHeader(lines, delimiter); at >= 0 {
			return delimiter
		}
	}
	var best byte
	bestCount := len(lines) / 2
	for _, delimiter := range []byte(delimiters) {
		// The first delimiter must follow the word: one among the phones or in a remark does not count.
		count := countLines(lines, func(line string) bool {
			before, _, found := strings.Cut(line, string(delimiter))
			_, rest := cutField(trim(before))
			return found && (delimiter == '\t' || !strings.ContainsAny(before, "\t,;/") && !strings.ContainsFunc(rest, isIPA) && !strings.Contains(rest, "#") && !endsInARPAbet(rest) || line[0] == '"')
		})
		if count > bestCount {
			best, bestCount = delimiter, count
		}
		if best == '\t' {
			break
		}
	}
	return best
}

// splitRow appends a line's cells, trimmed and unquoted. A quote has meaning only around a whole cell,
// for X-SAMPA marks stress with one. It returns false if a quoted cell may go on in the next line.
func splitRow(cells []string, line string, delimiter byte) (_ []string, complete bool) {
	complete = true
	for {
		end := strings.IndexByte(line, delimiter)
		if end < 0 {
			end = len(line)
		}
		cell := trim(line[:end])
		if strings.HasPrefix(cell, `"`) {
			open := strings.IndexByte(line, '"')
			length := quotedLength(line[open:])
			after, _, _ := strings.Cut(line[open+length:], string(delimiter))
			if length > 0 && trim(after) == "" {
				cell, end = trim(strings.ReplaceAll(line[open+1:open+length-1], `""`, `"`)), open+length+len(after)
			}
			complete = complete && length > 0
		}
		cells = append(cells, cell)
		if end == len(line) {
			return cells, complete
		}
		line = line[end+1:]
	}
}

// quotedLength returns the length up to and with the closing quote, or 0 if there is none.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i] == '"' {
			if i++; i == len(text) || text[i] != '"' {
				return i
			}
		}
	}
	return 0
}

func writeCSV(w *writer, e lexicon.Entry) {
	for _, p := range e.Pronunciations {
		weight := ""
		if p.Weight != 0 {
			weight = strconv.FormatFloat(p.Weight, 'g', -1, 64)
		}
		w.put(CSVCell(e.Word), ",", CSVCell(strings.Join(p.Phones, " ")), ",", CSVCell(p.Tag), ",", weight, ",",
			CSVCell(p.Alias), ",", CSVCell(p.Attributes[attributeComment]), "\n")
	}
}

// isFormula says whether a spreadsheet would evaluate the text, once any apostrophes are taken off.
func isFormula(text string) bool {
	text = strings.TrimLeft(text, "' ")
	return text != "" && strings.IndexByte("=+-@", text[0]) >= 0
}

// CSVCell returns one line of text as a cell that a spreadsheet keeps as text.
// A formula gets an apostrophe before it, which Read takes off again.
func CSVCell(text string) string {
	if isFormula(text) {
		text = "'" + text
	}
	if strings.ContainsAny(text, `",;|`) || mayBeComment(text) {
		return quoteCell(text)
	}
	return text
}

func guardless(cell string) string {
	if strings.HasPrefix(cell, "'") && isFormula(cell) {
		return cell[1:]
	}
	return cell
}
