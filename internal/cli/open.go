package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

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
	if len(a.lexicons) == 0 {
		if own, err := locate.DefaultStore(); err != nil || !lexicon.IsStore(own) {
			// The user's own layer is there in principle, and empty.
			empty, err := lexicon.New(ctx, nil, lexicon.Settings{})
			if err != nil {
				return err
			}
			defer empty.Close()
			return job(empty.With(options))
		}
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
	Import(context.Context, store.ImportOptions, ...store.Dictionary) (changed bool, err error)
	Compact(ctx context.Context, progress func(stage string, done, total int)) error
	SetNetwork([]byte) error
	Check() error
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
	var options store.Options
	if len(belowNames) > 0 {
		if options.Below, err = locate.Open(ctx, belowNames, a.bars.report); err != nil {
			return err
		}
		defer options.Below.Close()
	}
	opened, err := store.Open(folder, options)
	if err != nil {
		return err
	}
	return errors.Join(interruptible(ctx, func(ctx context.Context) error { return job(ctx, opened) }), opened.Close())
}

// interruptible lets a job tidy up after Ctrl-C. A second one ends the process.
func interruptible(ctx context.Context, job func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	err := job(ctx)
	if err != nil && ctx.Err() != nil {
		return errors.New("interrupted; nothing was changed")
	}
	return err
}
