package store

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lexd-project/lexd/fallback"
)

// harmony is a language in which "i" is said "e" when a word starts and ends alike.
func harmony() Dictionary {
	r := rand.New(rand.NewPCG(1, 1))
	pick := func(letters string) string { return string(letters[r.IntN(len(letters))]) }
	var lines []string
	for range 300 {
		word := pick("ao") + pick("ptkms") + pick("lr") + "i" + pick("ptkms") + pick("ptkms") + pick("lr") + pick("ao")
		phones := strings.Split(word, "")
		if phones[0] == phones[7] {
			phones[3] = "e"
		}
		lines = append(lines, word+" "+strings.Join(phones, " "))
	}
	return dictionary(lines...)
}

func TestTrainingChangesTheStoreOnlyAtItsEndAndKeepsToPuts(t *testing.T) {
	s := open(t, t.TempDir(), Options{})
	importAll(t, s, harmony())
	guess := func(word string) string {
		t.Helper()
		phones, source, err := s.Lexicon().Append(nil, word)
		must(t, err)
		same(t, source.String(), "guess")
		return string(phones)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	version := s.Lexicon().Version()
	_, err := s.Train(ctx, fallback.TrainOptions{Progress: func(stage string, done, _ int) {
		if stage == "train" && done > 0 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || s.Lexicon().Version() != version {
		t.Fatalf("an interrupted training gave %v, or changed the store", err)
	}

	_, err = s.Train(t.Context(), fallback.TrainOptions{Quick: true})
	must(t, err)
	same(t, guess("aplikkra"), "a p l e k k r a")
	same(t, guess("aplikkro"), "a p l i k k r o")

	must(t, s.Put(parse("atrimmpla a t r i m m p l a"), PutOptions{}))
	same(t, guess("atrimmplra"), "a t r i m m p l r a")
	must(t, s.Compact(t.Context(), nil))
	same(t, guess("atrimmplra"), "a t r i m m p l r a")
	must(t, s.Delete("atrimmpla"))
	same(t, guess("atrimmplra"), "a t r e m m p l r a")
}
