//go:build !js

package lan

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/coder/websocket"
)

// A pageServer speaks HTTP on the connections that it is handed: it serves the page,
// and gives a browser that wants a link a WebSocket, or one that it can poll.
type pageServer struct {
	page   http.Handler
	public string // see [Config.PublicOrigin]
	here   func() *netState
	conns  admission
	queue  pageListener
	polls  pollServers
}

// A pageConn is a connection in the hands of the HTTP server.
type pageConn struct {
	*connection
	upgraded chan net.Conn    // has room for the WebSocket that it may become
	opened   chan *connection // of links over HTTP, which outlast it
}

type pageConnKey struct{}

func newPageServer(page http.Handler, public string, here func() *netState) *pageServer {
	return &pageServer{
		page: page, public: public, here: here,
		conns: admission{capacity: maxPageConns},
		polls: pollServers{links: make(map[string]*pollServer)},
		queue: pageListener{next: make(chan *pageConn), closed: make(chan struct{})},
	}
}

// run serves until ctx ends.
func (s *pageServer) run(ctx context.Context) {
	server := &http.Server{
		Handler:        s,
		MaxHeaderBytes: maxHeader,
		ReadTimeout:    requestTime,
		WriteTimeout:   responseTime,
		IdleTimeout:    pageIdleTime,
		ErrorLog:       slog.NewLogLogger(slog.DiscardHandler, slog.LevelError), // a stranger may not write on the terminal
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, pageConnKey{}, conn)
		},
		DisableGeneralOptionsHandler: true,
	}
	context.AfterFunc(ctx, func() { server.Close() })
	_ = server.Serve(s.queue) // which only closing ends
}

// serve answers requests on conn, and reports whether it has become a WebSocket.
// Meanwhile it passes each link over HTTP that is opened on conn to admit.
func (s *pageServer) serve(ctx context.Context, conn *connection, admit func(*connection)) bool {
	s.conns.enter(conn, false)
	defer s.conns.leave(conn)
	pc := &pageConn{conn, make(chan net.Conn, 1), make(chan *connection)}
	select {
	case s.queue.next <- pc:
	case <-ctx.Done():
		return false
	}
	for {
		select {
		case opened := <-pc.opened:
			admit(opened)
		case socket := <-pc.upgraded:
			conn.payload = socket
			conn.medium = fromBrowser
			return true
		case <-conn.ctx.Done():
			return false
		case <-ctx.Done():
			return false
		}
	}
}

func (s *pageServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	here, origin, path := s.here(), r.Header.Get("Origin"), r.URL.Path
	pc := r.Context().Value(pageConnKey{}).(*pageConn)
	polling := path == openPath || path == sendPath || path == pollPath
	linking := polling || path == linkPath || path == knockPath
	public := linking && origin != "" && origin == s.public
	mayOmitOrigin := origin == "" && !linking // as a browser does when it loads the page
	goodOrigin := mayOmitOrigin || public || isLupusOrigin(here, origin)
	var maxBody int64
	if path == sendPath {
		maxBody = maxMessage
	}
	switch {
	case !isOwnHost(here, r.Host):
		refuse(w, http.StatusMisdirectedRequest)
	case !goodOrigin:
		refuse(w, http.StatusForbidden)
	case r.ContentLength < 0 || r.ContentLength > maxBody:
		refuse(w, http.StatusRequestEntityTooLarge)
	case path == linkPath:
		pc.public = public
		pc.acceptWebSocket(w, r)
	case polling:
		s.polls.serve(w, r, pc, public)
	case path == knockPath:
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.WriteHeader(http.StatusNoContent)
	default:
		s.page.ServeHTTP(w, r)
	}
}

// isOwnHost accepts no name, since any site can point its own at this device.
func isOwnHost(here *netState, host string) bool {
	addr, err := netip.ParseAddrPort(host)
	return err == nil && here.owns(addr.Addr()) && addr.Port() == here.port
}

// isLupusOrigin accepts a page from any device in the room, which dials the others too.
func isLupusOrigin(here *netState, origin string) bool {
	host, plain := strings.CutPrefix(origin, "http://")
	addr, err := netip.ParseAddrPort(host)
	return plain && err == nil && here.mayBeLupus(addr)
}

func refuse(w http.ResponseWriter, status int) {
	w.Header().Set("Connection", "close")
	http.Error(w, http.StatusText(status), status)
}

func (pc *pageConn) acceptWebSocket(w http.ResponseWriter, r *http.Request) {
	// The library's check of Origin would allow only this device's own page.
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // it has answered
	}
	conn := websocket.NetConn(pc.ctx, socket, websocket.MessageBinary)
	socket.SetReadLimit(maxMessage)
	pc.upgraded <- abruptSocket{conn, pc.connection}
}

// An abruptSocket is a WebSocket that closes without waiting for the browser to agree.
type abruptSocket struct {
	net.Conn
	under *connection
}

func (a abruptSocket) Close() error {
	err := a.under.Close()
	_ = a.Conn.Close() // stops its timers, and fails to say goodbye
	return err
}

// A pageListener is the listener of a [pageServer].
type pageListener struct {
	next   chan *pageConn
	closed chan struct{}
}

func (q pageListener) Accept() (net.Conn, error) {
	select {
	case pc := <-q.next:
		return pc, nil
	case <-q.closed:
		return nil, net.ErrClosed
	}
}

// Close is called once, by the server.
func (q pageListener) Close() error {
	close(q.closed)
	return nil
}

func (pageListener) Addr() net.Addr { return &net.TCPAddr{} }
