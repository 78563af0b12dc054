package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/lexd-project/lexd/compact"
	"github.com/lexd-project/lexd/fallback"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/internal/record"
)

// A store compacts itself after one edit for every wordsPerEdit words, within these bounds.
const wordsPerEdit, minEdits, maxEdits = 32, 64, 4096

// Compact folds the edits into a new compiled file, and relearns the alignment, the weights and
// the n-gram. Reads and edits go on meanwhile. progress may be nil.
func (s *Store) Compact(ctx context.Context, progress func(stage string, done, total int)) error {
	return s.rebuildTurn(func() error {
		var from state
		if err := s.locked(func() error { from = s.state; return nil }); err != nil || from.Edits == 0 {
			return err
		}
		// An edit that slips in before this read is also carried over, where it changes nothing.
		next, err := s.relearn(ctx, from, progress)
		if err != nil {
			return err
		}
		defer s.unstage(next)
		return s.locked(func() error { return s.commit(next, from.Edits) })
	})
}

func (s *Store) compactWhenDue() {
	due := uint64(min(max(s.base.Words/wordsPerEdit, minEdits), maxEdits))
	// After a failure, the next try waits for as many edits again.
	if s.compacting || s.closing || s.state.Edits < due || s.compactionErr != nil && s.state.Edits%due != 0 {
		return
	}
	s.compacting = true
	s.background.Go(func() {
		err := s.Compact(context.Background(), nil)
		s.editing.Lock()
		defer s.editing.Unlock()
		if s.compacting, s.compactionErr = false, nil; err != nil && !errors.Is(err, lexicon.ErrClosed) {
			s.compactionErr = fmt.Errorf("the edits are saved, but compacting them failed: %w", err)
		}
	})
}

// SetNetwork stores what fallback.Train returned, in place of any earlier network.
func (s *Store) SetNetwork(network []byte) error {
	return s.wholeTurn(func() error {
		sections, err := s.db.sections(s.state.Sections)
		if err != nil {
			return err
		}
		sections = slices.DeleteFunc(sections, func(section compact.Section) bool { return section.Name == fallback.SectionNetwork })
		if len(network) > 0 {
			sections = append(sections, compact.Section{Name: fallback.SectionNetwork, Data: network})
		}
		return s.replaceFile(func(file io.Writer) error { return compact.Write(file, sections) })
	})
}

// replaceFile makes a generation with the same entries and edits. The caller keeps edits out.
func (s *held) replaceFile(write func(io.Writer) error) error {
	next, err := s.stage(s.state, write)
	if err != nil {
		return err
	}
	defer s.unstage(next)
	return s.commit(next, 0)
}

// rebuild replaces all the store's entries. The caller keeps edits out.
func (s *held) rebuild(ctx context.Context, groups []record.Group, settings state, progress func(string, int, int)) error {
	next, err := s.learn(ctx, groups, settings, progress)
	if err != nil {
		return err
	}
	defer s.unstage(next)
	next.groups, next.replacesEntries = groups, true
	return s.commit(next, s.state.Edits)
}
