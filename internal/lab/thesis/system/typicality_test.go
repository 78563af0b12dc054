package system

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/lexd-project/lexd/index"
	"github.com/lexd-project/lexd/internal/lab/learn"
)

// plainTypicality is the thesis's equations 6.1 to 6.4.
func plainTypicality(x index.Instance, all []index.Instance) float64 {
	sums, sizes := map[bool]float64{}, map[bool]float64{}
	for _, y := range all {
		mismatches := 0.0
		for feature := range x.Values {
			if x.Values[feature] != y.Values[feature] {
				mismatches++
			}
		}
		related := x.Class == y.Class
		sums[related] += float64(y.Count) * (1 - math.Sqrt(mismatches/float64(len(x.Values))))
		sizes[related] += float64(y.Count)
	}
	return sums[true] / sizes[true] / (sums[false] / sizes[false])
}

func randomInstances(n int) []index.Instance {
	r := rand.New(rand.NewPCG(5, 6))
	all := make([]index.Instance, n)
	for i := range all {
		all[i] = index.Instance{Values: make([]uint32, 7), Class: r.Uint32N(4), Count: 1 + r.Int32N(3)}
		for feature := range all[i].Values {
			all[i].Values[feature] = r.Uint32N(3)
		}
	}
	return all
}

func TestTypicalitiesEqualThoseFromEveryPair(t *testing.T) {
	all := randomInstances(200)
	for i, got := range typicalities(all) {
		if want := plainTypicality(all[i], all); math.Abs(got-want) > 1e-9 {
			t.Fatalf("instance %d: got %v, want %v", i, got, want)
		}
	}
}

func TestTheTypicalSetHasEachClasssTenBest(t *testing.T) {
	all := randomInstances(80)
	typical := mostTypical(all)
	if len(typical) != 4*typicalPerClass {
		t.Fatalf("it has %d instances", len(typical))
	}
	for _, x := range typical {
		better := 0
		for _, y := range all {
			if y.Class == x.Class && plainTypicality(y, all) > plainTypicality(x, all)+1e-9 {
				better++
			}
		}
		if better >= typicalPerClass {
			t.Errorf("%d of its class are more typical than %v", better, x)
		}
	}
}

func TestTheTypicalGateWantsEnoughMatchingGain(t *testing.T) {
	// Every feature tells the two classes apart, and so is worth one bit.
	train := learn.NewTable(7)
	train.Append([]uint32{0, 0, 0, 0, 0, 0, 0}, 0)
	train.Append([]uint32{1, 1, 1, 1, 1, 1, 1}, 1)
	for _, gate := range []Gate{TypicalByBits, TypicalByFive} {
		model, err := gate.Learn(train)
		if err != nil {
			t.Fatal(err)
		}
		for want, query := range map[uint32][]uint32{high: {0, 0, 2, 0, 2, 0, 0}, low: {0, 0, 2, 0, 2, 1, 0}} {
			if got, err := model()(query); got != want || err != nil {
				t.Errorf("%s sends %v to side %d, %v", gate.Name, query, got, err)
			}
		}
	}
}
