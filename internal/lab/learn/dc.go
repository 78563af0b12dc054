package learn

import "github.com/lexd-project/lexd/index"

// defaultClassifier is DC, the baseline of Van den Bosch (1997): an instance that was seen gets its
// commonest class, and any other the commonest class of all.
type defaultClassifier struct{}

func newDefaultClassifier(Options) (Learner, error) { return defaultClassifier{}, nil }

func (defaultClassifier) Learn(train *Table) (Model, error) {
	weights := train.fixedWeights(make([]float64, train.Features()))
	instances := index.New(weights, train.All)
	var all index.Tally
	instances.Cursor().Count(0, &all)
	commonest, _ := weights.Majority(all.Take())
	return func() Classifier {
		cursor, tally := instances.Cursor(), new(index.Tally)
		return func(values []uint32) (uint32, error) {
			for level, value := range values {
				cursor.Enter(level, value)
			}
			cursor.Count(len(values), tally)
			if best, _ := weights.Majority(tally.Take()); best.Count > 0 {
				return best.Class, nil
			}
			return commonest.Class, nil
		}
	}, nil
}
