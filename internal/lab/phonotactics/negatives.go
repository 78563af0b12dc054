package phonotactics

import (
	"math/rand/v2"
	"strings"

	"github.com/lexd-project/lexd/internal/eval"
	"github.com/lexd-project/lexd/internal/lab/study"
)

// The paper's negative sets, in the order of negatives' result.
const (
	syllabic = iota
	oneAway
	twoAway
	furtherAway
	fromBigrams
	fromTrigrams
)

var setNames = [...]string{"syllabic", "distance 1", "distance 2", "distance 3+", "bigrams", "trigrams"}

// negatives returns strings that are no word of the language. The three sets by distance divide the syllabic set.
func (l *language) negatives(random *rand.Rand, size int) (sets [len(setNames)][]string) {
	sets[syllabic] = l.nonWords(random, size, func() string { return l.syllable(random) })
	var references [][]string
	for _, w := range l.all {
		references = append(references, strings.Split(w.phonemes, ""))
	}
	for _, s := range sets[syllabic] {
		edits, _ := eval.Distance(strings.Split(s, ""), references)
		set := min(syllabic+edits, furtherAway)
		sets[set] = append(sets[set], s)
	}
	for order := 2; order <= 3; order++ {
		g := l.grams(order)
		sets[fromBigrams+order-2] = l.nonWords(random, size/4, func() string { return g.walk(random) })
	}
	return sets
}

// nonWords collects distinct strings, or fewer than asked for if a small language leaves too few.
func (l *language) nonWords(random *rand.Rand, size int, draw func() string) (found []string) {
	taken := map[string]bool{}
	for _, w := range l.all {
		taken[w.phonemes] = true
	}
	for try := 0; try < 50*size && len(found) < size; try++ {
		if s := draw(); !taken[s] {
			taken[s], found = true, append(found, s)
		}
	}
	return study.Sample(random, found, size) // likely strings were drawn first
}

// syllable returns up to three consonants, a vowel, and up to four consonants.
func (l *language) syllable(random *rand.Rand) string {
	var phonemes []rune
	add := func(from []rune, count int) {
		for range count {
			phonemes = append(phonemes, from[random.IntN(len(from))])
		}
	}
	add(l.consonants, random.IntN(4))
	add(l.vowels, 1)
	add(l.consonants, random.IntN(5))
	return string(phonemes)
}

// walk chains overlapping n-grams, each picked from the training words, until one ends the word.
func (g grams) walk(random *rand.Rand) string {
	var phonemes []rune
	for {
		next := g.next[g.before(phonemes)]
		symbol := next[random.IntN(len(next))]
		if symbol == end {
			return string(phonemes)
		}
		phonemes = append(phonemes, symbol)
	}
}

// shapedAsSyllable reports whether a string has exactly one vowel.
func (l *language) shapedAsSyllable(phonemes string) bool {
	vowels := 0
	for _, vowel := range l.vowels {
		vowels += strings.Count(phonemes, string(vowel))
	}
	return vowels == 1
}
