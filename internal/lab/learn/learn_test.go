package learn

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lexd-project/lexd/internal/testdir"
)

func classify(t *testing.T, train, test, learner string, options Options) ([]string, error) {
	t.Helper()
	l, err := NewLearner(learner, options)
	if err != nil {
		return nil, err
	}
	known, err := ReadTable(strings.NewReader(train), "train")
	if err != nil {
		return nil, err
	}
	unknown, err := known.ReadTest(strings.NewReader(test), "test")
	if err != nil {
		return nil, err
	}
	model, err := l.Learn(known)
	if err != nil {
		return nil, err
	}
	classes, err := model.Classify(t.Context(), unknown)
	var names []string
	for _, class := range classes {
		names = append(names, known.ClassName(class))
	}
	return names, err
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "c,a,k\nc,e,s\nc,o,k\nt,e,té\n"
	utf16 := "\xff\xfe"
	for _, r := range clean {
		utf16 += string([]byte{byte(r), byte(r >> 8)})
	}
	for name, train := range map[string]string{
		"clean":           clean,
		"byte-order mark": "\ufeff" + clean,
		"UTF-16":          utf16,
		"CR LF":           strings.ReplaceAll(clean, "\n", "\r\n"),
		"blank lines":     "\n \t\n" + strings.ReplaceAll(clean, "\n", "\n\n,,\n"),
		"no last newline": strings.TrimSpace(clean),
		"padded":          strings.ReplaceAll(clean, ",", " , "),
		"tabs":            strings.ReplaceAll(clean, ",", "\t"),
		"spaces":          strings.ReplaceAll(clean, ",", "  "),
		"quoted":          `"` + strings.NewReplacer(",", `","`, "\n", "\"\n\"").Replace(strings.TrimSpace(clean)) + `"`,
		"semicolons":      strings.ReplaceAll(clean, ",", ";"),
	} {
		for _, learner := range []string{"ib1", "ib1ig", "igtree"} {
			got, err := classify(t, train, "c,e,?\nc,u,?\nt,e,?\n", learner, Options{})
			if err != nil || !slices.Equal(got, []string{"s", "k", "té"}) {
				t.Errorf("%s, %s: got %v, %v", name, learner, got, err)
			}
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	const good = "a,b,x\n"
	for _, c := range []struct {
		train, test, learner string
		options              Options
		want                 string
	}{
		{good + "\na,x\n", good, "ib1", Options{}, "train:3: the line has 2 values"},
		{good, good + "a,b,c,x\n", "ib1", Options{}, "test:2: the line has 4 values"},
		{good + "a,b,\n", good, "ib1", Options{}, "train:2: the class is empty"},
		{"a,b,\n", good, "ib1", Options{}, "train:1: the class is empty"},
		{"alone\n", good, "ib1", Options{}, "train:1: the line needs at least one feature"},
		{"\n", good, "ib1", Options{}, "train: there are no instances"},
		{"a,x\rb,y\r", good, "ib1", Options{}, "train:1: the line holds a carriage return"},
		{"a\x00,\x00x\x00", good, "ib1", Options{}, "train:1: the line holds a NUL"},
		{good + strings.Repeat("a", maxLine+1), good, "ib1", Options{}, "train:2: the line is longer than the limit"},
		{good, good, "oracle", Options{}, "ib1, ib1ig, igtree"},
		{good, good, "ib1", Options{Weights: "sd"}, "gr, ig, none"},
		{good, good, "ib1", Options{K: -1}, "k must be at least 1"},
		{good, good, "igtree", Options{K: 3}, "igtree has no use for -k"},
	} {
		if _, err := classify(t, c.train, c.test, c.learner, c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func generate(r *rand.Rand, rows int) string {
	var text strings.Builder
	for range rows {
		var values []int
		for _, size := range []float64{4, 30, 9, 3, 100, 6} {
			values = append(values, int(size*math.Pow(r.Float64(), 2)))
			fmt.Fprintf(&text, "v%d,", values[len(values)-1])
		}
		fmt.Fprintf(&text, "c%d\n", (values[2]+values[1]/8+values[5]/4+r.IntN(6)/4)%6)
	}
	return text.String()
}

func TestAgreesWithTiMBL(t *testing.T) {
	timbl := testdir.Program(t, "timbl")
	r := rand.New(rand.NewPCG(1, 2))
	compareWithTiMBL(t, timbl, generate(r, 2000), generate(r, 400))
}

func TestAgreesWithTiMBLOnDiminutives(t *testing.T) {
	timbl := testdir.Program(t, "timbl")
	var texts []string
	for _, name := range []string{"dimin.train", "dimin.test"} {
		text, err := os.ReadFile(testdir.Shared(t, "data/timbl/"+name))
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	compareWithTiMBL(t, timbl, texts[0], texts[1])
}

func compareWithTiMBL(t *testing.T, timbl, train, test string) {
	folder := t.TempDir()
	for name, text := range map[string]string{"train": train, "test": test} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		flags, learner string
		options        Options
	}{
		{"-a1", "igtree", Options{}},
		{"-a1 -w2", "igtree", Options{Weights: "ig"}},
		{"-a1 -w0", "igtree", Options{Weights: "none"}},
		{"-a0 -w0", "ib1", Options{}},
		{"-a0 -w0 -k2", "ib1", Options{K: 2}},
		{"-a0 -w2", "ib1ig", Options{}},
		{"-a0 -w1", "ib1ig", Options{Weights: "gr"}},
		{"-a0 -w2 -k5", "ib1ig", Options{K: 5}},
	} {
		command := exec.Command(timbl, append(strings.Fields(c.flags), "-f", "train", "-t", "test", "-o", "out")...)
		command.Dir = folder
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("timbl %s: %v\n%s", c.flags, err, output)
		}
		output, err := os.ReadFile(filepath.Join(folder, "out"))
		if err != nil {
			t.Fatal(err)
		}
		ours, err := classify(t, train, test, c.learner, c.options)
		theirs := strings.Fields(string(output))
		if err != nil || len(ours) != len(theirs) {
			t.Fatalf("timbl %s: %d classes against our %d, %v", c.flags, len(theirs), len(ours), err)
		}
		for i, line := range theirs {
			if !strings.HasSuffix(line, ","+ours[i]) {
				t.Errorf("timbl %s, instance %d: %s, but we say %s", c.flags, i+1, line, ours[i])
			}
		}
	}
}
