package igtree

import (
	"slices"

	"github.com/lexd-project/lexd/index"
)

// Apply returns the tree after an edit, sharing every node that is not on the edit's paths. Given the
// instances as they stand after the edit, the result is the tree that Build would make from them.
func (t *Tree) Apply(edit, instances *index.Index) *Tree { return t.apply(edit, instances, false) }

// ApplyBlind is Apply for a tree that was decoded without its instances, so that only the sum of all
// edits is known. What pruning dropped is taken to thin out by a fixed factor at each level. An instance
// that contradicts the tree gets a path down to where none are left, and the nodes above keep their answers.
func (t *Tree) ApplyBlind(edit, edits *index.Index) *Tree { return t.apply(edit, edits, true) }

func (t *Tree) apply(edit, instances *index.Index, blind bool) *Tree {
	e := editor{newGrower(t, instances, workspaces.Get().(*workspace)), edit.Cursor(), blind}
	root := e.update(e.open(t.root, 0), 0)
	workspaces.Put(e.workspace)
	return &Tree{t.weights, t.stored, ref{node: root}}
}

// uncounted stands for the instances of a node whose counts were not shipped.
const uncounted = 27

type editor struct {
	*grower
	changes *index.Cursor
	blind   bool
}

// open returns a node's contents, which may be shared and must not be changed.
func (e *editor) open(at ref, level int) node {
	if at.node != nil {
		return *at.node
	}
	n := e.tree.stored.open(at.slot, level)
	if e.blind && e.tree.stored.offsets == nil {
		n.counts = []index.ClassCount{{Class: n.class, Count: uncounted}}
	}
	for _, c := range n.counts {
		if e.blind && c.Class == n.class {
			n.hidden = c.Count
		}
	}
	return n
}

// update returns what becomes of a node once the changes at the level are added to it.
func (e *editor) update(old node, level int) *node {
	for _, c := range old.counts {
		e.tally.Add(c.Class, c.Count)
	}
	e.changes.Count(level, &e.tally)
	n := e.newNode(level, e.tally.Take(), index.ClassCount{Class: old.class, Count: old.hidden})
	firstEdge := len(e.edges)
	if level < e.depth && (n.hidden > 0 || len(n.counts) > 1) {
		e.updateBranches(n, old, level)
	}
	return e.finish(n, firstEdge)
}

func (e *editor) updateBranches(n *node, old node, level int) {
	first := len(e.values)
	e.values = e.changes.Values(e.values, level)
	changed := e.values[first:]
	for _, branch := range old.edges {
		e.values = append(e.values, branch.value)
	}
	e.values = append(e.values, changed...)
	// A new answer brings back the branches that were pruned for repeating the old one.
	flipped := n.class != old.class
	if flipped {
		e.values = e.instances.Values(e.values, level)
	}
	values := e.values[first+len(changed):]
	slices.Sort(values)

	edges := old.edges
	for _, value := range slices.Compact(values) {
		var branch *edge
		if len(edges) > 0 && edges[0].value == value {
			branch, edges = &edges[0], edges[1:]
		}
		touched := len(changed) > 0 && changed[0] == value
		if touched {
			changed = changed[1:]
			e.changes.Enter(level, value)
		}
		switch {
		case branch != nil && !touched && !flipped:
			e.edges = append(e.edges, *branch)
		case branch != nil && !touched:
			e.keep(n, *branch)
		case branch != nil:
			e.instances.Enter(level, value)
			e.keep(n, edge{ref{node: e.update(e.open(branch.ref, level+1), level+1)}, value})
		case flipped || !e.changes.OnlyAdds(level+1, n.class):
			// A pruned branch that only gains instances of its own class stays pruned; any other is grown anew.
			e.instances.Enter(level, value)
			e.growBranch(n, level, value)
		}
	}
	e.values = e.values[:first]
}
