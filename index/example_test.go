package index_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/lexd-project/lexd/index"
)

func Example() {
	// The second feature tells the class; the first does not.
	instances := slices.Values([]index.Instance{
		{Values: []uint32{0, 0}, Class: 0, Count: 1},
		{Values: []uint32{1, 0}, Class: 0, Count: 1},
		{Values: []uint32{1, 1}, Class: 1, Count: 1},
	})
	x := index.New(index.Weigh(2, instances, index.InformationGain), instances)

	var searcher index.Searcher
	vote, err := searcher.Classify(x, []uint32{0, 1}, 1)
	if err != nil {
		log.Fatal(err)
	}
	nearest := vote.Neighbours[0]
	fmt.Printf("class %d, like %v at distance %.2f\n", vote.Class, nearest.Values(), nearest.Distance())
	// Output: class 1, like [1 1] at distance 0.25
}
