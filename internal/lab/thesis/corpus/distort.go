package corpus

import (
	"math/rand/v2"
	"slices"
)

// Permuted is GS-PERM: each word's letters are shuffled, and each takes its PS along.
func (c *Corpus) Permuted(r *rand.Rand) *Corpus {
	distorted := c.copyGS()
	for _, word := range c.Words() {
		letters := distorted.Tiers[Letters].Values[word.Start:word.End]
		classes := distorted.Tiers[GS].Values[word.Start:word.End]
		r.Shuffle(len(letters), func(i, j int) {
			letters[i], letters[j] = letters[j], letters[i]
			classes[i], classes[j] = classes[j], classes[i]
		})
	}
	return distorted
}

// Randomised is GS-RAND: the PSs stay, and every letter is drawn at random from the alphabet.
func (c *Corpus) Randomised(r *rand.Rand) *Corpus {
	distorted := c.copyGS()
	letters := distorted.Tiers[Letters]
	for i := range letters.Values {
		letters.Values[i] = uint16(r.IntN(len(letters.Names)))
	}
	return distorted
}

func (c *Corpus) copyGS() *Corpus {
	copied := *c
	copied.Tiers = map[Tier]Column{}
	for _, tier := range []Tier{Letters, GS} {
		copied.Tiers[tier] = Column{slices.Clone(c.Tiers[tier].Values), c.Tiers[tier].Names}
	}
	return &copied
}
