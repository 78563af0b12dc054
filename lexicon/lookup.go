package lexicon

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/lexicon/internal/layer"
	"github.com/lexd-project/lexd/lexicon/internal/record"
)

// Lookup returns the stored entry that answers a word, under its stored spelling.
// The error wraps ErrNotFound when there is none.
func (l *Lexicon) Lookup(word string) (found Entry, err error) {
	err = l.read(func(s *snapshot) error {
		q := query{snapshot: s, options: l.options}
		found, err = q.entry(word)
		return err
	})
	return found, err
}

func (q *query) entry(text string) (Entry, error) {
	w, err := q.normalise(text, nil)
	if err != nil {
		return Entry{}, err
	}
	var m match
	if listed, err := q.lookup(&m, &w); err != nil {
		return Entry{}, err
	} else if !listed {
		return Entry{}, notFoundError(text)
	}
	r, err := m.Decode(w.key)
	if err == nil {
		err = q.convertRecord(&r, m.layer)
	}
	return r.Entry, err
}

// notFoundError puts off formatting, since many callers only test for it.
type notFoundError string

func (e notFoundError) Error() string { return fmt.Sprintf("%q is %v", string(e), ErrNotFound) }
func (notFoundError) Unwrap() error   { return ErrNotFound }

func (q *query) convertRecord(r *record.Record, index int) error {
	if err := q.checkOutput(); err != nil {
		return err
	}
	return r.Convert(q.layers[index].Alphabet, q.output())
}

// Entries yields the entries whose words start with prefix in any case, sorted without regard to
// case, as they stood when the loop began. An error that wraps ErrInvalid concerns one entry that
// cannot be converted, and the loop may go on. Any other error is the last thing yielded.
func (l *Lexicon) Entries(prefix string) iter.Seq2[Entry, error] { return l.EntriesAfter(prefix, "") }

// EntriesAfter is Entries from just after the given word, for reading in pages.
func (l *Lexicon) EntriesAfter(prefix, after string) iter.Seq2[Entry, error] {
	start, last := record.Key(record.Spelling(prefix)), wordOf(record.Spelling(after))
	return func(yield func(Entry, error) bool) {
		// The caller's loop runs outside the guard, so that its own panics pass.
		s := l.stack.acquire()
		if s == nil {
			yield(Entry{}, ErrClosed)
			return
		}
		defer s.release()
		q := query{snapshot: s, options: l.options}
		page := entryPage{last: last, more: true}
		for size := firstPage; page.more; size = min(2*size, longestPage) {
			if err := s.guard(func(*snapshot) error { return page.next(&q, start, size) }); err != nil {
				yield(Entry{}, err)
				return
			}
			for i, e := range page.entries {
				if !yield(e, page.faults[i]) {
					return
				}
			}
		}
	}
}

// Pages grow, since many loops end early and each page starts with a search.
const firstPage, longestPage = 16, 1024

// entryPage is a stretch of a listing.
type entryPage struct {
	entries []Entry
	faults  []error
	last    word
	more    bool
}

func (p *entryPage) next(q *query, prefix string, size int) error {
	p.entries, p.faults, p.more = p.entries[:0], p.faults[:0], false
	if err := q.checkOutput(); err != nil {
		return err
	}
	after := p.last
	return q.walk(max(prefix, after.key), func(key string, r record.Record, index int) bool {
		if !strings.HasPrefix(key, prefix) {
			return false
		}
		if key == after.key && r.Word <= after.spelling {
			return true
		}
		p.faults = append(p.faults, q.convertRecord(&r, index))
		p.entries, p.last = append(p.entries, r.Entry), word{r.Word, key}
		p.more = len(p.entries) == size
		return !p.more
	})
}

// walk visits, from a key onwards, each spelling's record in the first layer that answers for it.
func (s *snapshot) walk(from string, visit func(key string, r record.Record, index int) bool) error {
	type placed struct {
		record.Record
		index int
	}
	var visible []placed
	return layer.Keys(s.layers, from, func(key string) (bool, error) {
		visible = visible[:0]
		for index, l := range s.layers {
			group, err := l.Decode(key)
			if err != nil {
				return false, err
			}
			for _, r := range group.Records {
				if err := s.hide(&r, index, key); err != nil {
					return false, err
				}
				at, shadowed := slices.BinarySearchFunc(visible, r.Word, func(p placed, w string) int { return strings.Compare(p.Word, w) })
				// A lower-case entry answers for every case in the layers below it.
				shadowed = shadowed || slices.ContainsFunc(visible, func(p placed) bool {
					return p.index < index && p.Word == strings.ToLower(p.Word)
				})
				if !shadowed && len(r.Pronunciations) > 0 {
					visible = slices.Insert(visible, at, placed{r, index})
				}
			}
		}
		for _, p := range visible {
			if !visit(key, p.Record, p.index) {
				return false, nil
			}
		}
		return true, nil
	})
}

// HasPhrases reports whether LongestPhrase can be more than 0 for any word.
func (l *Lexicon) HasPhrases() (found bool) {
	_ = l.read(func(s *snapshot) error {
		found = slices.ContainsFunc(s.layers, (*layer.Layer).HasPhrases)
		return nil
	})
	return found
}

// LongestPhrase returns the most words in an entry that starts with this word and a space, or 0.
// It may overstate after a delete.
func (l *Lexicon) LongestPhrase(firstWord string) (longest int) {
	// Damage is reported by the lookup of the word itself or of the phrase.
	_ = l.read(func(s *snapshot) error {
		var key string
		for _, layer := range s.layers {
			if !layer.HasPhrases() {
				continue
			}
			if key == "" {
				key = record.Key(record.Spelling(firstWord))
			}
			words, err := layer.LongestPhrase(key)
			if err != nil {
				words = MaxWordLength / 2
			}
			longest = max(longest, words)
		}
		return nil
	})
	return longest
}
