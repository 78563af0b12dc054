package format

import (
	"strconv"

	"github.com/lexd-project/lexd/lexicon"
)

// attributeSilence holds three numbers: the probability of silence after the word, and the corrections
// for silence and for none before it.
const attributeSilence = "silence"

func setWeights(p *lexicon.Pronunciation, numbers [4]string) {
	// A number too large to parse becomes infinite, which add refuses.
	p.Weight, _ = strconv.ParseFloat(numbers[0], 64)
	if numbers[1] != "" {
		setAttribute(p, attributeSilence, numbers[1]+" "+numbers[2]+" "+numbers[3])
	}
}
