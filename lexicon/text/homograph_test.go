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
	paths, _ := filepath.Glob(filepath.Join(testdir.Shared(t, "data/en-homographs/"+os.Getenv("SPLIT")), "*.tsv"))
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
			if all++; slices.ContainsFunc(read(t, lex, row[2]), func(token text.Token) bool {
				return token.Start <= start && start < token.End && strings.Contains(strings.Join(token.Phones, " "), phones[row[1]]) &&
					(token.Source == lexicon.Derived || strings.Join(token.Phones, " ") == phones[row[1]])
			}) {
				right++
			} else if os.Getenv("SPLIT") == "train" {
				for _, k := range read(t, lex, row[2]) {
					if k.Start <= start && start < k.End {
						t.Log(row[1], k.Text, k.Phones, k.Confidence)
					}
				}
			}
		}
	}
	percent := 100 * float64(right) / float64(all)
	t.Logf("%d of %d right: %.2f%%", right, all, percent)
	if !(percent >= 96.5) {
		t.Error("fewer than 96.5% are right")
	}
}
