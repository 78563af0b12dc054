package phone

// The English alphabets convert through one inventory: ARPAbet's, with its two reduced vowels told apart.

// sound is a phoneme of English.
type sound uint8

const (
	edge sound = iota // beyond the word
	aa
	ae
	ah
	ao
	aw
	ax  // AH0
	axr // ER0
	ay
	eh
	er
	ey
	ih
	iy
	ow
	oy
	uh
	uw
	otherVowel // of another language; only the syllabifier meets it
	cB
	cCH
	cD
	cDH
	cF
	cG
	cH
	cJH
	cK
	cL
	cM
	cN
	cNG
	cP
	cR
	cS
	cSH
	cT
	cTH
	cV
	cW
	cY
	cZ
	cZH
	otherConsonant
	soundCount
)

// spelling is how each alphabet writes a sound when no rule of context applies.
type spelling struct{ arpabet, festival, ipa, xsampa, espeak, kokoro string }

var spellings = [soundCount]spelling{
	aa:  {"AA", "aa", "ɑ", "A", "ɑː", "ɑ"},
	ae:  {"AE", "ae", "æ", "{", "æ", "æ"},
	ah:  {"AH", "ah", "ʌ", "V", "ʌ", "ʌ"},
	ao:  {"AO", "ao", "ɔ", "O", "ɔː", "ɔ"},
	aw:  {"AW", "aw", "aʊ", "aU", "aʊ", "W"},
	ax:  {"AH", "ax", "ə", "@", "ə", "ə"},
	axr: {"ER", "er", "ɚ", "@`", "ɚ", "ə ɹ"},
	ay:  {"AY", "ay", "aɪ", "aI", "aɪ", "I"},
	eh:  {"EH", "eh", "ɛ", "E", "ɛ", "ɛ"},
	er:  {"ER", "er", "ɝ", "3`", "ɜː", "ɜ ɹ"},
	ey:  {"EY", "ey", "eɪ", "eI", "eɪ", "A"},
	ih:  {"IH", "ih", "ɪ", "I", "ɪ", "ɪ"},
	iy:  {"IY", "iy", "i", "i", "iː", "i"},
	ow:  {"OW", "ow", "oʊ", "oU", "oʊ", "O"},
	oy:  {"OY", "oy", "ɔɪ", "OI", "ɔɪ", "Y"},
	uh:  {"UH", "uh", "ʊ", "U", "ʊ", "ʊ"},
	uw:  {"UW", "uw", "u", "u", "uː", "u"},
	cB:  {"B", "b", "b", "b", "b", "b"},
	cCH: {"CH", "ch", "tʃ", "tS", "tʃ", "ʧ"},
	cD:  {"D", "d", "d", "d", "d", "d"},
	cDH: {"DH", "dh", "ð", "D", "ð", "ð"},
	cF:  {"F", "f", "f", "f", "f", "f"},
	cG:  {"G", "g", "ɡ", "g", "ɡ", "ɡ"},
	cH:  {"HH", "hh", "h", "h", "h", "h"},
	cJH: {"JH", "jh", "dʒ", "dZ", "dʒ", "ʤ"},
	cK:  {"K", "k", "k", "k", "k", "k"},
	cL:  {"L", "l", "l", "l", "l", "l"},
	cM:  {"M", "m", "m", "m", "m", "m"},
	cN:  {"N", "n", "n", "n", "n", "n"},
	cNG: {"NG", "ng", "ŋ", "N", "ŋ", "ŋ"},
	cP:  {"P", "p", "p", "p", "p", "p"},
	cR:  {"R", "r", "ɹ", `r\`, "ɹ", "ɹ"},
	cS:  {"S", "s", "s", "s", "s", "s"},
	cSH: {"SH", "sh", "ʃ", "S", "ʃ", "ʃ"},
	cT:  {"T", "t", "t", "t", "t", "t"},
	cTH: {"TH", "th", "θ", "T", "θ", "θ"},
	cV:  {"V", "v", "v", "v", "v", "v"},
	cW:  {"W", "w", "w", "w", "w", "w"},
	cY:  {"Y", "y", "j", "j", "j", "j"},
	cZ:  {"Z", "z", "z", "z", "z", "z"},
	cZH: {"ZH", "zh", "ʒ", "Z", "ʒ", "ʒ"},
}

// soundSet has one bit for each sound.
type soundSet uint64

const (
	vowels    soundSet = 1<<(otherVowel+1) - 1<<aa
	reduced   soundSet = 1<<ax | 1<<axr
	sibilants soundSet = 1<<cS | 1<<cZ | 1<<cSH | 1<<cZH | 1<<cCH | 1<<cJH
	stops     soundSet = 1<<cP | 1<<cB | 1<<cT | 1<<cD | 1<<cK | 1<<cG
	obstruent          = sibilants | stops | 1<<cF | 1<<cV | 1<<cTH | 1<<cDH
)

func (s sound) in(set soundSet) bool { return set>>(s&63)&1 != 0 }
func (s sound) isVowel() bool        { return s.in(vowels) }

// segment is a sound in a word. Only a vowel has a level, and it is None when the source gives no stress.
type segment struct {
	sound sound
	level Level
}

// code is a segment in one byte, to index tables.
func (s segment) code() uint8 { return uint8(s.sound)<<2 | uint8(s.level) }

func (s segment) stressed() bool { return s.level == Primary || s.level == Secondary }

// word is a pronunciation in English sounds.
type word []segment

// usualLength is the most phones that are converted or syllabified without allocating.
const usualLength = 64

// at gives the segment at an index, and the edge outside the word.
func (w word) at(i int) segment {
	if uint(i) < uint(len(w)) {
		return w[i]
	}
	return segment{}
}

// is says whether the sound at an index is in the set.
func (w word) is(i int, set soundSet) bool { return w.at(i).sound.in(set) }

// vowelAfter gives the index of the first vowel after i, or the word's length.
func (w word) vowelAfter(i int) int {
	for i++; i < len(w) && !w[i].sound.isVowel(); i++ {
	}
	return i
}

// vowelBefore gives the index of the last vowel before i, or -1.
func (w word) vowelBefore(i int) int {
	for i--; i >= 0 && !w[i].sound.isVowel(); i-- {
	}
	return i
}
