package compact

import "encoding/binary"

// AppendField appends the content after its length as a varint.
func AppendField[T string | []byte](dst []byte, content T) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(content))), content...)
}

// CutField splits the field at the front of data from the rest. It fails when the field is cut short.
func CutField(data []byte) (content, rest []byte, ok bool) {
	length, rest := CutUvarint(data)
	if length > uint(len(rest)) {
		return nil, nil, false
	}
	return rest[:length], rest[length:], true
}

// CutUvarint splits the varint at the front of data from the rest.
// A broken one reads as the largest number, which no length or index check accepts.
func CutUvarint(data []byte) (n uint, rest []byte) {
	for i, b := range data {
		n |= uint(b&0x7f) << (7 * uint(i))
		if b < 0x80 {
			return n, data[i+1:]
		}
	}
	return ^uint(0), nil
}
