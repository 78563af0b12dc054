package store

import (
	"fmt"
	"testing"
)

func TestCompactionsLeaveNoTablesBehind(t *testing.T) {
	s := open(t, t.TempDir(), Options{})
	for i := range 8 {
		must(t, s.Put(parse(fmt.Sprintf("w%d K AE1 T", i)), PutOptions{}))
		must(t, s.Compact(t.Context(), nil))
	}
	if tables := s.db.pebble.Metrics().Total().TablesCount; tables > 2 {
		t.Errorf("Pebble has %d tables", tables)
	}
	must(t, s.Check())
}
