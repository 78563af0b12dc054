package phone

// Rules of context are written in ARPAbet, much as phonologists write them:
//
//	AH0 > ᵻ / _ T IY0 #
//
// The first rule that fits a sound gives its phones; ∅ is none. A context lists up to four sounds on each side.
// A bar separates alternatives, a vowel without a digit has any stress, and classes are in soundClasses.
// # is the edge of the word. A term in brackets is a vowel further off: the nearest on that side, then the one beyond.
//
// All rules are tried at once. Each place of the context has, for each segment, the set of rules that allow it
// there, and the sets are intersected.

import (
	"math/bits"
	"slices"
	"strings"
)

const (
	reach      = 4 // sounds of context on each side
	placeCount = 2*reach + 1 + 4
	// After the sounds come the vowels: the nearest and the next, on the left and then on the right.
	leftVowels  = 2*reach + 1
	rightVowels = leftVowels + 2
	maxRules    = 128
)

var soundClasses = map[string]soundSet{
	"VOWEL": vowels,
	"CONS":  1<<soundCount - 1<<cB,
	"SIB":   sibilants,
	"NASAL": 1<<cM | 1<<cN | 1<<cNG,
	"#":     1 << edge,
	"*":     1<<soundCount - 1,
}

type ruleMask [maxRules / 64]uint64

// ruleSet is compiled rules.
type ruleSet struct {
	allowed [placeCount][256]ruleMask
	results []string
}

func (s segment) code() uint8 { return uint8(s.sound)<<2 | uint8(s.level) }

// compileRules takes one rule a line, and comments after two slashes. The text is ours and a test checks it.
func compileRules(text string) *ruleSet {
	rules := new(ruleSet)
	var open [placeCount]ruleMask // the rules that ask nothing of a place
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "//")
		focus, rest, ok := strings.Cut(line, " > ")
		if !ok {
			continue
		}
		result, context, _ := strings.Cut(rest, " / ")
		left, right, _ := strings.Cut(context, "_")
		var terms [placeCount]string
		terms[reach] = strings.TrimSpace(focus)
		before := strings.Fields(left)
		slices.Reverse(before)
		placeTerms(&terms, before, -1, leftVowels)
		placeTerms(&terms, strings.Fields(right), 1, rightVowels)

		index, bit := len(rules.results)/64, uint64(1)<<(len(rules.results)%64)
		for place, term := range terms {
			if term == "" {
				open[place][index] |= bit
				continue
			}
			for choice := range strings.SplitSeq(term, "|") {
				matchTerm(choice, func(s segment) { rules.allowed[place][s.code()][index] |= bit })
			}
		}
		rules.results = append(rules.results, strings.Trim(result, " \n∅"))
	}
	for place := range rules.allowed {
		for code := range 4 * int(soundCount) {
			for index, mask := range open[place] {
				rules.allowed[place][code][index] |= mask
			}
		}
	}
	return rules
}

// placeTerms lays out one side of a context, nearest term first.
func placeTerms(terms *[placeCount]string, side []string, step, vowelPlace int) {
	place := reach
	for _, term := range side {
		if term[0] == '[' {
			terms[vowelPlace] = strings.Trim(term, "[]")
			vowelPlace++
		} else {
			place += step
			terms[place] = term
		}
	}
}

// matchTerm yields the segments that a name or a class stands for. Digits after it list the stresses allowed.
func matchTerm(term string, yield func(segment)) {
	text := strings.TrimRight(term, "012")
	levels := []Level{None, Primary, Secondary, Unstressed}
	if digits := term[len(text):]; digits != "" {
		levels = slices.DeleteFunc(levels, func(l Level) bool { return l == None || !strings.Contains(digits, ARPAbet.mark(l)) })
	}
	n, _ := readName(names(), text)
	for _, level := range levels {
		if n.first != edge {
			yield(n.segment(level))
			continue
		}
		for set := soundClasses[text]; set != 0; set &= set - 1 {
			yield(segment{sound(bits.TrailingZeros64(uint64(set))), level})
		}
	}
}

// context is the code of the segment at each place around one.
type context [placeCount]uint8

// apply gives the result of the first rule that fits, or else the default.
func (r *ruleSet) apply(c *context, otherwise string) string {
	low, high := ^uint64(0), ^uint64(0)
	for place, code := range c {
		mask := &r.allowed[place][code]
		low, high = low&mask[0], high&mask[1]
	}
	switch {
	case low != 0:
		return r.results[bits.TrailingZeros64(low)]
	case high != 0:
		return r.results[64+bits.TrailingZeros64(high)]
	}
	return otherwise
}

// rewrites says whether any rule is about this segment.
func (r *ruleSet) rewrites(s segment) bool { return r.allowed[reach][s.code()] != ruleMask{} }

// rewrite writes a word as spaced IPA with marks before vowels. One set of rules chooses the phones in place of
// the usual spelling, and the other the mark in place of the word's own.
func (w word) rewrite(dst []byte, phones, marks *ruleSet, usual func(*spelling) string) []byte {
	var soundBuffer, vowelBuffer [usualLength + 2*reach]uint8
	sounds, nuclei := soundBuffer[:reach], vowelBuffer[:2]
	for _, s := range w {
		if sounds = append(sounds, s.code()); s.sound.isVowel() {
			nuclei = append(nuclei, s.code())
		}
	}
	sounds, nuclei = append(sounds, 0, 0, 0, 0), append(nuclei, 0, 0)
	passed := 0
	for i, s := range w {
		text, mark := usual(&spellings[s.sound]), IPA.mark(s.level)
		left := passed
		if s.sound.isVowel() {
			passed++
		}
		if marked := marks.rewrites(s); marked || phones.rewrites(s) {
			var c context
			*(*[leftVowels]uint8)(c[:]) = [leftVowels]uint8(sounds[i:])
			c[leftVowels], c[leftVowels+1] = nuclei[left+1], nuclei[left]
			c[rightVowels], c[rightVowels+1] = nuclei[passed+2], nuclei[passed+3]
			if text = phones.apply(&c, text); marked {
				mark = marks.apply(&c, mark)
			}
		}
		if text != "" {
			dst = append(appendShort(appendShort(dst, mark), text), ' ')
		}
	}
	return dst
}

// appendShort is append for two or three bytes, where a loop beats a call.
func appendShort(dst []byte, text string) []byte {
	for i := range len(text) {
		dst = append(dst, text[i])
	}
	return dst
}
