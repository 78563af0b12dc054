package report

import (
	"bytes"
	_ "embed"
	"errors"
	"html/template"
	"io/fs"
	"path/filepath"
)

//go:embed index.html
var indexTemplate string

// IndexFile is the page that shows a run's whole folder.
const IndexFile = "index.html"

// WriteIndex writes the page for those of the named experiments that the run's folder holds.
func WriteIndex(run string, names []string) error {
	var pages []*Page
	for _, name := range names {
		page, err := readPage(filepath.Join(run, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return err
		}
		pages = append(pages, page)
	}
	var html bytes.Buffer
	if err := template.Must(template.New("").Parse(indexTemplate)).Execute(&html, pages); err != nil {
		return err
	}
	return WriteFile(filepath.Join(run, IndexFile), html.Bytes())
}

// Count returns how many of the page's claims have the verdict.
func (p *Page) Count(verdict Verdict) (count int) {
	for _, claim := range p.Claims {
		if claim.Verdict == verdict {
			count++
		}
	}
	return count
}
