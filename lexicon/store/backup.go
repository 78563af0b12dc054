package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/lexd-project/lexd/compact"
)

// Backup writes a copy of the store as it stands at the call into a new folder, which opens as a
// store and shares no file with this one. Edits go on meanwhile.
func (s *Store) Backup(destination string) error {
	s.rebuilding.Lock()
	defer s.rebuilding.Unlock()
	if err := s.locked(func() error { return nil }); err != nil {
		return err
	}
	destination = filepath.Clean(destination)
	if contents, err := os.ReadDir(destination); len(contents) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: a backup needs a new or empty folder: %w", destination, fs.ErrExist)
	}
	if err := os.MkdirAll(filepath.Dir(destination), 0o777); err != nil {
		return err
	}
	unfinished, err := os.MkdirTemp(filepath.Dir(destination), ".backup-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(unfinished)
	if err := s.copyDatabase(unfinished); err != nil {
		return err
	}
	// Opening publishes the copy, which proves it whole.
	backup, err := Open(unfinished, Options{files: s.files})
	if err != nil {
		return err
	}
	if err := backup.Close(); err != nil {
		return err
	}
	if err := os.Remove(destination); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := s.files.Rename(unfinished, destination); err != nil {
		return err
	}
	return syncFolder(s.files, filepath.Dir(destination))
}

func (s *Store) copyDatabase(folder string) error {
	target, err := lockDatabase(s.files, folder, 0)
	if err != nil {
		return err
	}
	if _, err = target.open(compact.OverlayHeader{}); err == nil {
		err = target.replace(func(set setter) error {
			return s.db.run(func() error { return scan(s.db.pebble, []byte{prefixEntry}, prefixEnd, set) })
		})
	}
	return errors.Join(err, target.close())
}
