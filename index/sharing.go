package index

import "errors"

// NearestSharing is Nearest among the instances that have the query's values for the first features of
// the weights' order, which is the search of TRIBL (Daelemans, Van den Bosch and Zavrel 1997). It asks
// for that many levels or, failing that, as many as any instance has, and returns how many. The
// neighbours are in no order. The index must not have edits.
func (s *Searcher) NearestSharing(x *Index, query []uint32, k, levels int) (_ []Neighbour, shared int, err error) {
	if len(x.segments) > 1 {
		return nil, 0, errors.New("a search under a shared prefix needs an index without edits")
	}
	l, err := x.segments[0].lookup()
	if err != nil {
		return nil, 0, err
	}
	if err := s.start(x, query, k); err != nil {
		return nil, 0, err
	}
	s.descend(l)
	for ; shared < min(levels, len(query)); shared++ {
		if in := s.path[shared]; shared+1 == len(s.path) {
			value := query[l.fields[shared].feature]
			in.lo = l.skipBelow(in, shared, value)
			s.path = append(s.path, span{in.lo, l.skipBelow(in, shared, value+1)})
		}
		if below := s.path[shared+1]; below.lo == below.hi {
			break
		}
	}
	s.climb(shared)
	s.dropBeyondBound()
	return s.found, shared, s.err
}
