package index

import "math/bits"

// layout packs an instance into a record of 64-bit words. Each feature takes whole bytes of one word,
// first feature in the highest, so that records compare as their values do. A last word holds the
// class above the count. Features are numbered here by level: their place in the weights' order.
type layout struct {
	fields []field
	// stride is the words in a record.
	stride int
}

type field struct {
	feature int
	word    int
	shift   uint8
	// mask has all the field's bits set. As a value it stands for any that is too large to be stored.
	mask uint32
	// values is one more than the largest value stored.
	values uint32
}

func newLayout(order []int, values []uint32) layout {
	l := layout{fields: make([]field, len(order))}
	free := 0
	for level, feature := range order {
		width := max(8, (bits.Len32(values[feature])+7)&^7)
		if width > free {
			l.stride, free = l.stride+1, 64
		}
		free -= width
		l.fields[level] = field{feature, l.stride - 1, uint8(free), uint32(1<<width - 1), values[feature]}
	}
	l.stride++
	return l
}

// pack writes the values into all but the last word of a zeroed record.
func (l *layout) pack(record []uint64, values []uint32) {
	for i := range l.fields {
		f := &l.fields[i]
		record[f.word] |= uint64(min(values[f.feature], f.mask)) << (f.shift & 63)
	}
}

func (f *field) of(record []uint64) uint32 { return uint32(record[f.word]>>(f.shift&63)) & f.mask }

func label(class uint32, count int32) uint64 { return uint64(class)<<32 | uint64(uint32(count)) }

func unlabel(word uint64) (class uint32, count int32) { return uint32(word >> 32), int32(word) }

// distanceUnit turns weights into integers, whose sums do not depend on the order of their terms.
const distanceUnit = 1 << 32

// costs gives, for each set of bytes that differ in one word, the weight of the features they belong to.
type costs [256]uint64

func (l *layout) costs(levelWeights []uint64) []costs {
	tables := make([]costs, l.stride-1)
	for level, f := range l.fields {
		bytes := differingBytes(uint64(f.mask) << f.shift)
		for set := range tables[f.word] {
			if uint8(set)&bytes != 0 {
				tables[f.word][set] += levelWeights[level]
			}
		}
	}
	return tables
}

// differingBytes sets one bit for each byte of x that is not zero.
func differingBytes(x uint64) uint8 {
	const low = 0x7f7f7f7f7f7f7f7f
	return uint8((((x&low + low) | x) &^ low) * 0x0002040810204081 >> 56)
}
