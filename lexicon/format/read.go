package format

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// Input past a limit is refused with an error that names the limit.
const (
	// MaxLineBytes is the longest line of a line-based dictionary.
	MaxLineBytes = 64 << 10
	// MaxEntryBytes is about the largest entry, comment or gap in XML or JSON that is not cut into lines.
	MaxEntryBytes = 8 << 20
	// MaxDepth is the deepest nesting in XML, JSON or Scheme.
	MaxDepth = 64
	// MaxBytes is the largest import, after decompression.
	MaxBytes = 256 << 20
	// MaxPronunciations is the most pronunciations in an import, repeated and skipped ones included.
	MaxPronunciations = 3_000_000
)

// ErrLimit marks an import that is too large or too deeply nested.
var ErrLimit = errors.New("over the limit")

// ReadOptions says what a file cannot say of itself. The zero value suits nearly every file.
type ReadOptions struct {
	// Format is a name from Formats. Without it the format is recognised from the content.
	Format string
	// Encoding is a name such as "latin1" or "utf-16le". A byte-order mark overrides it.
	Encoding string
	// Phones is the file's alphabet. Without it the alphabet is recognised from the phones.
	Phones phone.Alphabet
	// SkipBad lists bad entries in the summary, where the first would otherwise end the reading.
	SkipBad bool
}

// Dictionary is all that a file holds.
type Dictionary struct {
	// Entries has one entry for each spelling, in the file's order.
	// Pronunciations with equal Attributes may share one map.
	Entries []lexicon.Entry `json:"-"`
	// Language is a BCP 47 tag, if the file gives one.
	Language string `json:"language,omitempty"`
	// Alphabet is empty when the phones are of no known set.
	Alphabet phone.Alphabet `json:"alphabet,omitempty"`
	Summary

	file string
	// lines holds each pronunciation's line, in the entries' order.
	lines []int32
}

// Error is a fault in a file. It matches lexicon.ErrInvalid unless the bytes could not be read at all.
type Error struct {
	File string
	// Line counts from 1. It is 0 for a fault of the whole file.
	Line int
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// Is lets callers tell a bad file from a failed disk or connection.
func (e *Error) Is(target error) bool {
	return target == lexicon.ErrInvalid && !errors.As(e.Err, new(sourceError))
}

// Read parses a dictionary, which may be gzipped. The name appears in errors, and its last
// element becomes each pronunciation's Origin. Every entry passes Entry.Validate.
func Read(source io.Reader, name string, opts ReadOptions) (*Dictionary, error) {
	r := &reader{opts: opts, origin: filepath.Base(name), room: MaxPronunciations}
	if r.file = name; r.origin == lexicon.OriginPut {
		r.origin = "./" + r.origin
	}
	if opts.Format != "" {
		var err error
		if r.format, err = find(opts.Format, false); err != nil {
			return nil, err
		}
	}
	if err := r.run(source); err != nil {
		return nil, &Error{File: name, Line: r.line, Err: err}
	}
	dictionary := r.Dictionary
	return &dictionary, nil
}

func (r *reader) run(source io.Reader) error {
	if err := r.open(source); err != nil {
		return err
	}
	r.Format, r.Alphabet = r.format.name, r.opts.Phones
	if err := r.format.read(r); err != nil {
		return err
	}
	r.line = 0
	return r.finish()
}
