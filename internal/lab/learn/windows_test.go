package learn

import (
	"slices"
	"strings"
	"testing"
)

func TestWindows(t *testing.T) {
	w := Windows{Left: 2, Right: 1, Extra: 1}
	table := w.NewTable().Sibling()
	if err := w.Append(table, strings.Fields("c a t"), strings.Fields("K AE T"), strings.Fields("1 2 3")); err != nil {
		t.Fatal(err)
	}
	var rows []string
	for instance := range table.All {
		var row string
		for column, value := range instance.Values {
			row += table.Name(column, value)
		}
		rows = append(rows, row+table.ClassName(instance.Class))
	}
	if want := []string{"__ca1K", "_cat2AE", "cat_3T"}; !slices.Equal(rows, want) {
		t.Errorf("got %v, want %v", rows, want)
	}
	one, two := []string{"a"}, []string{"a", "b"}
	for _, err := range []error{w.Append(table, two, one, two), w.Append(table, two, two), w.Append(table, two, two, one)} {
		if err == nil || table.Len() != 3 {
			t.Errorf("a ragged sequence gave %v and %d rows", err, table.Len())
		}
	}
}

func TestTiers(t *testing.T) {
	table := NewTiers(Windows{Left: 1, Extra: 1}, Windows{Right: 1})
	var got []uint32
	table.Slide([][]uint16{{1, 2}, {3, 4}}, func(_ int, values []uint32) { got = append(got, values...) })
	if want := []uint32{0, 1, 0, 3, 4, 1, 2, 0, 4, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
