package format_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/lexd-project/lexd/internal/testdir"
	"github.com/lexd-project/lexd/lexicon/format"
)

func BenchmarkRead(b *testing.B) {
	for _, name := range []string{"cmudict/cmudict.dict", "cmudict/cmudict-0.7b", "wikipron/pol_latn_broad.tsv"} {
		b.Run(name, func(b *testing.B) {
			data, err := os.ReadFile(testdir.Shared(b, "data/"+name))
			if err != nil {
				b.Fatal(err)
			}
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			var d *format.Dictionary
			for b.Loop() {
				if d, err = format.Read(bytes.NewReader(data), name, format.ReadOptions{}); err != nil {
					b.Fatal(err)
				}
			}
			b.Log(d.Alphabet, d.Summary)
		})
	}
}
