package text_test

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lexd-project/lexd/internal/testdir"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/text"
)

func readTable(t *testing.T, path string) [][]string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	table := csv.NewReader(strings.NewReader(string(data)))
	table.Comma, table.Comment, table.FieldsPerRecord = '\t', '#', -1
	rows, err := table.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

// A sentence is right when the token at the labelled offset has the labelled reading's phones.
func TestWikipediaHomographs(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(testdir.Shared(t, "data/en-homographs/eval"), "*.tsv"))
	phones := map[string]string{}
	for _, row := range readTable(t, filepath.Join("..", "english", "readings.tsv")) {
		if len(row) > 3 {
			phones[row[3]] = row[1]
		}
	}
	lex, right, all := builtIn(t), 0, 0
	for _, path := range paths {
		for _, row := range readTable(t, path)[1:] {
			start, _ := strconv.Atoi(row[3])
			isRight := func(token text.Token) bool {
				got, want := strings.Join(token.Phones, " "), phones[row[1]]
				isPossessive := token.Source == lexicon.Derived && strings.HasPrefix(got, want)
				return token.Start <= start && start < token.End && (got == want || isPossessive)
			}
			if all++; slices.ContainsFunc(read(t, lex, row[2]), isRight) {
				right++
			}
		}
	}
	percent := 100 * float64(right) / float64(all)
	t.Logf("%d of %d right: %.2f%%", right, all, percent)
	if !(percent >= 96.5) {
		t.Error("fewer than 96.5% are right")
	}
}
