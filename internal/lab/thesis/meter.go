package thesis

import (
	"runtime"
	"time"

	"github.com/lexd-project/lexd/internal/lab/learn"
	"github.com/lexd-project/lexd/internal/lab/thesis/system"
)

// cost is what a system's models take, in one fold.
type cost struct {
	Kilobytes             float64
	Learning, Classifying time.Duration
	Instances             int
}

// measureCost reads the heap and the clock, so nothing else may run meanwhile.
func measureCost(bench *system.Bench, d design, l system.Learner) (total cost, _ error) {
	type test struct {
		classify learn.Classifier
		queries  [][]uint32
	}
	var tests []*test
	metered := l
	metered.Learn = func(train *learn.Table, mixed bool) (learn.Model, error) {
		before, start := liveKilobytes(), time.Now()
		model, err := l.Learn(train, mixed)
		if err != nil {
			return nil, err
		}
		// An index finishes itself at its first search.
		if _, err := model()(train.Instance(0).Values); err != nil {
			return nil, err
		}
		total.Learning += time.Since(start)
		total.Kilobytes += liveKilobytes() - before
		runtime.KeepAlive(train)

		// The queries are only noted here, since a clock around each would cost more than a tree's answer.
		noted := &test{classify: model()}
		tests = append(tests, noted)
		return func() learn.Classifier {
			return func(values []uint32) (uint32, error) {
				noted.queries = append(noted.queries, values)
				return 0, nil
			}
		}, nil
	}
	if _, err := bench.Run(d.build(metered)); err != nil {
		return total, err
	}
	start := time.Now()
	for _, noted := range tests {
		for _, query := range noted.queries {
			if _, err := noted.classify(query); err != nil {
				return total, err
			}
		}
		total.Instances += len(noted.queries)
	}
	total.Classifying = time.Since(start)
	return total, nil
}

func liveKilobytes() float64 {
	// Pools give up their memory at the second collection.
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1024
}
