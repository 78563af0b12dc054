// Package studytest runs experiments on made-up data, so that tests need no public data.
package studytest

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/lexd-project/lexd/internal/lab/report"
	"github.com/lexd-project/lexd/internal/lab/study"
)

// Settings returns those of a quick run on the files, which are given by their names under the data folder.
func Settings(t testing.TB, files map[string]string) study.Settings {
	t.Helper()
	settings := study.Settings{Data: t.TempDir(), Output: t.TempDir(), Quick: true, Seed: 1}
	for name, content := range files {
		if err := report.WriteFile(filepath.Join(settings.Data, name), []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	return settings
}

// Run conducts a quick run on the files, and requires a table and a plot of it.
func Run(t testing.TB, experiment study.Experiment, files map[string]string) report.Page {
	t.Helper()
	page, err := experiment.Conduct(t.Context(), Settings(t, files))
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range []string{".csv", ".svg"} {
		if !slices.ContainsFunc(page.Parts, func(part report.Part) bool { return filepath.Ext(part.File) == kind }) {
			t.Errorf("%s wrote no %s file", experiment.Name, kind)
		}
	}
	return *page
}
