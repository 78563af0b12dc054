package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/lexd-project/lexd/phone"
)

// column is what a table's column holds.
type column struct {
	role columnRole
	// name is the header's, which an attribute takes.
	name string
}

type columnRole uint8

const (
	columnAttribute columnRole = iota
	columnWord
	columnPhones
	columnTag
	columnWeight
	columnAlias
	columnSilence
	// columnSource and columnIgnored are what lexctl prints beside a pronunciation.
	columnSource
	columnIgnored
)

// columnKey reduces a header such as "Part of speech" or "Pronunciation 2 (IPA)" to its letters.
func columnKey(name string) string {
	name, _, _ = strings.Cut(name, "(")
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

func roleOf(name string) columnRole {
	switch columnKey(name) {
	case "word", "words", "headword", "spelling", "grapheme", "graphemes", "orthography", "term", "token", "entry",
		"phrase", "text", "name", "wordform":
		return columnWord
	case "phones", "phone", "phonemes", "phoneme", "pronunciation", "pronunciations", "pron", "transcription",
		"phonetic", "phonetics", "ipa", "arpabet", "xsampa", "sampa":
		return columnPhones
	case "tag", "pos", "partofspeech", "role", "sense":
		return columnTag
	case "weight", "probability", "prob":
		return columnWeight
	case "alias":
		return columnAlias
	}
	return columnAttribute
}

// findHeader returns the place among the lines of one that names a word and phones, or -1. Only titles may be above it.
func findHeader(lines []sampleLine, delimiter byte) (int, []string) {
	for i, line := range lines[:min(len(lines), mostTitles)] {
		cells, _ := splitRow(nil, line.text, delimiter)
		has := func(role columnRole) bool {
			return slices.ContainsFunc(cells, func(cell string) bool { return roleOf(cell) == role })
		}
		if has(columnWord) && (has(columnPhones) || has(columnAlias)) {
			return i, cells
		}
		if len(cells) > 1 && isTranscription(cells[1]) {
			break
		}
	}
	return -1, nil
}

// namedColumns gives each role to the first column that claims it, except that phones may have numbered columns.
func namedColumns(header []string) (columns []column, alphabet phone.Alphabet) {
	first := map[columnRole]string{}
	// A column called "word" goes before one called "name" or "text".
	if at := slices.IndexFunc(header, func(name string) bool { return columnKey(name) == "word" }); at >= 0 {
		first[columnWord] = header[at]
	}
	for i, name := range header {
		role, key := roleOf(name), columnKey(name)
		earlier, taken := first[role]
		switch {
		case name == "":
			name = unnamed(i)
		case key == "comment" || key == "comments" || key == "note" || key == "notes" || key == "remarks":
			name = attributeComment
		case !taken:
			first[role] = name
			if named, err := phone.ParseAlphabet(key); err == nil && role == columnPhones {
				alphabet = named
			}
		case role == columnPhones && columnKey(earlier) == key && strings.Count(name, "(") == 0:
		case role != columnWord || name != earlier || slices.Index(header, name) < i:
			role = columnAttribute
		}
		columns = append(columns, column{role, name})
	}
	return columns, alphabet
}

func unnamed(index int) string { return "column " + strconv.Itoa(index+1) }

// guessColumns finds the roles in a table that has no header, or one in unknown words. It returns nil if the
// phones have a cell each.
func guessColumns(rows [][]string) []column {
	width := 2
	for _, row := range rows {
		width = max(width, len(row))
	}
	filled := func(i int) int { return countCells(rows, i, func(string) bool { return true }) }
	mostly := func(i int, test func(string) bool) bool { return 2*countCells(rows, i, test) > filled(i) }
	if phonesComeFirst(rows) {
		return []column{{role: columnPhones}, {role: columnWord}}
	}
	wordAt := 0
	for wordAt < width-2 && (filled(wordAt) == 0 || wordAt == 0 && filled(0) > 1 && countCells(rows, 0, isDigits) == filled(0) &&
		!mostly(1, isTranscription) && mostly(2, isTranscription)) {
		wordAt++
	}
	phonesAt := wordAt + 1
	for phonesAt < width && (!mostly(phonesAt, isTranscription) || 2*filled(phonesAt) < filled(wordAt)) {
		phonesAt++
	}
	numbers := 0
	for numbers < 4 && wordAt+numbers+2 < width && mostly(wordAt+1, isDecimal) && mostly(wordAt+numbers+1, isNumber) {
		numbers++
	}
	if phonesAt == width {
		if phonesAt = wordAt + numbers + 1; numbers == 0 && 2*filled(phonesAt+1) > filled(wordAt) && mostly(phonesAt+1, func(cell string) bool { return letterCount(cell) <= 3 && !isDecimal(cell) }) {
			return nil
		}
	}
	columns := make([]column, width)
	for i := range columns {
		columns[i].name = unnamed(i)
		switch {
		case i == wordAt:
			columns[i].role = columnWord
		case i == phonesAt, i > phonesAt && mostly(i, isTranscription):
			columns[i].role = columnPhones
		case i == wordAt+1 && mostly(i, isNumber):
			columns[i].role = columnWeight
		case numbers == 4 && i > wordAt && i <= wordAt+numbers:
			columns[i].role = columnSilence
		case i == wordAt+1:
			columns[i].role = columnTag
		case i > phonesAt && mostly(i, isSource):
			columns[i].role = columnSource
		case i > phonesAt && columns[i-1].role == columnSource:
			columns[i].role = columnIgnored
		}
	}
	return columns
}

// phonesComeFirst says whether the first column is unmistakably phones, and the second is not.
func phonesComeFirst(rows [][]string) bool {
	arePhones := func(cell string) bool {
		tokens := strings.Fields(cell)
		return isSlashed(cell) || strings.ContainsFunc(cell, isIPA) ||
			len(tokens) > 1 && !slices.ContainsFunc(tokens, func(token string) bool { return !isARPAbet(token) })
	}
	words := countCells(rows, 1, func(cell string) bool { return !arePhones(cell) && !isTranscription(cell) && !isNumber(cell) })
	return 2*countCells(rows, 0, arePhones) >= len(rows) && 4*words > 3*len(rows)
}

func countCells(rows [][]string, i int, test func(string) bool) int {
	total := 0
	for _, row := range rows {
		total += count(i < len(row) && row[i] != "" && test(row[i]))
	}
	return total
}

// isTranscription says whether a cell surely holds several phones.
func isTranscription(cell string) bool {
	if strings.ContainsFunc(cell, isIPA) {
		return letterCount(cell) > 2 || strings.Contains(cell, " ")
	}
	return isSlashed(cell) || strings.Contains(cell, " ") && !isTitle(cell)
}

// isSource says whether a cell is one of the sources that lexctl prints.
func isSource(cell string) bool {
	switch cell {
	case "dictionary", "derived", "guess", "spelled", "number", "none":
		return true
	}
	return false
}
