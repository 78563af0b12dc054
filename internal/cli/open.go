package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/lexd-project/lexd/internal/client"
	"github.com/lexd-project/lexd/internal/locate"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/store"
)

// withLexicon runs a job on the stack that -l names.
func (a *app) withLexicon(ctx context.Context, options lexicon.Options, job func(*lexicon.Lexicon) error) error {
	lex, err := locate.Open(ctx, a.lexicons, a.bars.report)
	a.bars.finish()
	if err != nil {
		return err
	}
	defer lex.Close()
	return job(lex.With(options))
}

// withLayers is withLexicon for the commands that take --top.
func (a *app) withLayers(ctx context.Context, top bool, options lexicon.Options, job func(*lexicon.Lexicon) error) error {
	if !top {
		return a.withLexicon(ctx, options, job)
	}
	return a.withLexicon(ctx, options, func(lex *lexicon.Lexicon) error {
		first, err := lex.Top()
		if err != nil {
			return err
		}
		defer first.Close()
		return job(first.With(options))
	})
}

// writer is what commands need from a store.
type writer interface {
	Put(lexicon.Entry, store.PutOptions) error
	Delete(word string, phones ...string) error
	Revert(word string) error
	Import(context.Context, store.ImportOptions, ...store.Dictionary) (changed bool, err error)
	Compact(ctx context.Context, progress func(stage string, done, total int)) error
	SetNetwork([]byte) error
	Check() error
	Repair() error
	Backup(destination string) error
	Close() error
}

// whenAbsent says what a command does about a named store that does not exist.
type whenAbsent bool

const (
	create whenAbsent = true
	refuse whenAbsent = false
)

// withWriter runs a job on the first layer's store. Ctrl-C cancels the job's context.
func (a *app) withWriter(ctx context.Context, absent whenAbsent, job func(context.Context, writer) error) error {
	folder, belowNames, err := locate.Writable(a.lexicons)
	if err != nil {
		return err
	}
	if _, err := os.Stat(folder); absent == refuse && len(a.lexicons) > 0 && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no store at %s", folder)
	}
	opened, err := a.openWriter(ctx, folder, belowNames)
	if err != nil {
		return err
	}
	return errors.Join(interruptible(ctx, func(ctx context.Context) error { return job(ctx, opened) }), opened.Close())
}

// A held store is tried again and again, since its holder may be a daemon that is starting or stopping.
const busyWait, busyTry = 10 * time.Second, 200 * time.Millisecond

// openWriter goes through the daemon that holds the store, or else opens it.
func (a *app) openWriter(ctx context.Context, folder string, belowNames []string) (writer, error) {
	options := store.Options{Wait: busyTry}
	for start := time.Now(); ; {
		if daemon, err := client.Dial(folder, belowNames); !errors.Is(err, client.ErrNoDaemon) {
			return daemon, err
		}
		if len(belowNames) > 0 && options.Below == nil {
			var err error
			if options.Below, err = locate.Open(ctx, belowNames, a.bars.report); err != nil {
				return nil, err
			}
			defer options.Below.Close()
			start = time.Now()
		}
		if opened, err := store.Open(folder, options); !errors.Is(err, store.ErrBusy) || time.Since(start) > busyWait {
			return opened, err
		}
	}
}

// interruptible lets a job tidy up after Ctrl-C. A second one ends the process.
func interruptible(ctx context.Context, job func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	err := job(ctx)
	if err != nil && ctx.Err() != nil {
		return errInterrupted
	}
	return err
}
