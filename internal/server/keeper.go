package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/lexd-project/lexd/internal/client"
	"github.com/lexd-project/lexd/internal/locate"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/store"
)

// keeper holds the store. After a failed write, as on a full disk, it opens the store again for
// the next one. Reads have a lexicon of their own, and notice none of this.
type keeper struct {
	folder     string
	belowNames []string
	options    store.Options

	failed atomic.Bool
	// Jobs share the lock. Reopening and closing take it alone.
	mutex  sync.RWMutex
	store  *store.Store
	closed bool
}

func openLexicons(ctx context.Context, config Config) (*lexicon.Lexicon, *keeper, error) {
	names, log := config.Lexicons, config.Log
	var once sync.Once
	compiling := func(string, int, int) {
		once.Do(func() { log.Info("compiling the built-in English, which happens once") })
	}
	folder, belowNames, err := locate.Writable(names)
	if info, statErr := os.Stat(folder); len(names) > 0 && (err != nil || statErr == nil && !info.IsDir()) {
		lex, err := locate.Open(ctx, names, compiling)
		return lex, nil, err
	}
	if err != nil {
		return nil, nil, err
	}
	if _, err := client.Dial(folder, nil); !errors.Is(err, client.ErrNoDaemon) {
		return nil, nil, fmt.Errorf("another lexd already serves %s; 'lexd link' prints the link to its page", folder)
	}
	k := &keeper{options: store.Options{Learner: config.Learner}}
	if k.belowNames, err = locate.Absolute(belowNames); err != nil {
		return nil, nil, err
	}
	if len(belowNames) > 0 {
		if k.options.Below, err = locate.Open(ctx, belowNames, compiling); err != nil {
			return nil, nil, err
		}
	}
	existed := lexicon.IsStore(folder)
	if k.store, err = store.Open(folder, k.options); err != nil {
		return nil, nil, errors.Join(err, k.close())
	}
	if k.folder = k.store.Folder(); !existed {
		log.Info("made an empty store", "store", k.folder)
	}
	lex, err := lexicon.Stack(k.store.Lexicon())
	return lex, k, err
}

var errReadOnly = refuse(http.StatusConflict, "read_only",
	"the first layer is a compiled lexicon, which cannot be changed: start lexd with -l FOLDER before it")

// write runs a job on the store.
func (k *keeper) write(job func(*store.Store) error) error {
	if k == nil {
		return errReadOnly
	}
	if k.failed.Load() {
		if err := k.reopen(); err != nil {
			return err
		}
	}
	k.mutex.RLock()
	defer k.mutex.RUnlock()
	err := job(k.store)
	if errors.Is(err, store.ErrFailed) {
		k.failed.Store(true)
	}
	return err
}

// writeOver is write for a caller who stacks the store on the named layers.
func (k *keeper) writeOver(ctx context.Context, belowNames []string, job func(*store.Store) error) error {
	if slices.Equal(belowNames, k.belowNames) {
		return k.write(job)
	}
	var below *lexicon.Lexicon
	if len(belowNames) > 0 {
		var err error
		if below, err = locate.Open(ctx, belowNames, nil); err != nil {
			return err
		}
		defer below.Close()
	}
	return k.write(func(st *store.Store) error { return st.Over(below, job) })
}

func (k *keeper) reopen() error {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.closed || !k.failed.Load() {
		return nil
	}
	// This can only repeat the failure that a writer has been told of.
	_ = k.store.Close()
	opened, err := store.Open(k.folder, k.options)
	if err != nil {
		return fmt.Errorf("%w, which failed: %w", store.ErrFailed, err)
	}
	k.store = opened
	k.failed.Store(false)
	return nil
}

// holds reports whether the folder is the store's, by whatever path.
func (k *keeper) holds(folder string) bool {
	if k == nil {
		return false
	}
	ours, oursErr := os.Stat(k.folder)
	theirs, theirsErr := os.Stat(folder)
	return oursErr == nil && theirsErr == nil && os.SameFile(ours, theirs)
}

func (k *keeper) close() (err error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if k.closed = true; k.store != nil {
		err = k.store.Close()
	}
	if k.options.Below != nil {
		err = errors.Join(err, k.options.Below.Close())
	}
	return err
}
