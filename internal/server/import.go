package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/lexd-project/lexd/internal/wire"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/lexicon/format"
	"github.com/lexd-project/lexd/lexicon/store"
	"github.com/lexd-project/lexd/phone"
)

func (s *Server) importFile(x *exchange) error {
	if s.keeper == nil {
		return errReadOnly
	}
	options := store.ImportOptions{Replace: x.flag("replace")}
	if err := s.importing.take(x.request.Context()); err != nil {
		return err
	}
	defer s.importing.give()
	d, err := x.readDictionary()
	if err != nil {
		return err
	}
	d.Language = cmp.Or(x.query.Get("lang"), d.Language)
	answer := struct {
		*format.Dictionary
		Changed bool `json:"changed"`
	}{Dictionary: d}
	add := func(st *store.Store) (err error) {
		answer.Changed, err = s.importInto(x.request.Context(), st, options, store.Dictionary{Entries: d.Entries, Language: d.Language, Alphabet: d.Alphabet})
		return err
	}
	err = s.edit("import", add)
	if errors.Is(err, store.ErrMismatch) && lexicon.SameLanguage(d.Language, s.lexicon.Language()) {
		// If a phone was the cause, Fit finds the line, or skips such lines.
		var known lexicon.Inventory
		if known, err = s.lexicon.Inventory(); err != nil {
			return err
		}
		if err := d.Fit(known, x.flag("skip_bad")); err != nil {
			return fmt.Errorf("%w: %w", store.ErrMismatch, err)
		}
		err = s.edit("import", add)
	}
	if err != nil {
		return err
	}
	return x.reply(http.StatusOK, answer)
}

func (s *Server) importInto(ctx context.Context, st *store.Store, options store.ImportOptions, dictionaries ...store.Dictionary) (bool, error) {
	changed, err := st.Import(ctx, options, dictionaries...)
	if changed {
		s.imports.Add(1)
	}
	return changed, err
}

func (x *exchange) readDictionary() (*format.Dictionary, error) {
	_, charset := x.contentType()
	options := format.ReadOptions{Format: x.query.Get("format"), Encoding: cmp.Or(x.query.Get("encoding"), charset), SkipBad: x.flag("skip_bad")}
	if x.badParameter != nil {
		return nil, x.badParameter
	}
	var err error
	if options.Phones, err = phone.ParseAlphabet(x.query.Get("phones")); err != nil {
		return nil, invalid("%v", err)
	}
	name := cmp.Or(x.query.Get("name"), "upload")
	if err := lexicon.ValidateWord(name); err != nil {
		return nil, invalid("the file's name: %v", err)
	}
	if filepath.Base(name) == lexicon.OriginPut {
		return nil, invalid("the name %q is kept for edits", lexicon.OriginPut)
	}
	source, err := x.body(format.MaxBytes)
	if err != nil {
		return nil, err
	}
	d, err := format.Read(source, name, options)
	if err == nil || errors.As(err, new(*wire.Fault)) {
		return d, err
	}
	// The messages name lexctl's flags, which are parameters here.
	message := strings.NewReplacer("--format", `"format"`, "--encoding", `"encoding"`, "--phones", `"phones"`, "--skip-bad", `"skip_bad"`).Replace(err.Error())
	if errors.Is(err, format.ErrLimit) {
		return nil, refuse(http.StatusRequestEntityTooLarge, "too_large", "%s", message)
	}
	return nil, invalid("%s", message)
}
