// Package report turns an experiment's results into text, CSV files, SVG plots and one HTML page.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/lexd-project/lexd/compact"
)

// Page is all that one run of an experiment found.
type Page struct {
	Name    string  `json:"name"`
	Summary string  `json:"summary"`
	Paper   string  `json:"paper"`
	Quick   bool    `json:"quick"`
	Seed    uint64  `json:"seed"`
	Claims  []Claim `json:"claims"`
	Parts   []Part  `json:"parts"`

	// files holds the tables and plots by name, until they are saved.
	files map[string][]byte
}

// Part is a note, a table or a plot.
type Part struct {
	Text string `json:"text,omitempty"`
	Grid *Grid  `json:"table,omitempty"`
	// File is the table's CSV or the plot's SVG. A plot's Text is its title.
	File string `json:"file,omitempty"`
}

// Verdict says what became of a claim.
type Verdict string

// The verdicts, as they are shown.
const (
	Holds      Verdict = "holds"
	Fails      Verdict = "does not hold"
	Untestable Verdict = "cannot be tested"
)

// Claim is something that a paper says, judged on this run's figures.
type Claim struct {
	Text     string  `json:"text"`
	Verdict  Verdict `json:"verdict"`
	Evidence string  `json:"evidence"`
}

// pageFile is written last, so an experiment's folder that has it is whole.
const pageFile = "page.json"

// AddTable adds a table and its CSV file.
func (p *Page) AddTable(table Table) error {
	grid, err := table.grid()
	if err == nil {
		p.Parts = append(p.Parts, Part{Grid: grid, File: p.addFile("table-%d.csv", table.csv())})
	}
	return err
}

// AddPlot draws a plot.
func (p *Page) AddPlot(plot Plot) error {
	svg, err := plot.svg()
	if err == nil {
		p.Parts = append(p.Parts, Part{Text: plot.Title, File: p.addFile("plot-%d.svg", svg)})
	}
	return err
}

func (p *Page) addFile(pattern string, content []byte) string {
	if p.files == nil {
		p.files = map[string][]byte{}
	}
	for number := 1; ; number++ {
		if name := fmt.Sprintf(pattern, number); p.files[name] == nil {
			p.files[name] = content
			return name
		}
	}
}

// Text returns the notes, tables and claims as plain text.
func (p *Page) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n", p.Name, p.Summary)
	for _, part := range p.Parts {
		if part.Grid != nil {
			text.WriteByte('\n')
			_ = part.Grid.writeText(&text) // a Builder does not fail
		} else if part.File == "" {
			fmt.Fprintf(&text, "\n%s\n", part.Text)
		}
	}
	for _, claim := range p.Claims {
		fmt.Fprintf(&text, "\n[%s] %s\n  %s\n", claim.Verdict, claim.Text, claim.Evidence)
	}
	return text.String()
}

// Save writes the page's files to a folder of its name within the run's folder.
func (p *Page) Save(run string) error {
	folder := filepath.Join(run, p.Name)
	if earlier, err := readPage(folder); err == nil {
		for _, part := range earlier.Parts {
			if part.File != "" && p.files[part.File] == nil {
				_ = os.Remove(filepath.Join(folder, filepath.Base(part.File))) // it would only mislead
			}
		}
	}
	for name, content := range p.files {
		if err := WriteFile(filepath.Join(folder, name), content); err != nil {
			return err
		}
	}
	if err := WriteFile(filepath.Join(folder, "tables.txt"), []byte(p.Text())); err != nil {
		return err
	}
	encoded, err := json.Marshal(p)
	if err != nil {
		return err
	}
	return WriteFile(filepath.Join(folder, pageFile), encoded)
}

func readPage(folder string) (*Page, error) {
	path, page := filepath.Join(folder, pageFile), new(Page)
	encoded, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(encoded, page); err != nil {
		return nil, fmt.Errorf("%s is damaged; run that experiment again: %w", path, err)
	}
	return page, nil
}

// WriteFile writes a file whole or not at all, and makes its folder.
func WriteFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return compact.WriteAtomically(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}
