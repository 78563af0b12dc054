package joint

import (
	"slices"
)

// Best writes the best class for each letter into classes, and returns the chance that all are right.
// Hints is empty or has one for each letter. A letter that the model does not know takes its hint's class.
// Once the search has seen a word as long, nothing is allocated.
func (m *Model) Best(s *Search, letters []uint16, hints []Hint, classes []uint16) float32 {
	s.run(m, letters, hints, beam{int(Width), int32(Within * costNat), int32(Cut * scoreNat), true})
	best := &s.paths[uint32(s.ranking[0])]
	s.trace(best, classes[:len(letters)])
	var mass float32
	for _, r := range s.ranking {
		p := &s.paths[uint32(r)]
		mass += p.mass * decay((p.cost-best.cost)/16)
	}
	return 1 / mass
}

// Candidate is one way to pronounce a word.
type Candidate struct {
	// Classes has one class for each letter.
	Classes []uint16
	// Cost is in nats. Only differences between a word's candidates mean anything.
	Cost float32
}

// Candidates returns up to n class sequences that cost at most within nats more than the first, cheapest first.
// Two of them may join to the same phones. The search is wider than that of Best, so now and then its first
// is another. The result is valid until the search is used again.
func (m *Model) Candidates(s *Search, letters []uint16, hints []Hint, n int, within float32) []Candidate {
	const slack = 1.5 // a path may fall this far behind and still catch up
	reach := int32((min(within, 50) + slack) * costNat)
	s.run(m, letters, hints, beam{width: n + n/2 + 4, within: reach, cut: max(reach/12, 8*scoreNat)})
	s.candidates, s.classes = s.candidates[:0], slices.Grow(s.classes[:0], len(s.ranking)*len(letters))
	first := s.paths[uint32(s.ranking[0])].cost
	for i, r := range s.ranking[:min(max(n, 1), len(s.ranking))] {
		p := &s.paths[uint32(r)]
		if float32(p.cost-first) > min(within, 50)*costNat {
			break
		}
		classes := s.classes[i*len(letters) : (i+1)*len(letters) : (i+1)*len(letters)]
		s.trace(p, classes)
		s.candidates = append(s.candidates, Candidate{classes, float32(p.cost) / costNat})
	}
	return s.candidates
}
