package phone

// Between two vowels, any ending of the consonants that can start an English syllable may go to the second.
// Taking the longest, as Kahn (1976) does, misses the joints of prefixes and compounds, so a linear model over
// the phones around each candidate chooses, after Bartlett, Kondrak and Cherry, "On the syllabification of
// phonemes" (2009). Its weights come from an averaged perceptron: see syllable_train_test.go.

import (
	_ "embed"
	"strings"
	"unicode/utf8"
)

// syllableWeights holds a signed byte for each hash of a feature.
//
//go:embed syllables.bin
var syllableWeights string

const weightBits = 15

// Syllabify gives the number of phones in each syllable. In IPA and X-SAMPA a stress mark starts a syllable.
// A word with sounds that English lacks gets the longest onsets; one without a vowel is one syllable.
func Syllabify(a Alphabet, phones []string) []int {
	if len(phones) == 0 {
		return nil
	}
	if a == "" {
		a = Detect(phones)
	}
	var buffer [usualLength]segment
	w := word(buffer[:0])
	for _, phone := range phones {
		w = w.appendLoosely(a, phone)
	}
	var lengths []int
	start := 0
	for v := w.vowelAfter(w.vowelAfter(-1)); v < len(w); v = w.vowelAfter(v) {
		next := w.syllableStart(v)
		for i := w.vowelBefore(v) + 1; i <= v && (a == IPA || a == XSAMPA); i++ {
			if _, level := Stress(phones[i]); level != None {
				next = i
			}
		}
		for next < v && isTone(phones[next]) {
			next++
		}
		lengths, start = append(lengths, next-start), next
	}
	return append(lengths, len(phones)-start)
}

func isTone(phone string) bool {
	r, _ := utf8.DecodeRuneInString(phone)
	return r == '_' || r > utf8.RuneSelf && roleOf(r) == roleTone
}

// appendLoosely appends exactly one segment for a phone of any language: the English sound most like it.
// The level of a marked consonant passes on to its vowel.
func (w word) appendLoosely(a Alphabet, phone string) word {
	bare, level := Stress(phone)
	if last := w.at(len(w) - 1); level == None && len(w) > 0 && !last.sound.isVowel() {
		level, w[len(w)-1].level = last.level, None
	}
	vowel := IsVowel(a, bare)
	if vowel && level == None && !a.usesDigits() {
		level = Unstressed
	}
	var n name
	if a.usesDigits() {
		n, _ = readName(names(), bare)
	} else {
		n = nearest(a, bare)
	}
	switch {
	case vowel && !n.first.isVowel():
		n.first = otherVowel
	case !vowel && (n.first == edge || n.first.isVowel()):
		n.first = otherConsonant
	}
	return append(w, n.segment(level))
}

// nearest reads the start of an IPA or X-SAMPA phone as English.
func nearest(a Alphabet, bare string) name {
	var text [32]byte
	var buffer [8]letter
	phone := append(text[:0], bare...)
	if a == XSAMPA {
		phone, _ = appendFromXSAMPA(text[len(text)/2:][:0], phone[:min(len(phone), len(text)/2)])
	}
	letters, _ := readLetters(buffer[:0], phone)
	if len(letters) == 0 {
		return name{}
	}
	if strings.ContainsRune("ʁʀɾ", letters[0].r) && !a.marksVowel() {
		return name{first: cR}
	}
	n, _ := ipaReader{letters, a == Kokoro}.read(0, Primary)
	return n
}

// seconds lists, for each consonant, those that may follow it at the start of a syllable.
var seconds = [soundCount]soundSet{
	cP: 1<<cL | 1<<cR | 1<<cY, cB: 1<<cL | 1<<cR | 1<<cY | 1<<cW,
	cT: 1<<cR | 1<<cW | 1<<cY, cD: 1<<cR | 1<<cW | 1<<cY,
	cK: 1<<cL | 1<<cR | 1<<cW | 1<<cY, cG: 1<<cL | 1<<cR | 1<<cW | 1<<cY,
	cF: 1<<cL | 1<<cR | 1<<cY, cV: 1<<cR | 1<<cY | 1<<cW,
	cTH: 1<<cR | 1<<cW | 1<<cY, cDH: 1 << cR, cH: 1<<cW | 1<<cY,
	cS:  1<<cP | 1<<cT | 1<<cK | 1<<cF | 1<<cM | 1<<cN | 1<<cL | 1<<cW | 1<<cY,
	cZ:  1<<cY | 1<<cW,
	cSH: 1<<cR | 1<<cY, cZH: 1<<cW | 1<<cY, cCH: 1<<cR | 1<<cY, cJH: 1<<cR | 1<<cY,
	cM: 1 << cY, cN: 1 << cY, cL: 1 << cY,
}

// earliestStart gives where the longest possible onset of the vowel at v starts.
func (w word) earliestStart(v int) int {
	if w.is(v-1, vowels) || w.is(v-1, 1<<cNG) && !w.is(v, reduced|1<<ih|1<<iy) {
		return v
	}
	if !w.is(v-1, seconds[w.at(v-2).sound]) {
		return v - 1
	}
	if w.is(v-3, 1<<cS) && w.is(v-2, 1<<cP|1<<cT|1<<cK) {
		return v - 3
	}
	return v - 2
}

// latestStart gives where the shortest onset starts. A glide or h ends no syllable, and a stressed vowel
// takes a consonant from an unstressed one: ɪˈnʌf. The training words often say otherwise, but dictionaries do not.
func (w word) latestStart(before, v int) int {
	if w.is(v-1, 1<<cW|1<<cY|1<<cH) || w[v].stressed() && w[before].level == Unstressed {
		return v - 1
	}
	return v
}

// syllableStart gives the index of the first segment of the syllable whose vowel is at v.
func (w word) syllableStart(v int) int {
	before := w.vowelBefore(v)
	if before < 0 {
		return 0
	}
	best, latest := w.earliestStart(v), w.latestStart(before, v)
	if best >= latest || w[v].sound == otherVowel || w[before].sound == otherVowel || w[v-1].sound == otherConsonant {
		return best
	}
	var features [featureCount]uint16
	weights := syllableWeights[:1<<weightBits]
	bestScore := -1 << 30
	around := w.around(best)
	for start := best; start <= latest; start++ {
		hashFeatures(&features, around)
		around = around<<8 | uint64(w.at(start+4).sound)
		score := 0
		for _, feature := range &features {
			score += int(int8(weights[feature%(1<<weightBits)]))
		}
		if score > bestScore {
			best, bestScore = start, score
		}
	}
	return best
}

// windows picks features out of the eight sounds around a boundary, a byte each, four on either side.
var windows = [...]uint64{
	0x000000ff_00000000, 0x00000000_ff000000, 0x000000ff_ff000000, 0x00000000_ffff0000,
	0x0000ffff_00000000, 0x0000ffff_ff000000, 0x000000ff_ffff0000, 0x00ffffff_00000000,
	0x00000000_ffffff00, 0x0000ffff_ffff0000, 0xffffffff_00000000, 0x00000000_ffffffff,
	0x00ffffff_ff000000, 0x000000ff_ffffff00,
}

const featureCount = len(windows)

func (w word) around(boundary int) (sounds uint64) {
	for i := boundary - 4; i < boundary+4; i++ {
		sounds = sounds<<8 | uint64(w.at(i).sound)
	}
	return sounds
}

// hashFeatures leaves out stress, which gains nothing on development words.
func hashFeatures(features *[featureCount]uint16, around uint64) {
	for i, window := range &windows {
		features[i] = uint16((around&window + uint64(i)*0x2545f4914f6cdd1d) * 0x9e3779b97f4a7c15 >> (64 - weightBits))
	}
}
