package format_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lexd-project/lexd/internal/testdir"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/format"
	"github.com/lexd-project/lexd/phone"
)

// BenchmarkRead parses three real dictionaries, and CMUdict's entries in each other format.
func BenchmarkRead(b *testing.B) {
	load := func(name string) string {
		data, err := os.ReadFile(testdir.Shared(b, "data/"+name))
		if err != nil {
			b.Fatal(err)
		}
		return string(data)
	}
	run := func(name string, makeText func() string) {
		b.Run(name, func(b *testing.B) {
			text := makeText()
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := format.Read(strings.NewReader(text), name, format.ReadOptions{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	cmudict := func() []lexicon.Entry { return read(b, load("cmudict/cmudict.dict"), format.ReadOptions{}).Entries }
	run("cmudict", func() string { return load("cmudict/cmudict.dict") })
	run("cmudict-0.7b", func() string { return load("cmudict/cmudict-0.7b") })
	run("wikipron", func() string { return load("wikipron/pol_latn_broad.tsv") })
	for _, f := range format.Formats() {
		if f.Writable && f.Name != "cmudict" {
			run(f.Name, func() string {
				entries := cmudict()
				if f.Name == "mfa" {
					addSilences(entries)
				}
				text, _ := write(b, entries, format.WriteOptions{Format: f.Name, Alphabet: phone.ARPAbet})
				return text
			})
		}
	}
	run("ipa-dict", func() string { return linesOf(b, cmudict(), phone.IPA, "%s\t/%s/\n") })
	run("flite", func() string { return linesOf(b, cmudict(), phone.Festival, "%s : %s\n") })
	run("celex", func() string { return celexOf(cmudict()) })
}

func addSilences(entries []lexicon.Entry) {
	for i, e := range entries {
		silence := fmt.Sprintf("0.%02d 1.%02d 0.%02d", i%97, i%89, i%83)
		e.Pronunciations[0].Weight, e.Pronunciations[0].Attributes = 0.99, map[string]string{"silence": silence}
	}
}

func linesOf(b *testing.B, entries []lexicon.Entry, alphabet phone.Alphabet, layout string) string {
	var text strings.Builder
	for _, e := range entries {
		phones, err := phone.Convert(e.Pronunciations[0].Phones, phone.ARPAbet, alphabet)
		if err != nil {
			b.Fatal(err)
		}
		fmt.Fprintf(&text, layout, e.Word, phone.Join(alphabet, phones))
	}
	return text.String()
}

// celexOf makes lines of CELEX's shape, whose DISC is the word's own letters, three to a syllable.
func celexOf(entries []lexicon.Entry) string {
	var text strings.Builder
	for i, e := range entries {
		var disc, pattern, brackets string
		for syllable := range slices.Chunk([]byte(strings.NewReplacer("'", "", "-", "", ".", "").Replace(e.Word)), 3) {
			disc, pattern, brackets = disc+"-"+string(syllable), pattern+"[CVC]", brackets+"["+string(syllable)+"]"
		}
		fmt.Fprintf(&text, `%d\%s\%d\%d\1\P\'%s\%s\%s`+"\n", i+1, e.Word, i%500, i/2, disc[1:], pattern, brackets)
	}
	return text.String()
}
