// Package lab reruns the experiments of five papers on pronunciation, hyphenation and phonotactics.
package lab

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/internal/lab/report"
	"github.com/lexd-project/lexd/internal/lab/study"
)

// Find returns the experiments that the names stand for. A name is an experiment's, a paper's or "all".
func Find(names []string) ([]study.Experiment, error) {
	var found []study.Experiment
	for _, name := range names {
		matched := false
		for _, experiment := range Experiments() {
			if wanted := strings.ToLower(name); wanted != "all" && !strings.HasPrefix(experiment.Name+"-", wanted+"-") {
				continue
			}
			matched = true
			if !slices.ContainsFunc(found, func(e study.Experiment) bool { return e.Name == experiment.Name }) {
				found = append(found, experiment)
			}
		}
		if !matched {
			return nil, fmt.Errorf("there is no experiment named %q; 'lexctl lab list' names them", name)
		}
	}
	return found, nil
}

// Run conducts one experiment, and rewrites the page that shows the whole output folder.
func Run(ctx context.Context, experiment study.Experiment, settings study.Settings) (*report.Page, error) {
	index := filepath.Join(settings.Output, report.IndexFile)
	if html, err := os.ReadFile(index); err == nil && !bytes.Contains(html, []byte(`content="lexctl lab"`)) {
		return nil, fmt.Errorf("%s is not the lab's page, and would be replaced; choose another folder with -o", index)
	}
	page, err := experiment.Conduct(ctx, settings)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, known := range Experiments() {
		names = append(names, known.Name)
	}
	return page, report.WriteIndex(settings.Output, names)
}
