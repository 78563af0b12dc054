package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/lexd-project/lexd/compact"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/english"
	"github.com/lexd-project/lexd/lexicon/store"
)

// errUnanswered sets the exit status after the output has shown which words had no answer.
var errUnanswered = errors.New("a word had no answer")

var errInterrupted = errors.New("interrupted; nothing was changed")

type usageError struct{ error }

func usage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// publishedFile finds a store's compiled file or overlay at the head of a message.
var publishedFile = regexp.MustCompile(`[/\\](generation-\d+\.lex|overlay): `)

// hint says what to try after an error from the library, which knows nothing of commands and flags.
func hint(err error) string {
	switch cache := english.CachePath(); {
	case errors.Is(err, store.ErrNewPhone):
		return "\nIf the phone is meant, add --new-phones."
	case errors.Is(err, store.ErrMismatch):
		return "\nGive it a store of its own with -l FOLDER, or name its language with --lang."
	case errors.Is(err, compact.ErrNotLexicon):
		return "\nTo use a dictionary file, import it: lexctl -l FOLDER import FILE"
	case errors.Is(err, lexicon.ErrDamaged) && cache != "" && strings.Contains(err.Error(), cache):
		return "\nThat file is only a cache. Remove it, and it will be made again."
	case errors.Is(err, lexicon.ErrDamaged) && publishedFile.MatchString(err.Error()):
		return "\nA store's published files can be rebuilt: lexctl check --repair"
	}
	return ""
}
