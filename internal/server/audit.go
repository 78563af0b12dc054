package server

import (
	"errors"
	"net/http"
	"slices"

	"github.com/lexd-project/lexd/lexicon"
)

// auditor keeps the last audit, which takes seconds, so that a user can work through its list.
type auditor struct {
	turn turn
	// These belong to whoever has the turn.
	suspects []lexicon.Suspect
	of       auditSubject
}

// auditSubject is what an audit was made of. Its zero value matches no request.
type auditSubject struct {
	done, top bool
	imports   uint64
}

func (s *Server) audit(x *exchange) error {
	limit, refresh := x.number("limit", defaultPage, maxPage), x.flag("refresh")
	return s.layers(x, func(lex *lexicon.Lexicon) error {
		all, err := s.suspects(x, lex, refresh)
		if err != nil {
			return err
		}
		var open []lexicon.Suspect
		for _, suspect := range all {
			if len(open) == limit {
				break
			}
			entry, err := lex.Lookup(suspect.Word)
			if err != nil && !errors.Is(err, lexicon.ErrNotFound) {
				return err
			}
			// A user who puts a pronunciation has settled it.
			unsettled := func(p lexicon.Pronunciation) bool {
				return p.Origin != lexicon.OriginPut && slices.Equal(p.Phones, suspect.Phones)
			}
			if slices.ContainsFunc(entry.Pronunciations, unsettled) {
				open = append(open, suspect)
			}
		}
		return x.reply(http.StatusOK, map[string]any{"suspects": open})
	})
}

func (s *Server) suspects(x *exchange, lex *lexicon.Lexicon, refresh bool) ([]lexicon.Suspect, error) {
	a := &s.auditor
	if err := a.turn.take(x.request.Context()); err != nil {
		return nil, err
	}
	defer a.turn.give()
	if wanted := (auditSubject{done: true, top: x.flag("top"), imports: s.imports.Load()}); refresh || a.of != wanted {
		suspects, err := lex.Audit(x.request.Context(), nil)
		if err != nil {
			return nil, err
		}
		a.suspects, a.of = suspects, wanted
	}
	return a.suspects, nil
}
