package bench

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/lexd-project/lexd/fallback/align"
	"github.com/lexd-project/lexd/fallback/window"
	"github.com/lexd-project/lexd/index"
	"github.com/lexd-project/lexd/internal/lab/learn"
)

// timblFigures are TiMBL's whole run, and a run with one test instance, which is its learning alone.
type timblFigures struct{ Whole, Learning usage }

func searchRow(side int) func(*Bench) ([]Result, error) {
	return func(b *Bench) ([]Result, error) {
		name := fmt.Sprintf("%d-1-%d", side, side)
		train, test, answers := b.work(name+".train"), b.work(name+".test"), b.work(name+".timbl")
		timbl, note, err := reusable(b, "timbl-"+name, func() (timblFigures, error) {
			if err := b.writeWindows(side, train, test); err != nil {
				return timblFigures{}, err
			}
			return b.runTiMBL(train, test, answers)
		})
		if note, err = excuse(note, err); err != nil {
			return nil, err
		}
		ours, classes, err := searchRate(train, test)
		if err != nil {
			return nil, err
		}
		search := Result{Task: "IB1-IG search, " + name, Unit: "instances/s", Ours: ours, Peer: "TiMBL", Note: note}
		if timbl.Whole.CPU > 0 {
			agreement, err := agree(classes, answers)
			if err != nil {
				return nil, err
			}
			search.Theirs, search.Note = float64(len(classes))/(timbl.Whole.CPU-timbl.Learning.CPU), notes(agreement, note)
		}
		lexctl, err := b.program("lexctl")
		if err != nil {
			return []Result{search}, err
		}
		used, err := b.typical(3, process{args: []string{lexctl, "lab", "classify", "--learner", "ib1ig", train, test}})
		return []Result{
			search,
			{"`lab classify`, IB1-IG, " + name, "CPU s", used.CPU, "TiMBL", timbl.Whole.CPU, note},
			{"The same, peak memory", "MiB", used.PeakMiB, "TiMBL", timbl.Whole.PeakMiB, note},
		}, err
	}
}

func (b *Bench) runTiMBL(train, test, answers string) (figures timblFigures, err error) {
	lines, err := readLines(test)
	if err != nil {
		return figures, err
	}
	first, err := b.writeLines("first.test", lines[:1])
	if err != nil {
		return figures, err
	}
	timbl := func(test string) (usage, error) {
		return b.run(process{args: []string{"timbl", "-a0", "-w2", "-f", train, "-t", test, "-o", answers}})
	}
	if figures.Learning, err = timbl(first); err == nil {
		figures.Whole, err = timbl(test)
	}
	return figures, err
}

// searchRate times the search alone, in the test file's order, and returns the classes that it chose.
func searchRate(trainPath, testPath string) (perSecond float64, names []string, err error) {
	train, test, err := learn.ReadFiles(trainPath, testPath)
	if err != nil {
		return 0, nil, err
	}
	instances := train.Index(index.InformationGain)
	var searcher index.Searcher
	names = make([]string, test.Len())
	perSecond, err = rate(test.Len(), func() error {
		for i := range names {
			vote, err := searcher.Classify(instances, test.Instance(i).Values, 1)
			if err != nil {
				return err
			}
			names[i] = train.ClassName(vote.Class)
		}
		return nil
	})
	return perSecond, names, err
}

func agree(classes []string, timblAnswers string) (note string, err error) {
	lines, err := readLines(timblAnswers)
	if err != nil {
		return "", err
	}
	same := 0
	for i, line := range lines {
		if i < len(classes) && strings.HasSuffix(line, ","+classes[i]) {
			same++
		}
	}
	return fmt.Sprintf("the same class on %d of %d", same, len(classes)), nil
}

// writeWindows writes the letters of en-stress as TiMBL's instances, both halves aligned as training learned to.
func (b *Bench) writeWindows(side int, trainPath, testPath string) error {
	train, err1 := b.examples(stressTrain)
	test, err2 := b.examples(stressTest)
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	aligner, corpus, err := align.Learn(b.Context, train)
	if err != nil {
		return err
	}
	symbols, unseen := corpus.Symbols, make([]align.Word, len(test))
	for i, example := range test {
		if unseen[i], symbols, err = aligner.Align(symbols, example); err != nil {
			return err
		}
	}
	w := window.New(window.Shape{Left: side, Right: side}, nil)
	return errors.Join(writeInstances(trainPath, w, symbols, corpus.Words), writeInstances(testPath, w, symbols, unseen))
}

func (b *Bench) examples(name string) (examples []align.Example, err error) {
	dictionary, err := b.dictionary(name)
	if err != nil {
		return nil, err
	}
	for _, entry := range dictionary.Entries {
		for _, p := range entry.Pronunciations {
			examples = append(examples, align.Example{Spelling: entry.Word, Phones: p.Phones})
		}
	}
	return examples, nil
}

func writeInstances(path string, w *window.Window, symbols *align.Symbols, words []align.Word) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	for instance := range w.Instances(words, nil, make([]bool, len(symbols.Classes))) {
		for _, letter := range instance.Values {
			if letter == align.Edge {
				fmt.Fprint(out, "_,")
			} else {
				fmt.Fprintf(out, "%c,", symbols.Letters[letter])
			}
		}
		fmt.Fprintln(out, cmp.Or(strings.ReplaceAll(symbols.Classes[instance.Class], " ", "+"), "-"))
	}
	return errors.Join(out.Flush(), file.Close())
}
