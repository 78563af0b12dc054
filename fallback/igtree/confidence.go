package igtree

import "math"

// rate estimates, in 255ths, how often a walk that ends at the node gets the right class. It uses
// only the node's own counts, so that an edit need not look further.
func rate(n *node) uint8 {
	var agreeing, others float64
	for _, c := range n.counts {
		if c.Class == n.class {
			agreeing = float64(c.Count)
		} else {
			others += float64(c.Count)
		}
	}
	// Instances of other classes mostly sit in branches, which a walk that ends here has not taken.
	if len(n.edges) > 0 {
		others = math.Sqrt(others)
	}
	return uint8(math.Round(255 * (agreeing + 0.5) / (agreeing + others + 1)))
}

func chance(rating uint8) float32 { return float32(rating) / 255 }
