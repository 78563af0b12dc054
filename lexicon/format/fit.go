package format

import (
	"fmt"
	"slices"

	"github.com/lexd-project/lexd/lexicon"
)

// Fit checks that the entries, as Read returned them, can be imported into a lexicon with this inventory. It returns
// the first fault with its line or, with skipBad, moves each pronunciation that has one from Entries to Skipped.
// A dictionary of which more than a quarter would go is taken to be in another language, and is refused either way.
func (d *Dictionary) Fit(known lexicon.Inventory, skipBad bool) error {
	var first *Error
	var entries []lexicon.Entry
	var lines []int32
	summary, next := d.Summary, 0
	for _, e := range d.Entries {
		kept := lexicon.Entry{Word: e.Word}
		for _, p := range e.Pronunciations {
			var line int32
			if next < len(d.lines) {
				line = d.lines[next]
			}
			next++
			err := known.Admits(p.Phones, d.Alphabet, d.Language)
			if err == nil {
				kept.Pronunciations, lines = append(kept.Pronunciations, p), append(lines, line)
				continue
			}
			if err = fmt.Errorf("%q: %w", e.Word, err); first == nil {
				first = &Error{File: d.file, Line: int(line), Err: err}
			}
			summary.Skipped = append(summary.Skipped, Skipped{int(line), err.Error()})
		}
		if len(kept.Pronunciations) > 0 {
			entries = append(entries, kept)
		}
	}
	switch misfits := next - len(lines); {
	case first == nil:
		return nil
	case len(entries) == 0 || misfits > 2 && 4*misfits > next:
		first.Err = fmt.Errorf("%w; %d of its %d pronunciations do not fit", first.Err, misfits, next)
		return first
	case !skipBad:
		first.Err = fmt.Errorf("%w (--skip-bad leaves such lines out)", first.Err)
		return first
	}
	slices.SortStableFunc(summary.Skipped, func(a, b Skipped) int { return a.Line - b.Line })
	summary.Words, summary.Pronunciations = len(entries), len(lines)
	d.Entries, d.Summary, d.lines = entries, summary, lines
	return nil
}
