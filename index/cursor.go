package index

import "slices"

// Cursor walks an index as a tree. Sorted instances that agree on the first features of the weights'
// order lie together, so a node is one range in each segment. The cursor holds a node for each level;
// level 0 is the root, and Enter sets the one below.
type Cursor struct {
	segments []*segment
	spans    []span
}

// Cursor returns a cursor at the root.
func (x *Index) Cursor() *Cursor {
	c := &Cursor{x.segments, make([]span, (len(x.weights.Order)+1)*len(x.segments))}
	for i, s := range x.segments {
		c.spans[i] = span{0, s.size}
	}
	return c
}

func (c *Cursor) at(level int) []span { return c.spans[level*len(c.segments):][:len(c.segments)] }

// Values appends, in rising order, the values that the node at the level has for that level's feature.
// A value whose instances have all been taken away may be among them.
func (c *Cursor) Values(dst []uint32, level int) []uint32 {
	start := len(dst)
	for i, rest := range c.at(level) {
		for s := c.segments[i]; rest.lo < rest.hi; {
			value := s.value(rest.lo, level)
			dst = append(dst, value)
			rest.lo = s.skipBelow(span{rest.lo + 1, rest.hi}, level, value+1)
		}
	}
	if len(c.segments) > 1 {
		slices.Sort(dst[start:])
		dst = dst[:start+len(slices.Compact(dst[start:]))]
	}
	return dst
}

// Enter makes the node below the level the instances that have the value there.
func (c *Cursor) Enter(level int, value uint32) {
	below := c.at(level + 1)
	for i, in := range c.at(level) {
		s := c.segments[i]
		// Siblings are mostly entered in rising order, so the search starts where the last one ended.
		if end := below[i].hi; end > in.lo && end <= in.hi && s.value(end-1, level) < value {
			in.lo = end
		}
		in.lo = s.skipBelow(in, level, value)
		below[i] = span{in.lo, s.skipBelow(in, level, value+1)}
	}
}

// Count adds the counts of the node at the level to the tally.
func (c *Cursor) Count(level int, tally *Tally) {
	for i, in := range c.at(level) {
		s := c.segments[i]
		for number := in.lo; number < in.hi; number++ {
			class, count := s.label(number)
			tally.Add(class, int64(count))
		}
	}
}

// OnlyAdds reports whether every instance of the node at the level has the class and a positive count.
func (c *Cursor) OnlyAdds(level int, class uint32) bool {
	for i, in := range c.at(level) {
		for number := in.lo; number < in.hi; number++ {
			if other, count := c.segments[i].label(number); other != class || count < 0 {
				return false
			}
		}
	}
	return true
}
