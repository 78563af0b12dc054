package igtree_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/lexd-project/lexd/fallback/igtree"
	"github.com/lexd-project/lexd/index"
)

func Example() {
	// The features are a letter and the one after it; the class is its sound.
	instances := slices.Values([]index.Instance{
		{Values: []uint32{'c', 'a'}, Class: 'k', Count: 5},
		{Values: []uint32{'c', 'e'}, Class: 's', Count: 2},
		{Values: []uint32{'t', 'a'}, Class: 't', Count: 4},
		{Values: []uint32{'t', 'e'}, Class: 't', Count: 4},
	})
	tree, err := igtree.Build(index.New(index.Weigh(2, instances, index.GainRatio), instances))
	if err != nil {
		log.Fatal(err)
	}
	soft, _ := tree.Classify([]uint32{'c', 'e'})
	unseen, _ := tree.Classify([]uint32{'c', 'o'})
	fmt.Printf("%c %c\n", soft, unseen)
	// Output: s k
}
