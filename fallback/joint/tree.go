package joint

// The tree is an IGTREE (Daelemans, van den Bosch and Weijters, 1997) over the letters around a letter.
// A node keeps a shortlist of the classes that are plausible there, in place of a single answer.

import (
	"cmp"
	"slices"
)

// treeOffsets are the letters that the tree tests after the letter itself, most informative first.
var treeOffsets = []int{1, -1, 2, -2}

var (
	TreeMin    = 30.0
	TreeSmooth = 4.0
	TreeCut    = 0.0005
)

const longestShortlist = 24

// tree numbers its nodes breadth first. Node n below the number of letters is letter n's root.
type tree struct {
	letter     []uint16 // the value that leads to the node
	firstChild []uint32
	firstRank  []uint32
	ranks      []uint8
}

// shortlist returns the ranks of the classes worth trying for the letter at a position of padded letters.
func (t *tree) shortlist(letters []uint16, position int) []uint8 {
	node := uint32(letters[position])
	for _, offset := range treeOffsets {
		first := t.firstChild[node]
		child := slices.Index(t.letter[first:t.firstChild[node+1]], letters[position+offset])
		if child < 0 {
			break
		}
		node = first + uint32(child)
	}
	return t.ranks[t.firstRank[node]:t.firstRank[node+1]]
}

type treeInstance struct {
	window [4]uint16
	rank   uint8
}

type treeNode struct {
	instances []treeInstance
	depth     int
	inherited []float32 // the parent's probability for each rank
}

func growTree(p pairs, text *text) tree {
	var t tree
	letters := len(p.first) - 1
	queue := make([]treeNode, letters)
	for letter := range queue {
		total := 0
		for _, count := range text.counts[p.first[letter]:p.first[letter+1]] {
			total += int(count)
		}
		queue[letter].instances = make([]treeInstance, 0, total)
		queue[letter].inherited = make([]float32, min(ranks, p.first[letter+1]-p.first[letter]))
		t.letter = append(t.letter, uint16(letter))
	}
	for w, word := range text.words {
		for i, letter := range word.Letters {
			rank := text.pair(w, i) - p.first[letter]
			if rank >= ranks {
				continue
			}
			instance := treeInstance{rank: uint8(rank)}
			for k, offset := range treeOffsets {
				if at := i + offset; at >= 0 && at < len(word.Letters) {
					instance.window[k] = word.Letters[at]
				}
			}
			queue[letter].instances = append(queue[letter].instances, instance)
		}
	}
	var spare []treeInstance
	ends := make([]int, letters)
	for n := 0; n < len(queue); n++ {
		node := queue[n]
		probabilities := node.probabilities()
		t.firstChild, t.firstRank = append(t.firstChild, uint32(len(queue))), append(t.firstRank, uint32(len(t.ranks)))
		list := plausible(probabilities)
		t.ranks = append(t.ranks, list...)
		if node.depth == len(treeOffsets) || len(list) <= 1 || float64(len(node.instances)) < TreeMin {
			continue
		}
		spare = append(spare[:0], node.instances...)
		clear(ends)
		for _, instance := range spare {
			ends[instance.window[node.depth]]++
		}
		start := 0
		for value, count := range ends {
			if float64(count) >= TreeMin {
				queue = append(queue, treeNode{node.instances[start : start+count], node.depth + 1, probabilities})
				t.letter = append(t.letter, uint16(value))
			}
			ends[value] = start
			start += count
		}
		for _, instance := range spare {
			value := instance.window[node.depth]
			node.instances[ends[value]] = instance
			ends[value]++
		}
	}
	t.firstChild, t.firstRank = append(t.firstChild, uint32(len(queue))), append(t.firstRank, uint32(len(t.ranks)))
	return t
}

// probabilities smooths the node's counts with its parent's, more so when they are varied (Witten-Bell).
func (n treeNode) probabilities() []float32 {
	result := make([]float32, len(n.inherited))
	var weight float32
	for _, instance := range n.instances {
		if result[instance.rank]++; result[instance.rank] == 1 && n.depth > 0 {
			weight += float32(TreeSmooth)
		}
	}
	for rank := range result {
		result[rank] = (result[rank] + float32(weight*n.inherited[rank])) / (float32(len(n.instances)) + weight)
	}
	return result
}

func plausible(probabilities []float32) []uint8 {
	var list []uint8
	for rank, p := range probabilities {
		if p >= min(float32(TreeCut), 1.0/ranks) {
			list = append(list, uint8(rank))
		}
	}
	slices.SortStableFunc(list, func(a, b uint8) int { return cmp.Compare(probabilities[b], probabilities[a]) })
	return list[:min(len(list), longestShortlist)]
}
