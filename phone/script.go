package phone

import (
	"encoding/binary"
	"sync"
)

// packed is up to eight bytes of text, which one store writes without a branch on their length.
type packed struct {
	bytes  uint64
	length int
}

func pack(text string) packed {
	var bytes [8]byte
	length := copy(bytes[:], text)
	return packed{binary.LittleEndian.Uint64(bytes[:]), length}
}

func (p packed) append(dst []byte) []byte {
	if n := len(dst); cap(dst)-n >= 8 {
		binary.LittleEndian.PutUint64(dst[n:n+8], p.bytes)
		return dst[:n+p.length]
	}
	for i := range p.length {
		dst = append(dst, byte(p.bytes>>(8*i)))
	}
	return dst
}

// script holds, for the code of each segment, its phone in one alphabet and a space.
type script [256]packed

func newScript(write func(s spelling, level Level) string) func() *script {
	return sync.OnceValue(func() *script {
		var table script
		for s, spelling := range spellings {
			for level := range Unstressed + 1 {
				table[segment{sound(s), level}.code()] = pack(write(spelling, level) + " ")
			}
		}
		return &table
	})
}

var (
	arpabetScript = newScript(func(s spelling, level Level) string { return s.arpabet + ARPAbet.mark(level) })
	ipaScript     = newScript(func(s spelling, level Level) string { return IPA.mark(level) + s.ipa })
	xsampaScript  = newScript(func(s spelling, level Level) string { return XSAMPA.mark(level) + s.xsampa })
	// Festival's English voices know only the stresses 0 and 1.
	festivalScript = newScript(func(s spelling, level Level) string {
		if level == Secondary {
			level = Primary
		}
		return s.festival + Festival.mark(level)
	})
)

func (s *script) append(dst []byte, w word) []byte {
	for _, segment := range w {
		dst = s[segment.code()].append(dst)
	}
	return dst
}
