package nearest

import "github.com/lexd-project/lexd/index"

// Overlap returns a maker of finders for which a feature that differs costs its weight.
// Whole says that they will never be asked to share a level.
func Overlap(instances *index.Index, whole bool) func() Finder {
	if whole && suitsCensus(instances.Weights()) {
		return newCensus(instances).finder
	}
	return func() Finder { return &overlap{instances: instances} }
}

type overlap struct {
	instances *index.Index
	searcher  index.Searcher
}

func (o *overlap) Find(shells *Shells, query Query, levels int) (int, error) {
	found, shared, err := o.searcher.NearestSharing(o.instances, query.Values, shells.k, levels)
	for i := range found {
		shells.add(found[i].Distance(), found[i].Class, int64(found[i].Count))
	}
	return shared, err
}
