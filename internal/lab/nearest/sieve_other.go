//go:build !amd64

package nearest

func sieve(sums *counters, bitmaps [][]uint64, at, end int, start uint64) int {
	return sievePortably(sums, bitmaps, at, end, start)
}
