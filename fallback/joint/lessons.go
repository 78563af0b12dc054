package joint

// The model is frozen, so words that are taught later act by analogy: a letter inside a long stretch
// that its word shares with a taught word takes the class that it has there.

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/lexd-project/lexd/fallback/align"
)

// Hint is the class that something outside the model suggests for a letter. The zero value suggests nothing.
type Hint struct {
	Class uint16
	// Binding rules out every other class. Otherwise the class is only favoured.
	Binding bool
	// strength ranks the stretches that cover one letter.
	strength uint16
}

// Lessons is an immutable set of taught words. Nil is the empty set.
//
// It is a list of batches, each less than half the size of the next, so that teaching copies
// a logarithmic share of the words on average (Bentley and Saxe 1980).
type Lessons struct {
	// words has every word that this batch added or removed, by its key.
	words map[string]lesson
	// anchors finds the added words by each run of anchorLength letters, edges included.
	anchors map[uint64][]anchor
	older   *Lessons
	total   int
}

type lesson struct {
	align.Word
	key string
	// count is the times added less the times removed, in this batch and all older ones.
	count int
}

type anchor struct {
	*lesson
	// start is the run's first letter. It is -1 for the left edge.
	start int
}

const anchorLength = 4

func keyOf(word align.Word) string {
	key := make([]byte, 0, 4*len(word.Letters))
	for i, letter := range word.Letters {
		key = binary.LittleEndian.AppendUint32(key, uint32(letter)<<16|uint32(word.Classes[i]))
	}
	return string(key)
}

// Len returns the number of words that were taught and not removed.
func (l *Lessons) Len() int {
	if l == nil {
		return 0
	}
	return l.total
}

func (l *Lessons) count(key string) int {
	for ; l != nil; l = l.older {
		if found, ok := l.words[key]; ok {
			return found.count
		}
	}
	return 0
}

// With returns the lessons after an edit. The order of edits makes no difference.
func (l *Lessons) With(added, removed []align.Word) *Lessons {
	next := &Lessons{words: map[string]lesson{}, anchors: map[uint64][]anchor{}, older: l, total: l.Len()}
	for change, words := range map[int][]align.Word{1: added, -1: removed} {
		for _, word := range words {
			key := keyOf(word)
			before := next.count(key)
			next.words[key] = lesson{word, key, before + change}
			next.total += max(0, before+change) - max(0, before)
		}
	}
	for ; next.older != nil && len(next.older.words) <= 2*len(next.words); next.older = next.older.older {
		for key, old := range next.older.words {
			if _, newer := next.words[key]; !newer {
				next.words[key] = old
			}
		}
	}
	for _, taught := range next.words {
		for start := -1; taught.count > 0 && start+anchorLength <= len(taught.Letters)+1; start++ {
			run := runAt(taught.Letters, start)
			next.anchors[run] = append(next.anchors[run], anchor{&taught, start})
		}
	}
	return next
}

func letterAt(letters []uint16, i int) uint16 {
	if i < 0 || i >= len(letters) {
		return align.Edge
	}
	return letters[i]
}

func runAt(letters []uint16, start int) (run uint64) {
	for i := range anchorLength {
		run = run<<16 | uint64(letterAt(letters, start+i))
	}
	return run
}

// Hints overwrites dst with a hint for each letter, or returns it empty when no lesson bears on the word.
func (l *Lessons) Hints(dst []Hint, letters []uint16) []Hint {
	dst = dst[:0]
	for batch := l; batch != nil; batch = batch.older {
		for start := -1; start+anchorLength <= len(letters)+1; start++ {
			for _, a := range batch.anchors[runAt(letters, start)] {
				s := stretchAt(letters, start, a)
				if s.strength() == 0 || l.count(a.key) <= 0 {
					continue
				}
				if len(dst) == 0 {
					dst = slices.Grow(dst, len(letters))[:len(letters)]
					clear(dst)
				}
				s.suggest(dst)
			}
		}
	}
	return dst
}

// stretch is a run of letters that a word shares with a taught word, as long as it can be made.
type stretch struct {
	taught *lesson
	// The word's letters start..end are the taught word's from start+shift on.
	start, end, shift int
	// letters is the length of the word.
	letters int
}

// stretchAt extends an anchor to the right. It gives nothing when an earlier anchor starts the same stretch.
func stretchAt(letters []uint16, start int, a anchor) stretch {
	shift := a.start - start
	if start >= 0 && letterAt(letters, start-1) == letterAt(a.Letters, a.start-1) {
		return stretch{taught: a.lesson}
	}
	s := stretch{a.lesson, max(start, 0), max(start, 0), shift, len(letters)}
	for s.start+shift >= 0 && s.end < len(letters) && s.end+shift < len(a.Letters) && letters[s.end] == a.Letters[s.end+shift] {
		s.end++
	}
	return s
}

func (s stretch) sharesStart() bool { return s.start == 0 && s.shift == 0 }
func (s stretch) sharesEnd() bool {
	return s.end == s.letters && s.end+s.shift == len(s.taught.Letters)
}

var Favoured, BindLen, BindRatio = 6.0, 6.0, 0.65

// strength counts the shared letters and edges. It is zero for a stretch too short to matter.
func (s stretch) strength() int {
	n := s.end - s.start
	for _, shared := range [...]bool{s.sharesStart(), s.sharesEnd()} {
		if shared && n > 0 {
			n++
		}
	}
	if n < int(Favoured) && !s.binds() {
		return 0
	}
	return n
}

// binds says whether the words are so alike that the lesson outweighs the whole dictionary.
func (s stretch) binds() bool {
	n, theirs := s.end-s.start, len(s.taught.Letters)
	switch {
	case n == theirs && n == s.letters:
		return true
	case n == theirs:
		return n >= int(BindLen) || n >= 4 && s.sharesStart() && s.letters-n <= 2
	}
	return n >= int(BindLen) && float64(n) >= BindRatio*float64(max(theirs, s.letters))
}

// suggest hints at each letter of the stretch that no stronger one covers.
func (s stretch) suggest(hints []Hint) {
	strength, binds := uint16(s.strength()), s.binds()
	for i := s.start; i < s.end; i++ {
		// A letter beside a difference may well sound different.
		inside := (i > s.start || s.start+s.shift == 0) && (i < s.end-1 || s.sharesEnd())
		hint := Hint{s.taught.Classes[i+s.shift], binds && inside, strength}
		if !inside && !binds {
			continue
		}
		if hint.compare(hints[i], s) > 0 {
			hints[i] = hint
		}
	}
}

func (h Hint) compare(other Hint, s stretch) int {
	if h.Binding != other.Binding {
		if h.Binding {
			return 1
		}
		return -1
	}
	return cmp.Or(cmp.Compare(h.strength, other.strength), cmp.Compare(other.Class, h.Class))
}
