// Package nearest finds the neighbours that vote in the lab's memory-based learners, under each metric.
// All its searches are exact.
package nearest

import (
	"math"
	"slices"
	"sort"

	"github.com/lexd-project/lexd/index"
)

// Finder searches for one goroutine.
type Finder interface {
	// Find fills the shells from the instances that have the query's values for the first features of
	// the weights' order. It asks for that many levels or, failing that, as many as any instance has,
	// and returns how many.
	Find(shells *Shells, query Query, levels int) (shared int, err error)
}

// Query is an instance to find neighbours for.
type Query struct {
	Values []uint32
	// LeftOut says that it is a stored instance of the Class, and must have no say in its own answer.
	LeftOut bool
	Class   uint32
}

// Shell holds the instances at one distance. A class may be listed several times.
type Shell struct {
	Distance float64
	Counts   []index.ClassCount
}

// tolerance makes one distance of sums that differ only by rounding, given weights near 1.
const tolerance = 1e-13

// Shells keeps the instances at the k smallest distances. Reset it before each search.
type Shells struct {
	k      int
	shells []Shell
	// bound is the largest distance that can still matter.
	bound float64
}

// Reset empties the shells.
func (s *Shells) Reset(k int) { s.k, s.shells, s.bound = k, s.shells[:0], math.Inf(1) }

// All returns the shells, nearest first. The caller may change them until the next Reset.
func (s *Shells) All() []Shell { return s.shells }

// add takes instances whose distance is within the bound.
func (s *Shells) add(distance float64, class uint32, count int64) {
	at := sort.Search(len(s.shells), func(i int) bool { return s.shells[i].Distance >= distance-tolerance })
	if at == len(s.shells) || s.shells[at].Distance > distance+tolerance {
		s.open(at, distance)
	}
	s.shells[at].Counts = append(s.shells[at].Counts, index.ClassCount{Class: class, Count: count})
}

// open inserts an empty shell, in the memory of the one that it pushes out.
func (s *Shells) open(at int, distance float64) {
	if len(s.shells) < s.k {
		s.shells = slices.Grow(s.shells, 1)[:len(s.shells)+1]
	}
	last := len(s.shells) - 1
	spare := s.shells[last].Counts[:0]
	copy(s.shells[at+1:], s.shells[at:])
	s.shells[at] = Shell{distance, spare}
	if len(s.shells) == s.k {
		s.bound = s.shells[last].Distance + tolerance
	}
}
