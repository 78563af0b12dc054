//go:build cgo

package main

// #include "lexd.h"
import "C"

import (
	"cmp"
	"runtime/debug"
	"strings"
	"unsafe"

	"github.com/lexd-project/lexd/lexicon/entry"
	"github.com/lexd-project/lexd/lexicon/text"
)

//export lexdgoText
func lexdgoText(handle C.lexd_handle, input *C.char, flags C.unsigned, options *C.lexd_options,
	reading **C.lexd_reading, failure *C.lexd_error,
) (status C.lexd_status) {
	defer contain(debug.SetPanicOnFault(true), &status, failure)
	found, err := view(handle, options)
	if err != nil {
		return report(err, failure)
	}
	lex, borrowed := found.whole, borrow(input)
	if len(borrowed) > C.LEXD_MAX_TEXT {
		return report(entry.Invalid("the text is longer than the limit of %d MiB", C.LEXD_MAX_TEXT>>20), failure)
	}
	// Package text may keep parts of its input.
	tokens, err := text.Read(lex, strings.Clone(borrowed), text.Options{SSML: flags&C.LEXD_SSML != 0})
	if err == nil {
		*reading, err = exportTokens(tokens, text.Inline(tokens, cmp.Or(lex.Options().Alphabet, lex.Alphabet())))
	}
	return report(err, failure)
}

func exportTokens(tokens []text.Token, inline string) (*C.lexd_reading, error) {
	const stringsInToken = 4
	size, phones := len(inline)+1, make([]string, len(tokens))
	for i := range tokens {
		t := &tokens[i]
		phones[i] = strings.Join(t.Phones, " ")
		size += len(t.Text) + len(phones[i]) + len(t.Spoken) + len(t.Error) + stringsInToken
	}
	reading, items, room, err := newResult[C.lexd_reading, C.lexd_token](len(tokens), size)
	if err != nil {
		return nil, err
	}
	*reading = C.lexd_reading{tokens: unsafe.SliceData(items), count: C.size_t(len(items)), phones: put(&room, inline)}
	for i := range tokens {
		t := &tokens[i]
		items[i] = C.lexd_token{
			text: put(&room, t.Text), phones: put(&room, phones[i]), spoken: putOptional(&room, t.Spoken), error: putOptional(&room, t.Error),
			start: C.size_t(t.Start), end: C.size_t(t.End), source: C.lexd_source(t.Source), confidence: C.float(t.Confidence),
		}
		if t.Punctuation {
			items[i].punctuation = 1
		}
	}
	return reading, nil
}
