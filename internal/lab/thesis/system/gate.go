package system

import (
	"fmt"
	"math/rand/v2"

	"github.com/lexd-project/lexd/index"
	"github.com/lexd-project/lexd/internal/lab/learn"
)

// Gate divides instances between two modules (the thesis's chapter 6). It is a learner whose classes
// are the sides.
type Gate struct {
	Name string
	learn.Learner
}

const (
	low  = 0
	high = 1
)

func sideOf(isHigh bool) uint32 {
	if isHigh {
		return high
	}
	return low
}

// Behind returns a learner whose modules come in pairs, one on each side of the gate.
func (l Learner) Behind(gate Gate) Learner {
	l.gate = gate
	return l
}

// Random is the gate of RND-GS.
func Random(seed uint64) Gate { return Gate{"RND", coin(seed)} }

type coin uint64

func (c coin) Learn(*learn.Table) (learn.Model, error) {
	return func() learn.Classifier {
		r := rand.New(rand.NewPCG(uint64(c), 0))
		return func([]uint32) (uint32, error) { return r.Uint32N(2), nil }
	}, nil
}

// Occurring is the gate of OCC-GS. High are the windows that occur at least so often in training.
func Occurring(times int) Gate { return Gate{fmt.Sprint("OCC", times), occurrence(times)} }

type occurrence int

func (threshold occurrence) Learn(train *learn.Table) (learn.Model, error) {
	instances := Index(train, index.InformationGain)
	order := instances.Weights().Order
	return func() learn.Classifier {
		cursor, tally := instances.Cursor(), new(index.Tally)
		return func(values []uint32) (uint32, error) {
			for level, feature := range order {
				cursor.Enter(level, values[feature])
			}
			cursor.Count(len(order), tally)
			return sideOf(total(tally.Take()) >= int(threshold)), nil
		}
	}, nil
}

func total(counts []index.ClassCount) (sum int) {
	for _, c := range counts {
		sum += int(c.Count)
	}
	return sum
}
