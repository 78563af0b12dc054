package format_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/format"
)

func read(t testing.TB, text string, opts format.ReadOptions) *format.Dictionary {
	t.Helper()
	d, err := format.Read(strings.NewReader(text), "some/words.txt", opts)
	if err != nil {
		t.Fatalf("%v\nin %.600q", err, text)
	}
	for _, e := range d.Entries {
		if err := e.Validate(); err != nil {
			t.Fatal(err)
		}
	}
	return d
}

func write(t testing.TB, entries []lexicon.Entry, opts format.WriteOptions) (string, format.Losses) {
	t.Helper()
	var out strings.Builder
	losses, err := format.Write(&out, each(entries), opts)
	if err != nil {
		t.Fatal(err)
	}
	return out.String(), losses
}

func each(entries []lexicon.Entry) iter.Seq2[lexicon.Entry, error] {
	return func(yield func(lexicon.Entry, error) bool) {
		for _, e := range entries {
			if !yield(e, nil) {
				return
			}
		}
	}
}

// show gives each entry as "word = phones, phones", with whatever else a pronunciation has in braces.
func show(entries []lexicon.Entry) []string {
	var lines []string
	for _, e := range entries {
		var parts []string
		for _, p := range e.Pronunciations {
			fields := slices.Clone(p.Phones)
			note := func(present bool, name string, value any) {
				if present {
					fields = append(fields, fmt.Sprintf("{%s %v}", name, value))
				}
			}
			note(p.Tag != "", "tag", p.Tag)
			note(p.Weight != 0, "weight", p.Weight)
			note(len(p.Syllables) > 0, "syllables", p.Syllables)
			note(p.Alias != "", "alias", p.Alias)
			note(p.Spelled, "spelled", true)
			for _, name := range slices.Sorted(maps.Keys(p.Attributes)) {
				note(true, name, p.Attributes[name])
			}
			parts = append(parts, strings.Join(fields, " "))
		}
		lines = append(lines, e.Word+" = "+strings.Join(parts, ", "))
	}
	return lines
}

func wantEntries(t testing.TB, got []lexicon.Entry, want ...string) {
	t.Helper()
	if lines := show(got); !slices.Equal(lines, want) {
		t.Errorf("got\n\t%s\nwant\n\t%s", strings.Join(lines, "\n\t"), strings.Join(want, "\n\t"))
	}
}

func entry(word string, pronunciations ...string) lexicon.Entry {
	e := lexicon.Entry{Word: word}
	for _, phones := range pronunciations {
		e.Pronunciations = append(e.Pronunciations, lexicon.Pronunciation{Phones: strings.Fields(phones)})
	}
	return e
}

func zipped(text string) string {
	var buffer bytes.Buffer
	w := gzip.NewWriter(&buffer)
	_, _ = w.Write([]byte(text))
	w.Close()
	return buffer.String()
}

func lexemes(body string) string {
	return `<?xml version="1.0"?>
<lexicon version="1.0" xmlns="http://www.w3.org/2005/01/pronunciation-lexicon" alphabet="ipa" xml:lang="en-GB">
` + body + "</lexicon>\n"
}
