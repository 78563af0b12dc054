package server

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/lexd-project/lexd/fallback"
	"github.com/lexd-project/lexd/lexicon"
	"github.com/lexd-project/lexd/phone"
)

// parseQuery refuses what it cannot place, since a mistyped option would otherwise give a wrong answer quietly.
func (x *exchange) parseQuery() (err error) {
	if x.request.URL.RawQuery == "" {
		return nil
	}
	if x.query, err = url.ParseQuery(x.request.URL.RawQuery); err != nil {
		return invalid("the query is not percent-encoded: %v", err)
	}
	for name := range x.query {
		if !slices.Contains(x.route.parameters, name) {
			return invalid("there is no parameter %.40q: this route takes %s", name, cmp.Or(strings.Join(x.route.parameters, ", "), "none"))
		}
	}
	return nil
}

// word lets the query stand in for the path, from which most clients drop the words "." and "..".
func (x *exchange) word() string { return cmp.Or(x.query.Get("word"), x.rest) }

// flag is true for a bare name too. It and number leave a fault in badParameter.
func (x *exchange) flag(name string) bool {
	if !x.query.Has(name) {
		return false
	}
	value, err := strconv.ParseBool(cmp.Or(x.query.Get(name), "true"))
	if err != nil {
		x.badParameter = cmp.Or(x.badParameter, invalid("%s takes true or false", name))
	}
	return value
}

func (x *exchange) number(name string, otherwise, most int) int {
	if !x.query.Has(name) {
		return otherwise
	}
	value, _ := strconv.Atoi(x.query.Get(name))
	x.badParameter = cmp.Or(x.badParameter, checkRange(name, value, most))
	return value
}

func checkRange(name string, value, most int) error {
	if value < 1 || value > most {
		return invalid("%s takes a number from 1 to %d", name, most)
	}
	return nil
}

// manner is how words are to be said. A JSON body may hold it in place of the query.
type manner struct {
	Alphabet string `json:"alphabet"`
	Fallback string `json:"fallback"`
	Tag      string `json:"tag"`
}

func (x *exchange) manner() manner {
	return manner{Alphabet: x.query.Get("alphabet"), Fallback: x.query.Get("fallback"), Tag: x.query.Get("tag")}
}

// view returns a lexicon that answers in this manner, unless a parameter read so far was bad.
func (x *exchange) view(lex *lexicon.Lexicon, m manner, alternatives int) (_ *lexicon.Lexicon, err error) {
	if x.badParameter != nil {
		return nil, x.badParameter
	}
	if m == (manner{}) && alternatives == 1 {
		return lex, nil
	}
	options := lexicon.Options{Tag: m.Tag, Alternatives: alternatives}
	if options.Alphabet, err = phone.ParseAlphabet(m.Alphabet); err != nil {
		return nil, invalid("%v", err)
	}
	if options.Fallback, err = fallback.ParseMethod(cmp.Or(m.Fallback, "auto")); err != nil {
		return nil, invalid("%v", err)
	}
	return lex.With(options), nil
}

// layers runs a job on the whole stack or, when the query says top, on its first layer.
func (s *Server) layers(x *exchange, job func(*lexicon.Lexicon) error) (err error) {
	lex := s.lexicon
	if x.flag("top") {
		if lex, err = lex.Top(); err != nil {
			return err
		}
		defer lex.Close()
	}
	if lex, err = x.view(lex, x.manner(), 1); err != nil {
		return err
	}
	return job(lex)
}
