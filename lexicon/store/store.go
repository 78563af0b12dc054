// Package store keeps a lexicon that can be changed. Pebble holds the truth: the entries, the
// windowed instances and their bitmaps. From it the store publishes a compiled file and an overlay
// of later edits, which any number of processes read with lexicon.Open while one writes.
package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/cockroachdb/pebble/v2/vfs"

	"github.com/lexd-project/lexd/compact"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/internal/layer"
)

var (
	// ErrBusy marks a store that another writer holds.
	ErrBusy = errors.New("the store has another writer")
	// ErrFailed marks a write that the disk refused, and every later one.
	ErrFailed = errors.New("the store takes no more writes until it is opened again")
	// ErrMismatch marks an import in another language, or with phones that the store cannot take.
	ErrMismatch = errors.New("the dictionary does not fit this lexicon")
	// ErrNewPhone marks a put with a phone that the lexicon has never seen. It wraps lexicon.ErrInvalid.
	ErrNewPhone = fmt.Errorf("%w: a new phone", lexicon.ErrInvalid)
)

// Options say how a store is opened. The zero value is fine.
type Options struct {
	// Below holds the layers under the store. A new store takes their language and alphabet.
	// The store does not close it, and does not need it to stay open.
	Below *lexicon.Lexicon
	// Wait is how long to wait for another writer to finish. The default is ten seconds.
	Wait time.Duration
	// Learner, if set, does the learning in place of this process.
	Learner Learner

	// files lets tests fail file operations.
	files vfs.FS
}

// Store is a lexicon's one writer. It is safe from many goroutines.
type Store struct {
	*held
	lexicon  *lexicon.Lexicon
	hasBelow bool
}

// held is the part of a store that does not depend on the layers below it.
type held struct {
	folder  string
	files   vfs.FS
	learner Learner

	// rebuilding is held for a whole import or compaction, and taken before editing.
	rebuilding sync.Mutex
	background sync.WaitGroup

	// editing guards all that follows.
	editing    sync.Mutex
	db         *database
	state      state
	base       *layer.Layer
	overlay    vfs.File
	closing    bool
	closed     bool
	compacting bool
	// compactionErr is the failure of a compaction that started by itself.
	compactionErr error
}

// Open opens the store in a folder for writing, and creates it if the folder is absent or empty.
func Open(folder string, options Options) (*Store, error) {
	folder, err := prepareFolder(folder)
	if err != nil {
		return nil, err
	}
	s := &Store{held: &held{folder: folder, files: options.files, learner: options.Learner}}
	if s.files == nil {
		s.files = vfs.Default
	}
	if err := s.open(options); err != nil {
		return nil, errors.Join(fmt.Errorf("open the store %s: %w", folder, err), s.release())
	}
	return s, nil
}

func prepareFolder(folder string) (string, error) {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return "", fmt.Errorf("%s is a file, not a store: a compiled lexicon cannot be changed, but a store may lie over it", folder)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	contents, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	ours := func(e fs.DirEntry) bool { return e.Name() == pebbleFolder || e.Name() == layer.OverlayName }
	// File managers leave hidden files in folders that their users take to be empty.
	visible := func(e fs.DirEntry) bool { return e.Name()[0] != '.' }
	if slices.ContainsFunc(contents, visible) && !slices.ContainsFunc(contents, ours) {
		return "", fmt.Errorf("%s holds other files and is not a store", folder)
	}
	return layer.Canonical(folder)
}

func (s *Store) open(options Options) (err error) {
	if s.db, err = lockDatabase(s.files, s.folder, options.Wait); err != nil {
		return err
	}
	published, err := s.publishedHeader()
	if errors.Is(err, compact.ErrVersion) {
		return err
	}
	if s.state, err = s.db.open(published); err != nil {
		return err
	}
	if s.state.Generation == 0 && layer.IsStore(s.folder) {
		return fmt.Errorf("%w: its database is empty, though it has published files", compact.ErrDamaged)
	}
	if s.state.Generation == 0 {
		if options.Below != nil {
			s.state.Language, s.state.Alphabet = options.Below.Language(), options.Below.Alphabet()
		}
		err = s.rebuild(context.Background(), nil, s.state, nil)
	} else {
		err = s.republish()
	}
	if err != nil {
		return err
	}
	return s.lieOver(options.Below)
}

func (s *Store) lieOver(below *lexicon.Lexicon) error {
	own, err := lexicon.Open(s.folder)
	if s.hasBelow = below != nil; err != nil || below == nil {
		s.lexicon = own
		return err
	}
	defer own.Close()
	s.lexicon, err = lexicon.Stack(own, below)
	return err
}

// Over runs a job on the store as if it had been opened with other layers below it, or with none.
// The job must not close the Store that it is given, nor keep it.
func (s *Store) Over(below *lexicon.Lexicon, job func(*Store) error) error {
	view := &Store{held: s.held}
	if err := view.lieOver(below); err != nil {
		return err
	}
	defer view.lexicon.Close()
	return job(view)
}

// Lexicon returns the store over the layers below it. It shows each edit by the time that the edit
// returns, and is closed with the store.
func (s *Store) Lexicon() *lexicon.Lexicon { return s.lexicon }

// Folder returns the store's absolute path.
func (s *Store) Folder() string { return s.folder }

// Close waits for work under way and releases the store. It reports a failed automatic compaction.
func (s *Store) Close() error {
	s.editing.Lock()
	s.closing = true
	s.editing.Unlock()
	s.background.Wait()
	s.rebuilding.Lock()
	defer s.rebuilding.Unlock()
	s.editing.Lock()
	defer s.editing.Unlock()
	if s.closed {
		return nil
	}
	s.closed = true
	return errors.Join(s.compactionErr, s.release())
}

func (s *Store) release() (err error) {
	if s.lexicon != nil {
		err = s.lexicon.Close()
	}
	if s.base != nil {
		s.base.Release()
	}
	if s.overlay != nil {
		err = errors.Join(err, s.overlay.Close())
	}
	if s.db != nil {
		err = errors.Join(err, s.db.close())
	}
	return err
}

// locked runs a step while no edit can, unless the store is closed or has failed.
func (s *Store) locked(step func() error) error {
	s.editing.Lock()
	defer s.editing.Unlock()
	if s.closed {
		return lexicon.ErrClosed
	}
	if err := s.db.failure(); err != nil {
		return err
	}
	return step()
}
