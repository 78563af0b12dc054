package phone

import (
	"encoding/binary"
	"math/bits"
	"sync"
)

// A name is an ARPAbet or Festival phone without its digit. It reads as one sound or two.
type name struct{ first, second sound }

// names is indexed by the low five bits of a name's letters, which are the same in either case.
var names = sync.OnceValue(func() *[32][32]name {
	var table [32][32]name
	set := func(text string, n name) {
		text += "\x00"
		table[text[0]&31][text[1]&31] = n
	}
	for s, spelling := range spellings {
		if spelling.festival != "" {
			set(spelling.festival, name{first: sound(s)})
		}
	}
	// The longer ARPAbet of TIMIT and of Festival's radio phone set.
	for text, n := range map[string]name{
		"ix": {first: ih}, "ux": {first: uw}, "el": {ax, cL}, "em": {ax, cM}, "en": {ax, cN},
		"dx": {first: cT}, "nx": {first: cN}, "hv": {first: cH}, "wh": {cH, cW},
	} {
		set(text, n)
	}
	return &table
})

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }

// readName reads a phone in either case. The name is zero if there is no such phone.
func readName[T string | []byte](table *[32][32]name, phone T) (n name, level Level) {
	length := len(phone)
	if length > 2 && phone[length-1]-'0' <= 2 {
		length--
		level = [...]Level{Unstressed, Primary, Secondary}[phone[length]-'0']
	}
	switch {
	case length == 1 && isLetter(phone[0]):
		n = table[phone[0]&31][0]
	case length == 2 && isLetter(phone[0]) && isLetter(phone[1]):
		n = table[phone[0]&31][phone[1]&31]
	case length == 3 && phone[0]|0x20 == 'a' && phone[1]|0x20 == 'x' && phone[2]|0x20 == 'r':
		n.first = axr
	}
	if level != None && !n.first.isVowel() {
		return name{}, None
	}
	return n, level
}

// segment gives the first sound of a name, reduced or not as its level demands.
func (n name) segment(level Level) segment {
	s := segment{n.first, level}
	switch {
	case level == Unstressed && s.sound == ah:
		s.sound = ax
	case level == Unstressed && s.sound == er:
		s.sound = axr
	case s.sound == ax && s.stressed():
		s.sound = ah
	case s.sound == axr && s.stressed():
		s.sound = er
	}
	return s
}

// readNames appends the sounds of spaced ARPAbet or Festival phones. On failure it gives the phone at fault.
func (w word) readNames(phones []byte) (_ word, bad []byte) {
	if usual, ok := w.readUsualNames(phones); ok {
		return usual, nil
	}
	return w.readAnyNames(phones)
}

func (w word) readAnyNames(phones []byte) (_ word, bad []byte) {
	table := names()
	hasDigits, hasSchwa := false, false
	for phone, rest := cutPhone(phones); len(phone) > 0; phone, rest = cutPhone(rest) {
		n, level := readName(table, phone)
		if n.first == edge {
			return w, phone
		}
		w = append(w, n.segment(level))
		if n.second != edge {
			w = append(w, segment{sound: n.second})
		}
		hasDigits, hasSchwa = hasDigits || level != None, hasSchwa || n.first == ax
	}
	if !hasDigits {
		w.reduceStressless(hasSchwa)
		return w, nil
	}
	for i, s := range w {
		if s.level == None && s.sound.in(reduced) {
			w[i].level = Unstressed
		}
	}
	return w, nil
}

// usualName is a slot of a hash table of CMUdict's 69 phones, keyed by their bytes.
type usualName struct {
	key     uint32
	segment segment
}

// usualSlot has no collisions among those phones.
func usualSlot(key uint32) uint8 { return uint8(key * 0xdac504e5 >> 24) }

var usualNames = sync.OnceValue(func() *[256]usualName {
	var table [256]usualName
	for i := range table {
		table[i].key = ' ' // which no key holds
	}
	for s, spelling := range spellings {
		for level := range Unstressed + 1 {
			if spelling.arpabet == "" || sound(s).isVowel() == (level == None) {
				continue
			}
			key := uint32(pack(spelling.arpabet + ARPAbet.mark(level)).bytes)
			table[usualSlot(key)] = usualName{key, name{first: sound(s)}.segment(level)}
		}
	}
	return &table
})

// readUsualNames is the fast way for CMUdict's own phones with single spaces. It takes four bytes at a time,
// and has no branch on the length of a phone, which a processor cannot predict.
func (w word) readUsualNames(phones []byte) (_ word, ok bool) {
	if len(phones) < 4 {
		return w, false
	}
	table := usualNames()
	for i := 0; i < len(phones); {
		// Near the end, load the last four bytes and shift spaces in.
		from := min(i, len(phones)-4)
		next := uint32((uint64(binary.LittleEndian.Uint32(phones[from:])) | 0x20202020<<32) >> (8 * (i - from) & 63))
		spaces := next ^ 0x20202020
		length := bits.TrailingZeros32((spaces-0x01010101)&^spaces&0x80808080) / 8
		key := next & uint32(uint64(1)<<(8*length)-1)
		slot := table[usualSlot(key)]
		if slot.key != key || next>>(8*length-8&31)&0xff == 0 {
			return w, false
		}
		w, i = append(w, slot.segment), i+length+1
	}
	return w, true
}

// reduceStressless settles which AH and ER are reduced in a word without digits: all of them,
// but for the first in a word that has no stronger vowel. A source that writes AX has settled AH itself.
func (w word) reduceStressless(hasSchwa bool) {
	strong := false
	for i, s := range w {
		weak := s.sound.in(reduced|1<<ah|1<<er) || i > w.vowelAfter(-1) && s.sound.in(1<<ih|1<<iy)
		strong = strong || s.sound.isVowel() && !weak
	}
	for i, s := range w {
		switch {
		case s.sound == ah && hasSchwa, !strong && (s.sound == ah || s.sound == er):
			strong = true
		case s.sound == ah:
			w[i].sound = ax
		case s.sound == er:
			w[i].sound = axr
		}
	}
}

// cutPhone takes the first of some spaced phones.
func cutPhone(phones []byte) (phone, rest []byte) {
	start := 0
	for start < len(phones) && phones[start] == ' ' {
		start++
	}
	end := start
	for end < len(phones) && phones[end] != ' ' {
		end++
	}
	return phones[start:end], phones[end:]
}
