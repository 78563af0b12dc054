package korean

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Decomposed Hangul has three runs of jamo, so one consonant has a code point as an onset and another as a coda.
var jamoRuns = []struct {
	first rune
	// letters lists the run as the letters are written alone.
	letters          []rune
	kind, mark, name string
}{
	{0x1100, []rune("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"), "C", "", "Onsets"},
	{0x1161, []rune("ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"), "V", "", "Vowels"},
	{0x11A8, []rune("ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"), "C", ".", "Codas"},
}

// describe returns a jamo's letter, its kind (C or V), and a dot if it closes its syllable.
// Any other character is its own letter, of kind X.
func describe(jamo rune) (letter, kind, mark string) {
	for _, run := range jamoRuns {
		if at := int(jamo - run.first); at >= 0 && at < len(run.letters) {
			return string(run.letters[at]), run.kind, run.mark
		}
	}
	return string(jamo), "X", ""
}

func decompose(text string) string { return norm.NFD.String(strings.ToLower(text)) }

// spell writes text in letters that stand alone, so that 간 and 가ㄴ come out alike.
func spell(text string) (letters []string) {
	for _, jamo := range decompose(text) {
		letter, _, _ := describe(jamo)
		letters = append(letters, letter)
	}
	return letters
}
