package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lexd-project/lexd/fallback"
	"github.com/lexd-project/lexd/lexicon"
)

// plainWord is the slow twin of a word in a store over a lower layer.
type plainWord struct {
	puts, imported, removed, below []string
	deleted                        bool
}

func without(list []string, unwanted ...string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(s string) bool { return slices.Contains(unwanted, s) })
}

func (w *plainWord) shown() []string {
	if own := slices.Concat(w.puts, w.imported); len(own) > 0 || w.deleted {
		return own
	}
	return without(w.below, w.removed...)
}

func (w *plainWord) put(phones string, replace bool) {
	if replace {
		w.removed, w.puts, w.imported = slices.Concat(w.removed, w.puts, w.imported), nil, nil
	}
	w.puts = append([]string{phones}, without(w.puts, phones)...)
	w.imported, w.removed, w.deleted = without(w.imported, phones), without(w.removed, phones), false
}

func (w *plainWord) importOne(phones string) {
	if !w.deleted && !slices.Contains(w.removed, phones) && !slices.Contains(w.puts, phones) {
		w.imported = append([]string{phones}, without(w.imported, phones)...)
	}
}

type plainStore map[string]*plainWord

func (p plainStore) word(spelling string) *plainWord {
	if p[spelling] == nil {
		p[spelling] = &plainWord{}
	}
	return p[spelling]
}

func (p plainStore) listing() string {
	var lines []string
	for _, word := range slices.Sorted(maps.Keys(p)) {
		if shown := p[word].shown(); len(shown) > 0 {
			lines = append(lines, word+"="+strings.Join(shown, ","))
		}
	}
	return strings.Join(lines, "; ")
}

func randomLine(random *rand.Rand) (word, phones string) {
	onset, coda := "bdk"[random.IntN(3)], "bdt"[random.IntN(3)]
	return fmt.Sprintf("%ca%c", onset, coda), strings.ToUpper(fmt.Sprintf("%c %s %c", onset, []string{"aa1", "ae1", "ey1"}[random.IntN(3)], coda))
}

func (p plainStore) clone() plainStore {
	cloned := plainStore{}
	for spelling, w := range p {
		*cloned.word(spelling) = *w
	}
	return cloned
}

// newPlainStore gives every other seed a layer below, over which tombstones show.
func newPlainStore(t *testing.T, seed uint64) (plain plainStore, below *lexicon.Lexicon) {
	if plain = (plainStore{}); seed%2 == 0 {
		return plain, nil
	}
	lower := dictionary("bad B AE1 D", "bad B AA1 D", "kat K AE1 T", "dab D EY1 B", "tab T AE1 B", "tat T AE1 T")
	for _, e := range lower.Entries {
		plain.word(e.Word).below = append(plain.word(e.Word).below, strings.Join(e.Pronunciations[0].Phones, " "))
	}
	below, err := lexicon.New(t.Context(), lower.Entries, lexicon.Settings{})
	must(t, err)
	t.Cleanup(func() { below.Close() })
	return plain, below
}

func TestRandomOperationsAgreeWithAPlainMap(t *testing.T) {
	for seed := range uint64(4) {
		plain, below := newPlainStore(t, seed)
		random, d := rand.New(rand.NewPCG(seed, 1)), newDisk(t, nil)
		options := Options{Below: below, files: d}
		s := open(t, d.root, options)
		for range 100 {
			if random.IntN(15) == 0 {
				// A model that was taught edit by edit must guess as one that is taught all at once.
				want := allGuesses(t, s.Lexicon())
				must(t, s.Check())
				must(t, s.Close())
				s = open(t, s.Folder(), options)
				same(t, allGuesses(t, s.Lexicon()), want)
			}
			must(t, randomStep(random, plain)(s))
			same(t, listing(t, s.Lexicon()), plain.listing())
			for word, w := range plain {
				text, _, err := s.Lexicon().With(lexicon.Options{Fallback: fallback.None}).Append(nil, word)
				must(t, err)
				same(t, string(text), append(w.shown(), "")[0])
			}
		}
	}
}

func allGuesses(t *testing.T, lex *lexicon.Lexicon) (all string) {
	for _, method := range []fallback.Method{fallback.Joint, fallback.IGTree, fallback.IB1IG} {
		results, err := lex.With(lexicon.Options{Fallback: method}).PronounceAll(strings.Fields("bab bad bat dab dad dat kab kad kat abba tadka"))
		must(t, err)
		all += fmt.Sprintln(method, results)
	}
	return all
}

// randomStep changes the plain store, and returns the same step for a real one.
func randomStep(random *rand.Rand, plain plainStore) func(*Store) error {
	word, phones := randomLine(random)
	w := plain.word(word)
	switch step := random.IntN(22); {
	case step == 7:
		exists := len(w.puts)+len(w.removed) > 0 || w.deleted
		w.puts, w.removed, w.deleted = nil, nil, false
		return func(s *Store) error { return deleted(s.Revert(word), exists) }
	case step < 7:
		w.put(phones, step == 0)
		return func(s *Store) error { return s.Put(parse(word+" "+phones), PutOptions{Replace: step == 0}) }
	case step < 10:
		exists := len(w.shown()) > 0
		if exists {
			w.puts, w.imported, w.deleted = nil, nil, true
		}
		return func(s *Store) error { return deleted(s.Delete(word), exists) }
	case step < 15:
		exists := slices.Contains(w.shown(), phones)
		if exists {
			w.puts, w.imported, w.removed = without(w.puts, phones), without(w.imported, phones), slices.Concat(w.removed, []string{phones})
		}
		return func(s *Store) error { return deleted(s.Delete(word, strings.Fields(phones)...), exists) }
	case step < 19:
		return randomImport(random, plain, step == 15)
	case step < 21:
		return func(s *Store) error { return s.Compact(context.Background(), nil) }
	}
	// This makes a generation that carries all the edits over.
	return func(s *Store) error { return s.SetNetwork(nil) }
}

func randomImport(random *rand.Rand, plain plainStore, replace bool) func(*Store) error {
	for _, w := range plain {
		if replace {
			w.imported = nil
		}
	}
	lines := map[string]string{}
	for range 3 {
		word, phones := randomLine(random)
		lines[word] = phones
	}
	added := Dictionary{Alphabet: "arpabet"}
	for word, phones := range lines {
		plain.word(word).importOne(phones)
		added.Entries = append(added.Entries, parse(word+" "+phones))
	}
	return func(s *Store) error {
		_, err := s.Import(context.Background(), ImportOptions{Replace: replace}, added)
		return err
	}
}

// deleted takes the refusal of a delete for success when there was nothing to delete.
func deleted(err error, exists bool) error {
	switch {
	case !exists && err == nil:
		return errors.New("a delete succeeded with nothing to delete")
	case !exists && errors.Is(err, lexicon.ErrNotFound):
		return nil
	}
	return err
}
