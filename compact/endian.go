//go:build mips || mips64 || ppc64 || s390x

package compact

// Arrays are read in place, so a big-endian build would misread every file.
var _ = lexdNeedsALittleEndianProcessor
