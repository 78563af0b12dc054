//go:build cgo

// Command liblex is the lexicon as a C library, which lexd.h describes:
//
//	go build -buildmode=c-shared -o liblex.so ./cmd/liblex
package main

/*
#cgo CFLAGS: -DLEXD_BUILDING
#include "lexd.h"
*/
import "C"

import (
	"bytes"
	"context"
	"math"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/lexd-project/lexd/internal/locate"
	"github.com/lexd-project/lexd/lexicon"
)

func main() {}

const maxLayers = 1 << 10

var (
	// handles maps each open handle to its lexicon. A handle is looked up and never followed, so a wrong one is harmless.
	handles sync.Map
	opened  atomic.Uint64
)

// handleSpread is odd, so its multiples do not repeat, and none of the early ones looks like a small number.
const handleSpread = 0x9e3779b97f4a7c15

func register(lex *lexicon.Lexicon) C.lexd_handle {
	handle := C.lexd_handle(opened.Add(1) * handleSpread)
	handles.Store(handle, lex)
	return handle
}

//export lexdgoOpen
func lexdgoOpen(names **C.char, count C.size_t, handle *C.lexd_handle, failure *C.lexd_error) (status C.lexd_status) {
	defer contain(debug.SetPanicOnFault(true), &status, failure)
	paths, err := borrowAll(nil, "names", names, count, maxLayers)
	if err != nil {
		return report(err, failure)
	}
	for i := range paths {
		paths[i] = strings.Clone(paths[i])
	}
	lex, err := locate.Open(context.Background(), paths, nil)
	if err == nil {
		*handle = register(lex)
	}
	return report(err, failure)
}

//export lexdgoOpenBytes
func lexdgoOpenBytes(data unsafe.Pointer, size C.size_t, handle *C.lexd_handle, failure *C.lexd_error) (status C.lexd_status) {
	defer contain(debug.SetPanicOnFault(true), &status, failure)
	if size > math.MaxUint32 {
		return report(badArgument("size is past the limit of 4 GiB"), failure)
	}
	lex, err := lexicon.OpenBytes(bytes.Clone(unsafe.Slice((*byte)(data), size)))
	if err == nil {
		*handle = register(lex)
	}
	return report(err, failure)
}

//export lexdgoClose
func lexdgoClose(handle C.lexd_handle, failure *C.lexd_error) (status C.lexd_status) {
	defer contain(debug.SetPanicOnFault(true), &status, failure)
	lex, ok := handles.LoadAndDelete(handle)
	if !ok {
		return report(errHandle, failure)
	}
	return report(lex.(*lexicon.Lexicon).Close(), failure)
}
