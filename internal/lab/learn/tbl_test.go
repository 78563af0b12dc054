package learn

import (
	"strings"
	"testing"
)

func TestTransformationsLearnARuleAndItsException(t *testing.T) {
	// c is hard, but soft before e, and then again hard after x.
	const rows = "a c a k\no c a k\na c o k\no c o k\nx c u k\na c u k\no c u k\n" +
		"a c e s\no c e s\ni c e s\nu c e s\ne c e s\nx c e k\nx c e k\n"
	train, err := new(Table).read(strings.NewReader(rows+strings.Repeat("a t e t\nx t a t\no t u t\n", 4)), "train")
	if err != nil {
		t.Fatal(err)
	}
	test, err := train.ReadTest(strings.NewReader("y c e s\nx c e k\ne c i k\ni t e t\n"), "test")
	if err != nil {
		t.Fatal(err)
	}
	learner, err := NewLearner("tbl", Options{})
	if err != nil {
		t.Fatal(err)
	}
	model, err := learner.Learn(train)
	if err != nil {
		t.Fatal(err)
	}
	classes, err := model.Classify(t.Context(), test)
	if err != nil {
		t.Fatal(err)
	}
	for i, class := range classes {
		if want := test.Instance(i).Class; class != want {
			t.Errorf("instance %d has class %s, want %s", i, test.ClassName(class), test.ClassName(want))
		}
	}
}
