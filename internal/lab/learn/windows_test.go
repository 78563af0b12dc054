package learn

import (
	"slices"
	"testing"
)

func TestTiers(t *testing.T) {
	table := NewTiers(Windows{Left: 1, Extra: 1}, Windows{Right: 1})
	var got []uint32
	table.Slide([][]uint16{{1, 2}, {3, 4}}, func(_ int, values []uint32) { got = append(got, values...) })
	if want := []uint32{0, 1, 0, 3, 4, 1, 2, 0, 4, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
