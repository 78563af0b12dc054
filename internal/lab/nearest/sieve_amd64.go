package nearest

import "golang.org/x/sys/cpu"

func sieve(sums *counters, bitmaps [][]uint64, at, end int, start uint64) int {
	if !cpu.X86.HasAVX2 {
		return sievePortably(sums, bitmaps, at, end, start)
	}
	return sieveAVX2(sums, bitmaps, at, end, start)
}

//go:noescape
func sieveAVX2(sums *counters, bitmaps [][]uint64, at, end int, start uint64) int
