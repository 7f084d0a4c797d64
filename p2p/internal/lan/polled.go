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

// A polled is an installed device's end of a link over HTTP.
type polled struct {
	*shuttle
	wire *wire // around the shuttle

	giving sync.Mutex
	turn   latest[uint64] // of the batch that is to be read next
}

// polledLinks are held by ticket. Each wire passes the same gates as a WebSocket's,
// and that bounds their number.
type polledLinks struct {
	mu    sync.Mutex
	links map[string]*polled
}

// open answers with the ticket of a new wire, which it has the visit hand on.
func (all *polledLinks) open(w http.ResponseWriter, v *visit, public bool) {
	s, ticket := newShuttle(addrOf(v.LocalAddr()), v.remote), rand.Text()
	p := &polled{shuttle: s, wire: newWire(s, fromBrowser)}
	p.wire.public = public
	all.mu.Lock()
	all.links[ticket] = p
	all.mu.Unlock()
	context.AfterFunc(s.ctx, func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		delete(all.links, ticket)
	})
	select {
	case v.opened <- p.wire:
		_, _ = io.WriteString(w, ticket) // if that is lost, the handshake runs out of time
	case <-v.ctx.Done():
		s.Close()
	}
}

// find returns the link of a ticket, but only to the address that opened it.
func (all *polledLinks) find(ticket string, v *visit) *polled {
	all.mu.Lock()
	defer all.mu.Unlock()
	if p := all.links[ticket]; p != nil && p.remote.Addr() == v.remote.Addr() {
		return p
	}
	return nil
}

// serve answers a request from a page whose origin has been checked.
func (all *polledLinks) serve(w http.ResponseWriter, r *http.Request, v *visit, public bool) {
	h := w.Header()
	h.Set("Access-Control-Allow-Origin", r.Header.Get("Origin")) // the page may be another device's
	h.Set("Content-Type", "application/octet-stream")
	h.Set("X-Content-Type-Options", "nosniff")
	switch p := all.find(r.URL.Query().Get("ticket"), v); {
	case r.Method != http.MethodPost:
		h.Set("Allow", http.MethodPost)
		refuse(w, http.StatusMethodNotAllowed)
	case r.URL.Path == openPath:
		all.open(w, v, public)
	case p == nil:
		refuse(w, http.StatusGone)
	case r.URL.Path == pollPath:
		p.endOnError(w, p.answerPoll(w, r))
	default:
		p.endOnError(w, p.takeSent(r, v))
	}
}

// endOnError is strict because bytes may have been lost. It is also how a tab
// that closes is noticed at once: its poll breaks off.
func (p *polled) endOnError(w http.ResponseWriter, err error) {
	if err != nil {
		p.wire.Close()
		refuse(w, http.StatusGone)
	}
}

// answerPoll needs no limit on its wait, since a link has heartbeats or else ends.
func (p *polled) answerPoll(w http.ResponseWriter, r *http.Request) error {
	batch, err := p.take(r.Context())
	if err != nil {
		return err
	}
	_, err = w.Write(batch)
	return err
}

func (p *polled) takeSent(r *http.Request, v *visit) error {
	turn, err := strconv.ParseUint(r.URL.Query().Get("turn"), 10, 64)
	if err != nil {
		return err
	}
	// A kept peer's bytes are not held to the stranger's rate of their connection.
	own := v.meter.Swap(p.wire.meter.Load())
	batch, err := io.ReadAll(r.Body)
	v.meter.Store(own)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.Context(), requestTime)
	defer cancel()
	return p.giveInTurn(ctx, turn, batch)
}

// giveInTurn waits for the batches before this one. It ignores one that it has had,
// since a browser repeats a request by itself if a connection closes under it.
func (p *polled) giveInTurn(ctx context.Context, turn uint64, batch []byte) error {
	for next, moved := p.turn.follow(); next < turn; next, moved = p.turn.follow() {
		select {
		case <-moved:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	p.giving.Lock()
	defer p.giving.Unlock()
	if turn < p.turn.get() {
		return nil
	}
	defer p.turn.set(turn + 1)
	return p.give(batch)
}
