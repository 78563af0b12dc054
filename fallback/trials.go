package fallback

import "slices"

// trial is a held-out word with its scored candidates, of which it keeps only the numbers.
type trial struct {
	listedWord
	right []bool
}

func newTrial(w *listedWord, references []string) trial {
	t := trial{listedWord: listedWord{letters: slices.Clone(w.letters), contenders: w.contenders}}
	for _, c := range w.candidates {
		t.candidates = append(t.candidates, candidate{factors: c.factors, same: c.same})
		t.right = append(t.right, slices.Contains(references, string(c.phones)))
	}
	return t
}

// fitMixture fits a mixture to the trials and counts its mistakes in the report. It tells whether
// the network made the right pronunciations likelier than the joint model alone does.
func fitMixture(trials []trial, report *TrainReport) (m mixture, gains bool) {
	var rankings, jointOnly []contest
	for _, t := range trials {
		if differ(t.candidates) && slices.Contains(t.right, true) {
			var with, without contest
			for i, c := range t.candidates {
				with = append(with, option{c.factors, t.right[i]})
				without = append(without, option{factors{0: c.factors[0], 3: c.factors[3]}, t.right[i]})
			}
			rankings, jointOnly = append(rankings, with), append(jointOnly, without)
		}
	}
	var likelihood float64
	m.ranking, likelihood = fit(rankings, usualMixture.ranking, factors{50, 50, 50, 50})
	_, baseline := fit(jointOnly, factors{1}, factors{1, 1, 1, 1})

	var contested, unrivalled []contest
	for _, t := range trials {
		best, evidence, isContested := t.choose(m.ranking)
		if outcome := yesOrNo(evidence, t.right[best.same]); isContested {
			contested = append(contested, outcome)
		} else {
			unrivalled = append(unrivalled, outcome)
		}
		if !t.right[best.same] {
			report.AutoWrong++
		}
		if !t.right[0] {
			report.JointWrong++
		}
	}
	report.HeldOut = len(trials)
	m.contested, _ = fit(contested, usualMixture.contested, factors{1, 10, 10, 4})
	m.unrivalled, _ = fit(unrivalled, usualMixture.unrivalled, factors{1, 4, 1, 1})
	return m, likelihood > baseline
}
