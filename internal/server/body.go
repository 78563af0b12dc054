package server

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lexd-project/lexd/lexicon/format"
)

// maxBody limits every body but an import's.
const maxBody = 16 << 20

// steadyBody reads a body for as long as it keeps coming, and words its failures for the client.
type steadyBody struct {
	x      *exchange
	source io.Reader
	ended  bool
}

func (x *exchange) body(limit int64) (io.Reader, error) {
	if x.request.ContentLength > limit {
		return nil, tooLarge(limit)
	}
	if mediaType, _ := x.contentType(); strings.HasPrefix(mediaType, "multipart/") {
		return nil, refuse(http.StatusUnsupportedMediaType, "media_type", "send the data itself as the body, not a form: with curl, use --data-binary @FILE")
	}
	return &steadyBody{x: x, source: http.MaxBytesReader(x.ResponseWriter, x.request.Body, limit)}, nil
}

func tooLarge(limit int64) error {
	return refuse(http.StatusRequestEntityTooLarge, "too_large", "the body is over the limit of %d MiB", limit>>20)
}

func (b *steadyBody) Read(p []byte) (int, error) {
	// After the end, a deadline would fall on the read by which net/http notices a client's leaving.
	if b.ended || b.x.request.Body == http.NoBody {
		return 0, io.EOF
	}
	if err := b.x.control().SetReadDeadline(time.Now().Add(b.x.stall)); err != nil {
		return 0, err
	}
	n, err := b.source.Read(p)
	if b.ended = errors.Is(err, io.EOF); err == nil || b.ended {
		return n, err
	}
	if over, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return n, tooLarge(over.Limit)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return n, refuse(http.StatusRequestTimeout, "timeout", "the body stalled for %v", b.x.stall)
	}
	return n, invalid("the body was cut off: %v", err)
}

func (x *exchange) contentType() (mediaType, charset string) {
	mediaType, parameters, _ := mime.ParseMediaType(x.request.Header.Get("Content-Type"))
	return mediaType, parameters["charset"]
}

// readAll returns the body as UTF-8. A byte-order mark overrides the charset of its Content-Type.
func (x *exchange) readAll() ([]byte, error) {
	source, err := x.body(maxBody)
	if err != nil {
		return nil, err
	}
	if coding := x.request.Header.Get("Content-Encoding"); coding != "" && coding != "identity" {
		return nil, refuse(http.StatusUnsupportedMediaType, "media_type", "only an import may be compressed")
	}
	var decoder transform.Transformer = transform.Nop
	if _, name := x.contentType(); name != "" && !strings.EqualFold(name, "utf-8") {
		charset, err := htmlindex.Get(name)
		if err != nil {
			return nil, refuse(http.StatusUnsupportedMediaType, "media_type", "unknown charset %.40q", name)
		}
		decoder = charset.NewDecoder()
	}
	data, err := io.ReadAll(source)
	if err != nil {
		return nil, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(decoder), data)
	return data, err
}

// readJSON takes any Content-Type, since curl's default is a wrong one. shape shows what is expected.
func (x *exchange) readJSON(target any, shape string) error {
	data, err := x.readAll()
	if err != nil {
		return err
	}
	return decodeJSON(data, target, shape)
}

// Broken UTF-8 passes, so that it fails only its own word.
var decoding = json.JoinOptions(json.RejectUnknownMembers(true), jsontext.AllowInvalidUTF8(true))

func decodeJSON(data []byte, target any, shape string) error {
	err := json.Unmarshal(data, target, decoding)
	if err == nil {
		return nil
	}
	if nestsTooDeep(data) {
		return invalid("the JSON is nested past the limit of %d levels", format.MaxDepth)
	}
	if misfit, ok := errors.AsType[*json.SemanticError](err); ok && errors.Is(err, json.ErrUnknownName) {
		return invalid("the body has an unknown field at %.80q; send %s", misfit.JSONPointer, shape)
	} else if ok {
		return invalid("the body has the wrong kind of value at %.80q; send %s", misfit.JSONPointer, shape)
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return invalid("the body is not JSON at byte %d (%v); send %s", syntax.ByteOffset, syntax.Err, shape)
	}
	return invalid("the body is not JSON; send %s", shape)
}

// nestsTooDeep is asked only after a failure, since no request's shape has room for deep nesting.
func nestsTooDeep(data []byte) bool {
	for tokens := jsontext.NewDecoder(bytes.NewReader(data), decoding); tokens.StackDepth() <= format.MaxDepth; {
		if _, err := tokens.ReadToken(); err != nil {
			return false
		}
	}
	return true
}
