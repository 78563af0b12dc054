package learn

import (
	"strings"
	"testing"
)

func TestSmallCases(t *testing.T) {
	const tied = "a,a,x\na,a,y\na,b,y\nc,c,x\nc,c,x\n"
	const window = "a,m,a,near\nb,x,b,far\nb,x,b,far\n"
	for _, c := range []struct {
		learner           string
		options           Options
		train, test, want string
	}{
		{"dc", Options{}, tied, "a,b,?\na,a,?\nb,b,?\n", "y x x"},
		{"ib1", Options{}, tied, "a,a,?\n", "y"},
		{"ib1", Options{Ties: "frequency"}, tied, "a,a,?\n", "x"},
		{"ib1", Options{}, window, "b,m,b,?\n", "far"},
		{"lookup", Options{}, window, "b,m,b,?\n", "near"},
		{"lookup", Options{Weights: "3,4,3"}, window, "b,m,b,?\n", "far"},
	} {
		got, err := classify(t, c.train, c.test, c.learner, c.options)
		if err != nil || strings.Join(got, " ") != c.want {
			t.Errorf("%s %+v: got %v, %v; want %s", c.learner, c.options, got, err, c.want)
		}
	}
}
