package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/cockroachdb/pebble/v2"
	"github.com/cockroachdb/pebble/v2/vfs"

	"github.com/lexd-project/lexd/compact"
)

const (
	pebbleFolder = "pebble"
	lockName     = "lock"
	holderName   = "holder"
	defaultWait  = 10 * time.Second
)

// database is Pebble, kept from logging, from ending the process and from dropping data unseen.
type database struct {
	files  vfs.FS
	folder string
	lock   io.Closer
	pebble *pebble.DB

	failing sync.Once
	failed  chan struct{}
	cause   error
}

func lockDatabase(files vfs.FS, storeFolder string, wait time.Duration) (*database, error) {
	db := &database{files: files, folder: filepath.Join(storeFolder, pebbleFolder), failed: make(chan struct{})}
	if err := files.MkdirAll(db.folder, 0o777); err != nil {
		return nil, err
	}
	holder := filepath.Join(storeFolder, holderName)
	for deadline := time.Now().Add(cmp.Or(wait, defaultWait)); ; time.Sleep(5 * time.Millisecond) {
		var err error
		if db.lock, err = files.Lock(filepath.Join(storeFolder, lockName)); err == nil {
			// The name only improves a message, so a failure to write it changes nothing.
			_ = os.WriteFile(holder, fmt.Appendf(nil, "%s, process %d\n", filepath.Base(os.Args[0]), os.Getpid()), 0o666)
			return db, nil
		}
		// A lock that is held gives a bare error, and a lock file that cannot be made names its path.
		if pathErr := new(fs.PathError); errors.As(err, &pathErr) {
			return nil, err
		}
		if time.Now().After(deadline) {
			name, _ := os.ReadFile(holder)
			return nil, fmt.Errorf("%w (%s)", ErrBusy, cmp.Or(strings.TrimSpace(string(name)), err.Error()))
		}
	}
}

func (db *database) options(readOnly bool) *pebble.Options {
	options := &pebble.Options{
		FormatMajorVersion: pebble.FormatValueSeparation,
		FS:                 guardedFS{db.files, db},
		Logger:             db,
		ReadOnly:           readOnly,
		DisableTableStats:  true,
		EventListener: &pebble.EventListener{
			// The read that met the damage returns it as an error.
			DataCorruption:  func(pebble.DataCorruptionInfo) {},
			BackgroundError: db.fail,
		},
	}
	options.EnsureDefaults()
	return options
}

// open reads before it opens to write: with a damaged log or manifest Pebble drops what it cannot
// read and says nothing, which only the published header can show.
func (db *database) open(published compact.OverlayHeader) (found state, err error) {
	var saved state
	err = db.run(func() error {
		probe, err := pebble.Open(db.folder, db.options(true))
		if errors.Is(err, pebble.ErrDBDoesNotExist) {
			return nil
		}
		if err != nil {
			return err
		}
		saved, err = readState(probe)
		return errors.Join(err, probe.Close())
	})
	if err != nil {
		return state{}, err
	}
	if cmp.Or(cmp.Compare(saved.Generation, published.Generation), cmp.Compare(saved.Edits, published.Edits)) < 0 {
		return state{}, fmt.Errorf("%w: its database ends at generation %d, edit %d, but generation %d, edit %d was published; "+
			"the lexicon can still be read, so export it as jsonl into a new store, and repeat any deletes there",
			compact.ErrDamaged, saved.Generation, saved.Edits, published.Generation, published.Edits)
	}
	return saved, db.run(func() (err error) {
		db.pebble, err = pebble.Open(db.folder, db.options(false))
		return err
	})
}

// run calls Pebble on another goroutine, since a call that meets a fatal error never returns.
func (db *database) run(call func() error) error {
	done := make(chan error, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				db.fail(fmt.Errorf("%v", fault))
			}
		}()
		done <- call()
	}()
	select {
	case err := <-done:
		if pebble.IsCorruptionError(err) {
			return fmt.Errorf("%w: %w", compact.ErrDamaged, err)
		}
		return err
	case <-db.failed:
		return db.cause
	}
}

// fail ends all writing until the store is opened again.
func (db *database) fail(cause error) {
	db.failing.Do(func() {
		db.cause = fmt.Errorf("%w: %w", ErrFailed, cause)
		close(db.failed)
	})
}

// must treats a failed write as the end of writing, since what reached the disk is unknown.
func (db *database) must(err error) error {
	if err != nil {
		db.fail(err)
	}
	return db.failure()
}

func (db *database) failure() error {
	select {
	case <-db.failed:
		return db.cause
	default:
		return nil
	}
}

func (db *database) close() (err error) {
	if db.pebble != nil && db.failure() == nil {
		err = db.run(db.pebble.Close)
	}
	return errors.Join(err, db.lock.Close())
}

// Infof, Errorf and Fatalf make database Pebble's logger.
func (*database) Infof(string, ...any)  {}
func (*database) Errorf(string, ...any) {}

// Fatalf must not return: Pebble would report the failed write as a success.
func (db *database) Fatalf(format string, args ...any) {
	db.fail(fmt.Errorf(format, args...))
	select {}
}
