package learn

// column numbers one column's values.
type column struct {
	names   []string
	numbers map[string]uint32
	// short spares most short values the map. A value whose slot is taken goes without.
	short [128]slot
}

// shortValue is the most bytes in a value that has a key: its bytes, after a 1.
const shortValue = 7

type slot struct {
	key    uint64
	number uint32
}

func newColumn() *column { return &column{numbers: map[string]uint32{}} }

func (c *column) slot(key uint64) *slot { return &c.short[(key^key>>8*0x9e3779b97f4a7c15>>57)%128] }

func (c *column) number(value []byte) uint32 {
	var key uint64
	if len(value) <= shortValue {
		key = 1
		for _, b := range value {
			key = key<<8 | uint64(b)
		}
	}
	short := c.slot(key)
	if key != 0 && short.key == key {
		return short.number
	}
	number, known := c.numbers[string(value)]
	if !known {
		number = uint32(len(c.names))
		c.names = append(c.names, string(value))
		c.numbers[c.names[number]] = number
		if short.key == 0 {
			*short = slot{key, number}
		}
	}
	return number
}
