//go:build !js

package lan

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/coder/websocket"
)

const (
	maxVisits    = 256 // connections to the page's server; a browser opens six
	maxHeader    = 16 << 10
	requestTime  = 10 * time.Second
	responseTime = 5 * time.Minute // for the engine, to a full table on a poor Wi-Fi
	visitIdle    = 30 * time.Second
)

// A pageServer speaks HTTP on the wires that it is handed: it serves the page,
// and gives a browser that wants a link a WebSocket, or one that it can poll.
type pageServer struct {
	page   http.Handler
	public string // see [Config.PublicOrigin]
	here   func() *site
	visits gate
	queue  visitQueue
	polled polledLinks
}

// A visit is a wire in the hands of the HTTP server.
type visit struct {
	*wire
	upgraded chan net.Conn // has room for the WebSocket that it may become
	opened   chan *wire    // of links over HTTP, which outlast it
}

type visitKey struct{}

func newPageServer(page http.Handler, public string, here func() *site) *pageServer {
	return &pageServer{
		page: page, public: public, here: here, visits: gate{room: maxVisits}, polled: polledLinks{links: make(map[string]*polled)},
		queue: visitQueue{next: make(chan *visit), closed: make(chan struct{})},
	}
}

// run serves until ctx ends.
func (s *pageServer) run(ctx context.Context) {
	server := &http.Server{
		Handler:        s,
		MaxHeaderBytes: maxHeader,
		ReadTimeout:    requestTime,
		WriteTimeout:   responseTime,
		IdleTimeout:    visitIdle,
		ErrorLog:       slog.NewLogLogger(slog.DiscardHandler, slog.LevelError), // a stranger may not write on the terminal
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, visitKey{}, conn)
		},
		DisableGeneralOptionsHandler: true,
	}
	context.AfterFunc(ctx, func() { server.Close() })
	_ = server.Serve(s.queue) // which only closing ends
}

// serve answers requests on w, and reports whether it has become a WebSocket.
// Meanwhile it passes each link over HTTP that is opened on w to admit.
func (s *pageServer) serve(ctx context.Context, w *wire, admit func(*wire)) bool {
	s.visits.enter(w, false)
	defer s.visits.leave(w)
	v := &visit{w, make(chan net.Conn, 1), make(chan *wire)}
	select {
	case s.queue.next <- v:
	case <-ctx.Done():
		return false
	}
	for {
		select {
		case opened := <-v.opened:
			admit(opened)
		case w.payload = <-v.upgraded:
			w.medium = fromBrowser
			return true
		case <-w.ctx.Done():
			return false
		case <-ctx.Done():
			return false
		}
	}
}

func (s *pageServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	here, origin, path := s.here(), r.Header.Get("Origin"), r.URL.Path
	v := r.Context().Value(visitKey{}).(*visit)
	polling := path == openPath || path == sendPath || path == pollPath
	linking := polling || path == linkPath || path == knockPath
	public := linking && origin != "" && origin == s.public
	var maxBody int64
	if path == sendPath {
		maxBody = maxMessage
	}
	switch {
	case !isOwnHost(here, r.Host):
		refuse(w, http.StatusMisdirectedRequest)
	case (origin != "" || linking) && !public && !isLupusOrigin(here, origin):
		refuse(w, http.StatusForbidden)
	case r.ContentLength < 0 || r.ContentLength > maxBody:
		refuse(w, http.StatusRequestEntityTooLarge)
	case path == linkPath:
		v.public = public
		v.upgrade(w, r)
	case polling:
		s.polled.serve(w, r, v, public)
	case path == knockPath:
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.WriteHeader(http.StatusNoContent)
	default:
		s.page.ServeHTTP(w, r)
	}
}

// isOwnHost accepts no name, since any site can point its own at this device.
func isOwnHost(here *site, host string) bool {
	addr, err := netip.ParseAddrPort(host)
	return err == nil && here.owns(addr.Addr()) && addr.Port() == here.port
}

// isLupusOrigin accepts a page from any device in the room, which dials the others too.
func isLupusOrigin(here *site, origin string) bool {
	host, plain := strings.CutPrefix(origin, "http://")
	addr, err := netip.ParseAddrPort(host)
	return plain && err == nil && here.mayBeLupus(addr)
}

func refuse(w http.ResponseWriter, status int) {
	w.Header().Set("Connection", "close")
	http.Error(w, http.StatusText(status), status)
}

func (v *visit) upgrade(w http.ResponseWriter, r *http.Request) {
	// The library's check of Origin would allow only this device's own page.
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // it has answered
	}
	conn := websocket.NetConn(v.ctx, socket, websocket.MessageBinary)
	socket.SetReadLimit(maxMessage)
	v.upgraded <- abrupt{conn, v.wire}
}

// abrupt is a WebSocket that closes without waiting for the browser to agree.
type abrupt struct {
	net.Conn
	wire *wire
}

func (a abrupt) Close() error {
	err := a.wire.Close()
	_ = a.Conn.Close() // stops its timers, and fails to say goodbye
	return err
}

// A visitQueue is the listener of a [pageServer].
type visitQueue struct {
	next   chan *visit
	closed chan struct{}
}

func (q visitQueue) Accept() (net.Conn, error) {
	select {
	case v := <-q.next:
		return v, nil
	case <-q.closed:
		return nil, net.ErrClosed
	}
}

// Close is called once, by the server.
func (q visitQueue) Close() error {
	close(q.closed)
	return nil
}

func (visitQueue) Addr() net.Addr { return &net.TCPAddr{} }
