package phone

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/lexd-project/lexd/internal/testdir"
)

// cmudict gives every line of CMUdict as a word and its spaced phones.
func cmudict(t testing.TB) (words []string, phones [][]byte) {
	for _, row := range rows(t, "data/cmudict/cmudict.dict") {
		line, _, _ := strings.Cut(row[0], " #")
		word, spaced, _ := strings.Cut(line, " ")
		words, phones = append(words, word), append(phones, []byte(spaced))
	}
	return words, phones
}

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			tally(&diagonal, a[i] != b[j])
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// TestEspeakAgreement counts agreement as one less the edit distance over espeak-ng's length, in code points
// and summed over words. Stress and length marks count as symbols; spaces do not.
func TestEspeakAgreement(t *testing.T) {
	if testing.Short() {
		t.Skip("runs espeak-ng on 10,000 words")
	}
	program := testdir.Program(t, "espeak-ng")
	first := map[string][]byte{}
	words, phones := cmudict(t)
	for i, word := range words {
		first[word] = phones[i]
	}
	words = words[:0]
	for _, row := range rows(t, "data/frequencies/en_50k.tsv")[:10000] {
		if first[row[0]] != nil {
			words = append(words, row[0])
		}
	}
	command := exec.Command(program, "-q", "-v", "en-us", "--ipa")
	command.Stdin = strings.NewReader(strings.Join(words, "\n") + "\n")
	output, err := command.Output()
	theirs := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(output), " ", "")), "\n")
	if err != nil || len(theirs) != len(words) {
		t.Fatalf("espeak-ng gave %d lines for %d words: %v", len(theirs), len(words), err)
	}
	converter, _ := NewConverter(ARPAbet, Espeak)
	var symbols, edits, bareSymbols, bareEdits, same int
	unmark := strings.NewReplacer(primaryMark, "", secondaryMark, "")
	for i, word := range words {
		spaced, err := converter.Append(nil, first[word])
		if err != nil {
			t.Fatal(err)
		}
		ours, want := string(bytes.ReplaceAll(spaced, []byte(" "), nil)), []rune(theirs[i])
		symbols, edits = symbols+len(want), edits+editDistance([]rune(ours), want)
		want = []rune(unmark.Replace(theirs[i]))
		bareSymbols, bareEdits = bareSymbols+len(want), bareEdits+editDistance([]rune(unmark.Replace(ours)), want)
		tally(&same, ours == theirs[i])
	}
	agreement := 100 - 100*float64(edits)/float64(symbols)
	t.Logf("%d words: %.2f%% of symbols agree, %.2f%% leaving out stress marks; %.1f%% of words are the same",
		len(words), agreement, 100-100*float64(bareEdits)/float64(bareSymbols), 100*float64(same)/float64(len(words)))
	if agreement < 96 {
		t.Error("want 96%")
	}
}

func BenchmarkAppend(b *testing.B) {
	all, phones := cmudict(b)
	index := map[string]int{}
	for i, word := range all {
		index[word] = i
	}
	var words [][]byte
	for _, row := range rows(b, "data/frequencies/en_50k.tsv")[:10000] {
		if i, ok := index[row[0]]; ok {
			words = append(words, bytes.Clone(phones[i]))
		}
	}
	for _, to := range Alphabets()[1:] {
		b.Run(string(to), func(b *testing.B) {
			converter, _ := NewConverter(ARPAbet, to)
			var dst []byte
			for i := 0; b.Loop(); i++ {
				dst, _ = converter.Append(dst[:0], words[i%len(words)])
			}
		})
	}
}

// BenchmarkCompileRules is what the first conversion to Espeak costs.
func BenchmarkCompileRules(b *testing.B) {
	for b.Loop() {
		compileRules(espeakPhones, espeakMarks, func(s spelling) string { return s.espeak })
	}
}
