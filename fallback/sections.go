package fallback

import "slices"

// SectionNetwork names the section that holds the trained network. Learn does not make it, so it is
// carried from one file to the next.
const SectionNetwork = "network"

const (
	sectionSymbols    = "symbols"
	sectionAligner    = "aligner"
	sectionTree       = "igtree"
	sectionTreeCounts = "igtree.counts"
	sectionInstances  = "instances"
	sectionBitmaps    = "bitmaps"
	sectionJoint      = "joint"
	sectionWords      = "relatives"
)

// Lean reports whether a lean file keeps the section. It drops what only IB1-IG and exact edits to the
// tree need.
func Lean(section string) bool {
	return !slices.Contains([]string{sectionInstances, sectionBitmaps}, section)
}

// Deflates reports whether the section shrinks enough to be worth inflating at its first use.
func Deflates(section string) bool {
	return slices.Contains([]string{sectionTree, sectionTreeCounts, sectionWords}, section)
}

// Small reports whether a small file keeps the section. It keeps what IGTREE needs to guess and be taught.
func Small(section string) bool {
	return slices.Contains([]string{sectionSymbols, sectionAligner, sectionTree}, section)
}
