package store

import (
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

func TestRandomOperationsAgreeWithAPlainMap(t *testing.T) {
	for seed := range uint64(4) {
		random, plain, options := rand.New(rand.NewPCG(seed, 1)), plainStore{}, Options{}
		if seed%2 == 1 {
			lower := dictionary("bad B AE1 D", "bad B AA1 D", "kat K AE1 T", "dab D EY1 B", "tab T AE1 B", "tat T AE1 T")
			for _, e := range lower.Entries {
				plain.word(e.Word).below = append(plain.word(e.Word).below, strings.Join(e.Pronunciations[0].Phones, " "))
			}
			below, err := lexicon.New(t.Context(), lower.Entries, lexicon.Settings{})
			must(t, err)
			defer below.Close()
			options.Below = below
		}
		s := open(t, t.TempDir(), options)
		for range 100 {
			if random.IntN(15) == 0 {
				// A model that was taught edit by edit must guess as one that is taught all at once.
				want := allGuesses(t, s.Lexicon())
				must(t, s.Check())
				must(t, s.Close())
				s = open(t, s.Folder(), options)
				same(t, allGuesses(t, s.Lexicon()), want)
			}
			randomStep(t, random, s, plain)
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

func randomStep(t *testing.T, random *rand.Rand, s *Store, plain plainStore) {
	word, phones := randomLine(random)
	w := plain.word(word)
	deleted := func(err error, exists bool) bool {
		if exists && err != nil || !exists && !errors.Is(err, lexicon.ErrNotFound) {
			t.Fatalf("deleting %s: %v", word, err)
		}
		return exists
	}
	switch step := random.IntN(20); {
	case step == 7:
		if deleted(s.Revert(word), len(w.puts)+len(w.removed) > 0 || w.deleted) {
			w.puts, w.removed, w.deleted = nil, nil, false
		}
	case step < 7:
		must(t, s.Put(parse(word+" "+phones), PutOptions{Replace: step == 0}))
		w.put(phones, step == 0)
	case step < 10:
		if deleted(s.Delete(word), len(w.shown()) > 0) {
			w.puts, w.imported, w.deleted = nil, nil, true
		}
	case step < 15:
		if deleted(s.Delete(word, strings.Fields(phones)...), slices.Contains(w.shown(), phones)) {
			w.puts, w.imported, w.removed = without(w.puts, phones), without(w.imported, phones), append(w.removed, phones)
		}
	case step < 19:
		added := dictionary(word + " " + phones)
		added.Alphabet = "arpabet"
		_, err := s.Import(t.Context(), ImportOptions{Replace: step == 15}, added)
		must(t, err)
		for _, other := range plain {
			if step == 15 {
				other.imported = nil
			}
		}
		w.importOne(phones)
	default:
		must(t, s.Compact(t.Context(), nil))
	}
}
