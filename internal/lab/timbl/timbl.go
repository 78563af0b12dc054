// Package timbl pairs the lab's learners with TiMBL's flags, for the tests and benchmarks that compare the two.
package timbl

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/lexd-project/lexd/internal/lab/learn"
)

// Setting is a learner that both programs have. Its weights must be named.
type Setting struct {
	Learner, Weights, Metric, Votes string
	K, Levels                       int
}

// Grid returns every learner with every weighting, metric and given k, and then each weighted vote.
func Grid(ks ...int) (grid []Setting) {
	for _, weights := range []string{"none", "ig", "gr", "x2", "sv"} {
		grid = append(grid, Setting{Learner: "igtree", Weights: weights})
		for _, metric := range []string{"", "mvdm"} {
			for _, k := range ks {
				grid = append(grid,
					Setting{Learner: "ib1", Weights: weights, Metric: metric, K: k},
					Setting{Learner: "tribl", Weights: weights, Metric: metric, K: k, Levels: 2},
					Setting{Learner: "tribl2", Weights: weights, Metric: metric, K: k})
			}
		}
	}
	for _, votes := range []string{"inverse", "linear", "exponential:4"} {
		grid = append(grid,
			Setting{Learner: "ib1", Weights: "none", K: 2, Votes: votes},
			Setting{Learner: "ib1", Weights: "gr", K: 5, Votes: votes},
			Setting{Learner: "ib1", Weights: "sv", Metric: "mvdm", K: 5, Votes: votes})
	}
	return grid
}

// Options returns the setting as the lab takes it.
func (s Setting) Options() learn.Options {
	return learn.Options{Weights: s.Weights, Metric: s.Metric, Votes: s.Votes, K: s.K, Levels: s.Levels}
}

// String returns the setting as the flags of `lexctl lab classify`.
func (s Setting) String() string {
	return strings.Join(given("--learner ", s.Learner, "--weights ", s.Weights, "--metric ", s.Metric,
		"-k ", strconv.Itoa(s.K), "--levels ", strconv.Itoa(s.Levels), "--votes ", s.Votes), " ")
}

// Flags returns the setting as TiMBL's flags.
func (s Setting) Flags() []string {
	names := strings.NewReplacer("ib1", "IB1", "igtree", "IGTREE", "tribl", "TRIBL", "none", "nw", "mvdm", "M",
		"inverse", "ID", "linear", "IL", "exponential", "ED")
	return given("-a", names.Replace(s.Learner), "-w", names.Replace(s.Weights), "-m", names.Replace(s.Metric),
		"-k", strconv.Itoa(s.K), "-q", strconv.Itoa(s.Levels), "-d", names.Replace(s.Votes))
}

// given joins each flag to the value after it, and leaves out those without one.
func given(pairs ...string) (flags []string) {
	for i := 0; i < len(pairs); i += 2 {
		if cmp.Or(pairs[i+1], "0") != "0" {
			flags = append(flags, pairs[i]+pairs[i+1])
		}
	}
	return flags
}

// Learn returns the lab's model for the setting.
func (s Setting) Learn(train *learn.Table) (learn.Model, error) {
	return learn.Train(s.Learner, s.Options(), train)
}

// Compare classifies the test table with the lab's learner, and returns its Differences from TiMBL.
func (s Setting) Compare(ctx context.Context, train, test *learn.Table, outputPath string) ([]int, error) {
	model, err := s.Learn(train)
	if err != nil {
		return nil, err
	}
	classes, err := model.Classify(ctx, test)
	if err != nil {
		return nil, err
	}
	return Differences(test, classes, outputPath)
}

// Differences lists the instances to which TiMBL's comma-separated output gives another class.
func Differences(test *learn.Table, classes []uint32, outputPath string) (instances []int, err error) {
	output, err := os.ReadFile(outputPath)
	if err != nil {
		return nil, err
	}
	lines := strings.Fields(string(output))
	if len(lines) != len(classes) {
		return nil, fmt.Errorf("%s has %d answers, not %d", outputPath, len(lines), len(classes))
	}
	for i, line := range lines {
		if !strings.HasSuffix(line, ","+test.ClassName(classes[i])) {
			instances = append(instances, i)
		}
	}
	return instances, nil
}
