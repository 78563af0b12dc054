package store

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lexd-project/lexd/lexicon"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, folder string, options Options) *Store {
	t.Helper()
	s, err := Open(folder, options)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func reader(t testing.TB, folder string) *lexicon.Lexicon {
	t.Helper()
	lex, err := lexicon.Open(folder)
	must(t, err)
	t.Cleanup(func() { lex.Close() })
	return lex
}

// parse reads a line such as "cat K AE1 T".
func parse(line string) lexicon.Entry {
	fields := strings.Fields(line)
	return lexicon.Entry{Word: fields[0], Pronunciations: []lexicon.Pronunciation{{Phones: fields[1:], Origin: "test.dict"}}}
}

func dictionary(lines ...string) (d Dictionary) {
	for _, line := range lines {
		d.Entries = append(d.Entries, parse(line))
	}
	return d
}

var pets = dictionary("cat K AE1 T", "bad B AE1 D", "dog D AO1 G", "dog D AA1 G", "tab T AE1 B")

func importAll(t testing.TB, s *Store, dictionaries ...Dictionary) (changed bool) {
	t.Helper()
	changed, err := s.Import(t.Context(), ImportOptions{}, dictionaries...)
	must(t, err)
	return changed
}

// listing gives all entries as "word=phones,phones; ...".
func listing(t testing.TB, lex *lexicon.Lexicon) string {
	t.Helper()
	var lines []string
	for e, err := range lex.Entries("") {
		must(t, err)
		var variants []string
		for _, p := range e.Pronunciations {
			variants = append(variants, strings.Join(p.Phones, " "))
		}
		lines = append(lines, e.Word+"="+strings.Join(variants, ","))
	}
	return strings.Join(lines, "; ")
}

func say(t testing.TB, lex *lexicon.Lexicon, word string) string {
	t.Helper()
	result, err := lex.Pronounce(word)
	must(t, err)
	return fmt.Sprintf("%s/%s", result, result.Source)
}

func same(t testing.TB, got, want string) {
	t.Helper()
	if got != want {
		t.Fatalf("got  %s\nwant %s", got, want)
	}
}
