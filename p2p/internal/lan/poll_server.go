//go:build !js

package lan

import (
	"context"
	"crypto/rand"
	"io"
	"net/http"
	"strconv"
	"sync"
)

// A pollServer is an installed device's end of a link over HTTP.
type pollServer struct {
	*batchPipe
	conn *connection // around the batchPipe

	giving sync.Mutex
	seq    latest[uint64] // of the batch that is to be read next
}

// pollServers are held by ticket. Each connection passes the same admissions as a WebSocket's,
// and that bounds their number.
type pollServers struct {
	mu    sync.Mutex
	links map[string]*pollServer
}

// open answers with the ticket of a new connection, and sends that connection to be admitted.
func (all *pollServers) open(w http.ResponseWriter, pc *pageConn, public bool) {
	ticket := rand.Text()
	pipe := newBatchPipe(addrOf(pc.LocalAddr()), pc.remote)
	p := &pollServer{batchPipe: pipe, conn: newConnection(pipe, fromBrowser)}
	p.conn.public = public
	all.mu.Lock()
	all.links[ticket] = p
	all.mu.Unlock()
	context.AfterFunc(pipe.ctx, func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		delete(all.links, ticket)
	})
	select {
	case pc.opened <- p.conn:
		_, _ = io.WriteString(w, ticket) // if that is lost, the handshake runs out of time
	case <-pc.ctx.Done():
		pipe.Close()
	}
}

// find returns the link of a ticket, but only to the address that opened it.
func (all *pollServers) find(ticket string, pc *pageConn) *pollServer {
	all.mu.Lock()
	defer all.mu.Unlock()
	if p := all.links[ticket]; p != nil && p.remote.Addr() == pc.remote.Addr() {
		return p
	}
	return nil
}

// serve answers a request from a page whose origin has been checked.
func (all *pollServers) serve(w http.ResponseWriter, r *http.Request, pc *pageConn, public bool) {
	h := w.Header()
	h.Set("Access-Control-Allow-Origin", r.Header.Get("Origin")) // the page may be another device's
	h.Set("Content-Type", "application/octet-stream")
	h.Set("X-Content-Type-Options", "nosniff")
	switch p := all.find(r.URL.Query().Get("ticket"), pc); {
	case r.Method != http.MethodPost:
		h.Set("Allow", http.MethodPost)
		refuse(w, http.StatusMethodNotAllowed)
	case r.URL.Path == openPath:
		all.open(w, pc, public)
	case p == nil:
		refuse(w, http.StatusGone)
	case r.URL.Path == pollPath:
		err := p.answerPoll(w, r)
		p.endOnError(w, err)
	default:
		err := p.takeSent(r, pc)
		p.endOnError(w, err)
	}
}

// endOnError ends the link at any error, since bytes may have been lost. That is also how a tab
// that closes is noticed at once: its poll breaks off.
func (p *pollServer) endOnError(w http.ResponseWriter, err error) {
	if err != nil {
		p.conn.Close()
		refuse(w, http.StatusGone)
	}
}

// answerPoll needs no limit on its wait, since a link has pings or else ends.
func (p *pollServer) answerPoll(w http.ResponseWriter, r *http.Request) error {
	batch, err := p.take(r.Context())
	if err != nil {
		return err
	}
	_, err = w.Write(batch)
	return err
}

func (p *pollServer) takeSent(r *http.Request, pc *pageConn) error {
	seq, err := strconv.ParseUint(r.URL.Query().Get("turn"), 10, 64)
	if err != nil {
		return err
	}
	// A kept peer's bytes are not held to the stranger's rate of their connection.
	own := pc.meter.Swap(p.conn.meter.Load())
	batch, err := io.ReadAll(r.Body)
	pc.meter.Store(own)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.Context(), requestTime)
	defer cancel()
	return p.giveInOrder(ctx, seq, batch)
}

// giveInOrder waits for the batches before this one. It ignores one that it has had,
// since a browser repeats a request by itself if a connection closes under it.
func (p *pollServer) giveInOrder(ctx context.Context, seq uint64, batch []byte) error {
	for {
		next, moved := p.seq.follow()
		if next >= seq {
			break
		}
		select {
		case <-moved:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	p.giving.Lock()
	defer p.giving.Unlock()
	if seq < p.seq.get() {
		return nil
	}
	defer p.seq.set(seq + 1)
	return p.give(batch)
}
