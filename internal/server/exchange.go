package server

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"runtime/debug"
	"strconv"
	"syscall"
	"time"

	"github.com/go-json-experiment/json"
	v1 "github.com/go-json-experiment/json/v1"

	"github.com/lexd-project/lexd/internal/wire"
)

// exchange is a request and its response.
type exchange struct {
	http.ResponseWriter
	request *http.Request
	route   *route
	// rest is what stands for the braces in the route's path.
	rest  string
	query url.Values
	// badParameter is the first parameter that could not be read.
	badParameter error
	stall        time.Duration
	// status is zero until the response has begun.
	status int
}

func (s *Server) handle(w http.ResponseWriter, r *http.Request, onSocket bool) {
	start := time.Now()
	x := &exchange{ResponseWriter: w, request: r, stall: s.config.stall}
	x.route, x.rest = s.routes.find(r.Method, r.URL.Path)
	err := s.dispatchSafely(x, onSocket)
	begun := x.status != 0
	if err != nil {
		if fault := s.report(x, err); !begun {
			// The client may have gone, and then there is nobody to tell.
			_ = x.reply(fault.Status, fault)
		}
	}
	took := time.Since(start)
	x.route.meter.observe(x.status, took)
	if s.log.Enabled(r.Context(), slog.LevelDebug) {
		s.log.Debug("request", "method", x.route.method, "route", x.route.path, "status", x.status, "took", took)
	}
	if err != nil && begun {
		// Only a broken connection keeps half an answer from passing for a whole one.
		panic(http.ErrAbortHandler)
	}
}

func (s *Server) dispatchSafely(x *exchange, onSocket bool) (err error) {
	defer func() {
		if value := recover(); value != nil {
			s.log.Error("panic", "route", x.route.path, "type", fmt.Sprintf("%T", value), "stack", string(debug.Stack()))
			err = errPanic
		}
	}()
	return s.dispatch(x, onSocket)
}

// report logs a failure that is the server's. It leaves out the message, which may quote a user's words.
func (s *Server) report(x *exchange, err error) *wire.Fault {
	fault := wire.FaultOf(err)
	if fault.Status >= http.StatusInternalServerError && x.request.Context().Err() == nil {
		attributes := []any{"method", x.route.method, "route", x.route.path, "code", fault.Code}
		if cause, ok := errors.AsType[syscall.Errno](err); ok {
			attributes = append(attributes, "cause", cause.Error())
		}
		s.log.Error("request failed", attributes...)
	}
	return fault
}

func refuse(status int, code, format string, args ...any) error {
	return &wire.Fault{Status: status, Code: code, Message: fmt.Sprintf(format, args...)}
}

func invalid(format string, args ...any) error {
	return refuse(http.StatusBadRequest, "invalid", format, args...)
}

func (x *exchange) WriteHeader(status int) {
	x.status = status
	x.ResponseWriter.WriteHeader(status)
}

// Write gives the client a fresh time limit, so that a job may take long but a reader may not stall.
func (x *exchange) Write(data []byte) (int, error) {
	if x.status == 0 {
		x.status = http.StatusOK
	}
	if err := x.control().SetWriteDeadline(time.Now().Add(x.stall)); err != nil {
		return 0, err
	}
	return x.ResponseWriter.Write(data)
}

func (x *exchange) control() *http.ResponseController {
	return http.NewResponseController(x.ResponseWriter)
}

// Below this size net/http works out the length by itself.
const selfMeasured = 2048

// encoding is that of encoding/json, except that an empty list is never null.
var encoding = json.JoinOptions(v1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false))

var quick = wire.JSON{EscapeHTML: true}

var jsonType = []string{"application/json"}

// sendJSON writes a piece of a JSON answer. One that comes in a single piece gets a Content-Length.
func (x *exchange) sendJSON(data []byte, last bool) error {
	if x.status == 0 {
		x.Header()["Content-Type"] = jsonType
		if last && len(data) > selfMeasured {
			x.Header().Set("Content-Length", strconv.Itoa(len(data)))
		}
	}
	_, err := x.Write(data)
	return err
}

func (x *exchange) reply(status int, value any) error {
	data, err := json.Marshal(value, encoding)
	if err != nil {
		return err
	}
	x.Header()["Content-Type"] = jsonType
	x.WriteHeader(status)
	return x.sendJSON(append(data, '\n'), true)
}

// done answers without a body, unless there is an error to answer with.
func (x *exchange) done(err error) error {
	if err == nil {
		x.WriteHeader(http.StatusNoContent)
	}
	return err
}

// errPanic stands for a panic, whose value may hold a user's words.
var errPanic = errors.New("lexd met a fault in its own code; its log has the place")
