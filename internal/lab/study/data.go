package study

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Pair is a line of a list: a word, and its phones, its pieces or its count.
type Pair struct{ Word, Answer string }

// Row is a line's fields.
type Row struct {
	Line   int
	Fields []string
}

// answers names the second column of the lists in each data folder. In any other it is phones.
var answers = map[string]string{
	"en-morphemes": "mor+phem+es", "en-syllables": "phones with . between syllables",
	"en-hyphens": "hy-phens", "nl-hyphens": "hy-phens", "frequencies": "count",
}

// Pairs reads a list under the data folder that has a word, a tab and an answer on each line.
func (s *Study) Pairs(name string) ([]Pair, error) {
	folder, _, _ := strings.Cut(name, "/")
	answer, known := answers[folder]
	if !known {
		answer = "phones"
	}
	rows, err := s.Rows(name, 2, "word", answer)
	pairs := make([]Pair, len(rows))
	for i, row := range rows {
		pairs[i] = Pair{row.Fields[0], row.Fields[1]}
	}
	return pairs, err
}

// Rows reads a table under the data folder, with tabs between the named columns. Those after the required ones
// may be left out, but then from every line. A missing file's error matches fs.ErrNotExist.
func (s *Study) Rows(name string, required int, columns ...string) ([]Row, error) {
	layout := strings.Join(columns[:required], "⇥")
	if required < len(columns) {
		layout += "[⇥" + strings.Join(columns[required:], "⇥") + "]"
	}
	text, err := s.read(name, "UTF-8 text with "+layout+" on each line")
	if err != nil {
		return nil, err
	}
	var rows []Row
	number := 0
	for line := range strings.Lines(text) {
		number++
		fields := strings.Split(strings.TrimSpace(line), "\t")
		for i, field := range fields {
			fields[i] = strings.Join(strings.Fields(unquote(strings.TrimSpace(field))), " ")
		}
		var fault string
		switch {
		case len(fields) == 1 && fields[0] == "" || len(rows) == 0 && isHeader(fields):
			continue
		case len(fields) == 1 && required > 1:
			fault = "the line has 1 column, but needs " + layout + ", with tabs between"
		case len(fields) < required || len(fields) > len(columns):
			fault = fmt.Sprintf("the line has %d columns, but needs %s, with tabs between", len(fields), layout)
		case slices.Contains(fields, ""):
			fault = "a column is empty; the line needs " + layout
		case len(rows) > 0 && len(fields) != len(rows[0].Fields):
			fault = fmt.Sprintf("the line has %d columns, but line %d has %d", len(fields), rows[0].Line, len(rows[0].Fields))
		default:
			rows = append(rows, Row{number, fields})
			continue
		}
		return nil, fmt.Errorf("%s:%d: %s", s.Path(name), number, fault)
	}
	if len(rows) == 0 {
		return nil, fmt.Errorf("%s is empty; it needs %s on each line", s.Path(name), layout)
	}
	return rows, nil
}

// unquote takes off the quotes that R and spreadsheets put around a field.
func unquote(field string) string {
	if len(field) < 2 || field[0] != '"' || field[len(field)-1] != '"' {
		return field
	}
	return strings.ReplaceAll(field[1:len(field)-1], `""`, `"`)
}

func isHeader(fields []string) bool {
	return len(fields) > 1 && slices.Contains([]string{"word", "words", "spelling"}, strings.ToLower(fields[0]))
}

// Text reads running text under the data folder.
func (s *Study) Text(name string) (string, error) { return s.read(name, "running text in UTF-8") }

// Path returns where a data file lies, for messages.
func (s *Study) Path(name string) string { return filepath.Join(s.Data, filepath.FromSlash(name)) }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (s *Study) read(name, format string) (string, error) {
	content, err := os.ReadFile(s.Path(name))
	if err := s.steps.dependOn(name, content); err != nil {
		return "", err
	}
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%s: %w; it should be %s", s.Path(name), fs.ErrNotExist, format)
	}
	if err != nil {
		return "", err
	}
	if content, _, err = transform.Bytes(utf.BOMOverride(utf.UTF8.NewDecoder()), content); err != nil {
		return "", fmt.Errorf("%s: %w", s.Path(name), err)
	}
	text := lineEnds.Replace(norm.NFC.String(string(content)))
	if at := strings.IndexFunc(text, func(r rune) bool { return r == unicode.ReplacementChar || r == 0 }); at >= 0 {
		return "", fmt.Errorf("%s:%d: the line is not UTF-8; the file should be %s", s.Path(name), 1+strings.Count(text[:at], "\n"), format)
	}
	return text, nil
}
