package server

import (
	"net/http"
	"slices"
	"strings"

	"github.com/lexd-project/lexd/internal/wire"
)

// access is who may use a route on TCP. On the socket, every route is open.
type access int

const (
	withToken access = iota
	public
	socketOnly
)

type route struct {
	// path may end in a name in braces, which stands for the whole rest of the path.
	method, path string
	access       access
	// parameters are all that the query may hold.
	parameters []string
	handle     func(*exchange) error

	meter routeMeter
}

// routeTable is compared with openapi.json by a test.
func (s *Server) routeTable() []*route {
	get, post := http.MethodGet, http.MethodPost
	return []*route{
		{method: get, path: "/v1/pronounce", handle: s.pronounceQuery, parameters: []string{"word", "alphabet", "fallback", "tag", "n"}},
		{method: post, path: "/v1/pronounce", handle: s.pronounceBody, parameters: []string{"alphabet", "fallback", "tag", "n"}},
		{method: post, path: "/v1/text", handle: s.readText, parameters: []string{"alphabet", "fallback", "tag", "ssml", "inline"}},
		{method: get, path: "/v1/explain/{word}", handle: s.explain, parameters: []string{"word", "alphabet", "fallback", "tag"}},
		{method: get, path: "/v1/entries", handle: s.listEntries, parameters: []string{"prefix", "after", "limit", "alphabet", "top"}},
		{method: get, path: "/v1/entries/{word}", handle: s.getEntry, parameters: []string{"word", "alphabet"}},
		{method: http.MethodPut, path: "/v1/entries/{word}", handle: s.putEntry, parameters: []string{"word", "keep", "new_phones"}},
		{method: http.MethodDelete, path: "/v1/entries/{word}", handle: s.deleteEntry, parameters: []string{"word", "phones"}},
		{method: post, path: "/v1/import", handle: s.importFile, parameters: []string{"name", "format", "encoding", "lang", "phones", "replace", "skip_bad"}},
		{method: post, path: "/v1/compact", handle: s.compact},
		{method: get, path: "/v1/audit", handle: s.audit, parameters: []string{"limit", "top", "refresh"}},
		{method: get, path: "/v1/info", handle: s.info},
		{method: post, path: "/v1/backup", handle: s.backup, access: socketOnly},
		{method: post, path: wire.CallPath, handle: s.call, access: socketOnly},
		{method: get, path: "/metrics", handle: s.metrics.serve},
		{method: get, path: "/openapi.json", handle: serveDescription},
		{method: get, path: "/healthz", handle: s.health, access: public},
		{method: get, path: "/", handle: servePage, access: public},
		{method: get, path: "/page/{file}", handle: servePage, access: public},
	}
}

// router stands in for http.ServeMux, which would redirect words such as "a//b" and "./" to other words.
type router struct {
	table []*route
	// unknown takes the requests that fit no route, so that their paths become no labels.
	unknown *route
}

func newRouter(table []*route, m *metrics) router {
	r := router{table: table, unknown: &route{path: "other"}}
	r.unknown.handle = r.refuse
	for _, route := range append(slices.Clip(table), r.unknown) {
		route.meter = m.meter(route)
	}
	return r
}

func (r *route) match(path string) (rest string, ok bool) {
	if !strings.HasSuffix(r.path, "}") {
		return "", path == r.path
	}
	return strings.CutPrefix(path, r.path[:strings.IndexByte(r.path, '{')])
}

func (r router) find(method, path string) (found *route, rest string) {
	if method == http.MethodHead {
		method = http.MethodGet
	}
	for _, route := range r.table {
		if rest, ok := route.match(path); ok && route.method == method {
			return route, rest
		}
	}
	return r.unknown, ""
}

var errNoRoute = refuse(http.StatusNotFound, "no_route", "there is no such route; /openapi.json lists them")

func (r router) refuse(x *exchange) error {
	var methods []string
	for _, route := range r.table {
		if _, ok := route.match(x.request.URL.Path); ok {
			methods = append(methods, route.method)
		}
	}
	if len(methods) == 0 {
		return errNoRoute
	}
	allowed := strings.Join(methods, ", ")
	x.Header().Set("Allow", allowed)
	return refuse(http.StatusMethodNotAllowed, "method", "this route takes %s", allowed)
}

var errSocketOnly = refuse(http.StatusForbidden, "socket_only", "this route names files on the server, so only the Unix socket has it")

func (s *Server) dispatch(x *exchange, onSocket bool) error {
	if err := s.gate.admit(x.request, onSocket); err != nil {
		return err
	}
	if x.route.access == public {
		return x.route.handle(x)
	}
	if !onSocket && !s.gate.hasToken(x.request) {
		x.Header().Set("WWW-Authenticate", "Bearer")
		return errToken
	}
	if !onSocket && x.route.access == socketOnly {
		return errSocketOnly
	}
	if x.route != s.routes.unknown {
		if err := x.parseQuery(); err != nil {
			return err
		}
	}
	return x.route.handle(x)
}
