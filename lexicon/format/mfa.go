package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/lexicon"
)

// mfa is Kaldi's three shapes, which the Montreal Forced Aligner lets one file mix.
func mfa() *codec {
	return &codec{
		name: "mfa", description: "Montreal Forced Aligner",
		read:  readWithWeights,
		write: writeMFA, keeps: keepsWeights | keepsSilence, adapt: adaptProbability,
	}
}

func writeMFA(w *writer, e lexicon.Entry) {
	if unquoteCell(e.Word) != e.Word {
		w.lose(lostSyntax, e.Word)
		return
	}
	for _, p := range e.Pronunciations {
		silence := strings.Fields(p.Attributes[attributeSilence])
		if len(silence) > 0 && (len(silence) != 3 || slices.ContainsFunc(silence, func(s string) bool { return !isNumber(s) })) {
			w.lose(lostAttributes, e.Word)
			silence = nil
		}
		// Until it has had four numbers, the aligner takes X-SAMPA's phone 1 for another.
		if len(silence) == 0 && p.Phones[0] == "1" {
			w.lose(lostPhones, e.Word)
			continue
		}
		w.put(e.Word, "\t")
		if p.Weight != 0 || len(silence) > 0 {
			w.put(decimal(cmp.Or(p.Weight, 1)), "\t")
		}
		for _, number := range silence {
			w.put(number, "\t")
		}
		w.putPhones(p.Phones)
		w.put("\n")
	}
}
