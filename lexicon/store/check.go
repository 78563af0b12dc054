package store

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/lexd-project/lexd/compact"
	"github.com/lexd-project/lexd/lexicon/internal/layer"
	"github.com/lexd-project/lexd/lexicon/internal/record"
)

// Check reads all of Pebble and all that is published, and reports the first place where either
// is damaged or they disagree. The error then wraps lexicon.ErrDamaged.
func (s *Store) Check() error {
	return s.locked(func() error {
		published, err := layer.Open(s.folder)
		if err != nil {
			return err
		}
		defer published.Release()
		if published.Header != s.state.OverlayHeader {
			return s.disagree("the number of edits")
		}
		for _, check := range []func(*layer.Layer) error{s.checkSections, s.checkEntries, s.checkEdits} {
			if err := check(published); err != nil {
				return err
			}
		}
		return nil
	})
}

// Repair rebuilds published files that were damaged while the store was open, as Open does for
// earlier damage. It makes a new generation, since readers still have the damaged one mapped.
func (s *Store) Repair() error {
	s.rebuilding.Lock()
	defer s.rebuilding.Unlock()
	return s.locked(func() error {
		if sound, err := s.openBase(); err == nil {
			sound.Release()
		} else if err := s.restoreBase(); err != nil {
			return err
		}
		sections, err := s.db.sections(s.state.Sections)
		if err != nil {
			return err
		}
		return s.replaceSections(sections)
	})
}

func (s *Store) disagree(what string, args ...any) error {
	return fmt.Errorf("%s: %w: the database and the published files disagree on %s", s.folder, compact.ErrDamaged, fmt.Sprintf(what, args...))
}

func (s *Store) checkSections(published *layer.Layer) error {
	sections, err := s.db.sections(s.state.Sections)
	if err := errors.Join(err, published.Compact.Verify()); err != nil {
		return err
	}
	for _, section := range sections {
		if data, err := published.Compact.Section(section.Name); err != nil || !bytes.Equal(data, section.Data) {
			return s.disagree("the section %q", section.Name)
		}
	}
	return nil
}

func (s *Store) checkEntries(published *layer.Layer) error {
	stored, err := s.db.groups()
	if err != nil {
		return err
	}
	var shown []record.Group
	err = layer.Keys([]*layer.Layer{published}, "", func(key string) (bool, error) {
		group, err := published.Decode(key)
		if len(group.Records) > 0 {
			shown = append(shown, group)
		}
		return true, err
	})
	if err == nil && !sameGroups(stored, shown) {
		return s.disagree("the entries")
	}
	return err
}

func (s *Store) checkEdits(published *layer.Layer) error {
	log, err := s.db.log(0)
	if err != nil {
		return err
	}
	edits, err := learnEdits(published, log)
	if err != nil {
		return err
	}
	return s.db.run(func() error {
		for i, edit := range edits {
			instances, instancesErr := get(s.db.pebble, editKey(prefixInstances, uint64(i+1)))
			bitmaps, bitmapsErr := get(s.db.pebble, editKey(prefixBitmaps, uint64(i+1)))
			if err := errors.Join(instancesErr, bitmapsErr); err != nil {
				return err
			}
			if !slices.Equal(instances, edit.instances) || !slices.Equal(bitmaps, edit.bitmaps) {
				return s.disagree("the instances of edit %d", i+1)
			}
		}
		return nil
	})
}
