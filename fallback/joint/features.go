package joint

import "slices"

const margin = 8

// spelling is a word prepared for its features to be read off.
type spelling struct {
	letters []uint16 // with a margin of edges on both sides
	kinds   []uint8
	before  []uint8  // vowel groups that start before each position
	groups  []uint64 // hash of each vowel group, with two empty ones on both sides
	total   uint8
	starts  [5]uint64
	ends    [5]uint64
}

func mix(h, v uint64) uint64 { h = (h ^ v) * 0x9E3779B97F4A7C15; return h ^ h>>32 }

func (s *spelling) load(letters []uint16, kind []uint8) {
	n := len(letters) + 2*margin
	s.letters, s.kinds, s.before = slices.Grow(s.letters[:0], n)[:n], slices.Grow(s.kinds[:0], n)[:n], slices.Grow(s.before[:0], n)[:n]
	clear(s.letters)
	clear(s.kinds)
	copy(s.letters[margin:], letters)
	s.groups = append(s.groups[:0], 0, 0)
	s.total = 0
	for i, letter := range letters {
		at := margin + i
		s.kinds[at] = kindConsonant
		if int(letter) < len(kind) {
			s.kinds[at] = kind[letter]
		}
		if s.kinds[at] == kindVowel {
			if s.kinds[at-1] != kindVowel {
				s.groups = append(s.groups, 0)
				s.total = min(s.total, 254) + 1
			}
			s.groups[len(s.groups)-1] = mix(s.groups[len(s.groups)-1], uint64(letter))
		}
		s.before[at] = s.total
	}
	s.groups = append(s.groups, 0, 0)
	var a, b uint64 = 1, 2
	for k := range s.starts {
		a, b = mix(a, uint64(s.letters[margin+k])), mix(b, uint64(s.letters[n-margin-1-k]))
		s.starts[k], s.ends[k] = a, b
	}
}

var Off uint64

func (s *spelling) features(at int, own, shared []uint64) ([]uint64, []uint64) {
	w := s.letters[at-5 : at+6]
	L := func(k int) uint64 { return uint64(w[5-k]) + uint64(k)<<16 }
	R := func(k int) uint64 { return uint64(w[5+k]) + uint64(k)<<24 }
	c := mix(7, uint64(w[5]))
	l1, r1 := mix(c, L(1)), mix(c, R(1))
	l2, r2 := mix(l1, L(2)), mix(r1, R(2))
	l3, r3 := mix(l2, L(3)), mix(r2, R(3))
	l4, r4 := mix(l3, L(4)), mix(r3, R(4))
	l1r1, l2r1, l1r2 := mix(l1, R(1)), mix(l2, R(1)), mix(r2, L(1))
	l2r2 := mix(l2r1, R(2))
	var kl, kr uint64
	for k := 1; k <= 4; k++ {
		kl, kr = kl<<2|uint64(s.kinds[at-k]), kr<<2|uint64(s.kinds[at+k])
	}
	g := int(s.before[at])
	left, right := uint64(min(g, 6)), uint64(min(int(s.total)-g, 6))
	prev, next := s.groups[g], s.groups[g+2]
	if s.kinds[at] != kindVowel {
		prev = s.groups[g+1]
	}
	T := func(n uint64) uint64 { return n << 40 }
	all := [...]uint64{c, l1, r1, l2, r2, l1r1, l3, r3, l2r1, l1r2, // 0-9
		l2r2, l4, r4, mix(l3, R(1)), mix(r3, L(1)), // 10-14
		mix(c, L(2)), mix(c, R(2)), // 15 16
		mix(c, T(1)|kr>>2), mix(c, T(2)|kl>>4<<8|kr>>4), mix(r1, T(3)|kr>>2), mix(l1, T(4)|kl>>4<<8|kr>>6), // 17-20
		mix(c, T(5)^next), mix(c, T(6)^prev), mix(c, T(7)|left<<8|right), // 21-23
		mix(c^s.ends[1], T(8)|right), mix(c^s.ends[2], T(9)), mix(c^s.starts[1], T(10)|left), mix(c^s.ends[0], T(11)), // 24-27
		// shared
		mix(1, T(1)|left<<8|right|uint64(s.kinds[at])<<16|kr>>6<<20|kl>>6<<24), mix(s.ends[1], T(2)|right), mix(s.ends[2], T(3)|right), mix(s.ends[3], T(4)|right), mix(s.ends[4], T(5)|right), // 28-32
		mix(s.starts[1], T(6)|left), mix(s.starts[2], T(7)|left), mix(s.starts[3], T(8)|left), // 33-35
		mix(2, T(9)|kr|right<<8), mix(mix(R(1), 0), R(2)), mix(mix(mix(R(1), 0), R(2)), R(3)), mix(next, T(10)|right), mix(3, R(1)), mix(4, L(1)), mix(mix(5, L(1)), L(2)), // 36-42
	}
	for i, f := range all {
		if Off>>i&1 != 0 {
			continue
		}
		if i < 28 {
			own = append(own, f)
		} else {
			shared = append(shared, f)
		}
	}
	return own, shared
}

// rhythmFeatures describe the beats so far, with how many vowels are still to come.
func (s *spelling) rhythmFeatures(at int, r rhythm) [3]uint64 {
	ahead := uint64(min(s.before[at], 4)) | uint64(s.kinds[at])<<4 | uint64(s.kinds[at-1])<<6
	return [3]uint64{mix(11, uint64(r>>rhythmSet)<<8|ahead), mix(12<<32, uint64(r&0xFF)<<8|ahead), mix(13<<56, uint64(r)<<16>>8|ahead)}
}
