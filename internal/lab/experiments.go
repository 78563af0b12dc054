package lab

import (
	"slices"

	"github.com/lexd-project/lexd/internal/lab/korean"
	"github.com/lexd-project/lexd/internal/lab/study"
)

// Experiments lists the experiments, paper by paper.
func Experiments() []study.Experiment {
	return slices.Concat[[]study.Experiment](
		// thesis

		// hyphenation

		// mbrtalk

		korean.Experiments,

	// phonotactics
	)
}
