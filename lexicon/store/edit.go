package store

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/cockroachdb/pebble/v2"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/entry"
	"github.com/lexd-project/lexd/lexicon/internal/layer"
	"github.com/lexd-project/lexd/lexicon/internal/record"
)

// PutOptions change what Put does. The zero value is fine.
type PutOptions struct {
	// Replace drops the word's other pronunciations, and keeps imports from bringing them back.
	Replace bool
	// NewPhones accepts phones that a lexicon of 1,000 words or more has never seen.
	NewPhones bool
}

// Put makes the entry's pronunciations the word's preferred ones. Phones in another alphabet are
// converted. Once it returns, the edit is on disk, and lookups and guesses reflect it.
func (s *Store) Put(e lexicon.Entry, options PutOptions) error {
	e.Word, e.Pronunciations = record.Spelling(e.Word), slices.Clone(e.Pronunciations)
	if err := entry.ValidateWord(e.Word); err != nil {
		return err
	}
	return s.editTurn(func() error {
		for i := range e.Pronunciations {
			if err := s.adopt(&e.Pronunciations[i], options.NewPhones); err != nil {
				return fmt.Errorf("%q: %w", e.Word, err)
			}
		}
		if err := e.Validate(); err != nil {
			return err
		}
		// An entry hides those below it, so one that speaks for a single tag takes the other readings along.
		var readings lexicon.Entry
		if !options.Replace && !slices.ContainsFunc(e.Pronunciations, func(p lexicon.Pronunciation) bool { return p.Tag == "" }) {
			var err error
			if readings, err = s.lookup(e.Word); err != nil && !errors.Is(err, lexicon.ErrNotFound) {
				return err
			}
		}
		return s.edit(e.Word, func(r *record.Record) {
			if len(r.Pronunciations) == 0 {
				r.Pronunciations = readings.Pronunciations
			}
			r.Put(e.Pronunciations, options.Replace)
		})
	})
}

func (s *Store) lookup(word string) (lexicon.Entry, error) {
	return s.lexicon.With(lexicon.Options{Alphabet: s.base.Alphabet}).Lookup(word)
}

// Delete removes the entry of exactly this spelling or, given phones, that one pronunciation.
// It stays hidden, in the layers below and after imports, until a Put. The error wraps
// lexicon.ErrNotFound when there is nothing to delete.
func (s *Store) Delete(word string, phones ...string) error {
	return s.editTurn(func() error {
		found, err := s.lookup(word)
		if err != nil {
			return err
		}
		if found.Word != record.Spelling(word) {
			return fmt.Errorf("%q is %w, though %q is", word, lexicon.ErrNotFound, found.Word)
		}
		if len(phones) == 0 {
			return s.edit(found.Word, (*record.Record).Delete)
		}
		unwanted := lexicon.Pronunciation{Phones: phones}
		listed := func(p lexicon.Pronunciation) bool { return slices.Equal(p.Phones, unwanted.Phones) }
		if !slices.ContainsFunc(found.Pronunciations, listed) {
			if err := s.adopt(&unwanted, true); err != nil {
				return err
			}
		}
		if !slices.ContainsFunc(found.Pronunciations, listed) {
			return fmt.Errorf("%q as %s is %w", found.Word, unwanted.Phones, lexicon.ErrNotFound)
		}
		return s.edit(found.Word, func(r *record.Record) { r.Remove(unwanted.Phones) })
	})
}

// Revert undoes the puts and deletes of exactly this spelling, so that the layers below and later
// imports answer for it again. The error wraps lexicon.ErrNotFound when there were none.
func (s *Store) Revert(word string) error {
	return s.editTurn(func() error {
		edited := false
		err := s.edit(record.Spelling(word), func(r *record.Record) {
			edited = r.Edited()
			r.Revert()
		})
		if err == nil && !edited {
			return fmt.Errorf("an edit of %q is %w", word, lexicon.ErrNotFound)
		}
		return err
	})
}

// edit syncs Pebble, then the overlay, and only then tells this process's readers.
func (s *Store) edit(spelling string, change func(*record.Record)) error {
	group, err := s.db.group(record.Key(spelling))
	if err != nil {
		return err
	}
	var encoder record.Encoder
	before := encoder.AppendAlone(nil, &group)
	change(group.Find(spelling))
	after := encoder.AppendAlone(nil, &group)
	if bytes.Equal(before, after) {
		return nil
	}
	var learned learnedEdit
	if err := s.base.Compact.Guard(func() (err error) { learned, err = learnEdit(s.base, before, after); return err }); err != nil {
		return err
	}
	next := s.state
	framed := next.AppendEdit(nil, after)
	err = s.db.run(func() error {
		batch := s.db.pebble.NewBatch()
		defer batch.Close()
		return errors.Join(
			batch.Set(entryKey(group.Key), after, nil),
			batch.Set(editKey(prefixInstances, next.Edits), learned.instances, nil),
			batch.Set(editKey(prefixBitmaps, next.Edits), learned.bitmaps, nil),
			batch.Set(editKey(prefixLog, next.Edits), after, nil),
			batch.Set([]byte{prefixState}, next.encode(), nil),
			batch.Commit(pebble.Sync),
		)
	})
	if err != nil {
		return s.db.must(err)
	}
	if err := s.mustPublish(s.appendOverlay(framed, next.OverlayHeader)); err != nil {
		return err
	}
	s.state = next
	if err := s.mustPublish(layer.Announce(s.folder)); err != nil {
		return err
	}
	s.compactWhenDue()
	return nil
}

// learnedEdit is an edit with what it changes in the instances and their bitmaps.
type learnedEdit struct{ group, instances, bitmaps []byte }

func learnEdit(base *layer.Layer, before, after []byte) (learned learnedEdit, err error) {
	old, oldErr := record.DecodeAlone(before)
	edited, editedErr := record.DecodeAlone(after)
	if err := errors.Join(oldErr, editedErr); err != nil {
		return learned, err
	}
	was, is := old.AppendExamples(nil), edited.AppendExamples(nil)
	learned.group = after
	learned.instances, learned.bitmaps, err = base.Model.Changes(record.Without(is, was), record.Without(was, is))
	return learned, err
}

// learnEdits replays a log over a generation.
func learnEdits(base *layer.Layer, log [][]byte) ([]learnedEdit, error) {
	var encoder record.Encoder
	learned, latest := make([]learnedEdit, len(log)), map[string][]byte{}
	for i, after := range log {
		key, _, err := record.OpenAlone(after)
		if err != nil {
			return nil, err
		}
		if latest[key] == nil {
			group, err := base.DecodeBase(key)
			if err != nil {
				return nil, err
			}
			latest[key] = encoder.AppendAlone(nil, &group)
		}
		if learned[i], err = learnEdit(base, latest[key], after); err != nil {
			return nil, err
		}
		latest[key] = after
	}
	return learned, nil
}
