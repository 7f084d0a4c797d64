package lan

import (
	"bufio"
	"net"
	"os"
	"sync"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
	"golang.org/x/time/rate"
)

// A link carries frames to and from one peer.
type link struct {
	peer   Peer
	run    uint64 // the peer's: see [hello]
	serial uint64 // the same at both ends, and larger for a newer link

	conn    *connection
	session network.MuxedConn
	stream  network.MuxedStream
	queued  chan struct{}
	done    chan struct{} // closed once the Handler has heard the last of it

	circuitRate *rate.Limiter // of those granted to the peer

	unclaimed shelf // in a browser, what the relay at the other end has passed on

	mu      sync.Mutex
	queue   []byte     // frames, as they will be written; within the allowance
	copies  [][]byte   // likewise, others' parcels that this device relays
	copying map[ID]int // their bytes, by sender; at most maxCopying each
}

func newLink(conn *connection, session network.MuxedConn, stream network.MuxedStream) *link {
	return &link{
		conn: conn, session: session, stream: stream, circuitRate: perSecond(handshakeRate),
		queued: make(chan struct{}, 1), done: make(chan struct{}),
	}
}

// supersedes reports whether l should replace an open link to the same peer.
// Both ends reach the same answer, in whichever order they meet the two.
func (l *link) supersedes(old *link) bool { return l.run != old.run || l.serial > old.serial }

// send queues a frame, and reports whether there was room.
func (l *link) send(k kind, frame []byte) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.queue)+frameHeader+len(frame) > l.conn.meter.Load().queue {
		return false
	}
	l.queue = appendFrame(l.queue, k, frame)
	nudge(l.queued)
	return true
}

// sendCopy is send for a parcel that is already framed. Each sender has room of its own, so that none can crowd out another.
func (l *link) sendCopy(from ID, framed []byte) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.copying[from]+len(framed) > maxCopying {
		return false
	}
	if l.copying == nil {
		l.copying = map[ID]int{}
	}
	l.copying[from] += len(framed)
	l.copies = append(l.copies, framed)
	nudge(l.queued)
	return true
}

// flush writes all that is queued, and the link's own frames first.
func (l *link) flush() error {
	l.mu.Lock()
	batch := append(net.Buffers{l.queue}, l.copies...)
	l.queue = nil
	l.copies = nil
	l.copying = nil
	l.mu.Unlock()
	_, err := batch.WriteTo(l.stream)
	return err
}

// write sends frames and pings until the link ends, or until leaving
// closes. Then it sends what is left, and the peer hangs up on reading it all.
func (l *link) write(leaving <-chan struct{}) {
	idle := time.NewTimer(pingAfter)
	defer idle.Stop()
	for {
		select {
		case <-l.queued:
		case <-idle.C:
			l.send(plainFrame, nil)
		case <-l.conn.ctx.Done():
			return
		case <-leaving:
			err := l.flush()
			if err == nil {
				err = l.stream.CloseWrite()
			}
			if err != nil {
				l.conn.Close()
			}
			return
		}
		if err := l.flush(); err != nil {
			l.conn.Close()
			return
		}
		idle.Reset(pingAfter)
	}
}

// read delivers frames until the link fails, falls silent or breaks its allowance.
func (l *link) read(deliver func(from ID, frame []byte), takeParcel func(*link, []byte) error) {
	r := bufio.NewReader(silenceReader{l.stream, l.silence()})
	limit := func() int { return l.conn.meter.Load().frame }
	for {
		k, frame, err := readFrame(r, limit)
		if err == nil {
			err = l.conn.chargeFrame()
		}
		switch {
		case err != nil:
		case k == parcelFrame:
			err = takeParcel(l, frame)
		case k == claimFrame:
			frame, err = l.claim(frame)
		}
		if err != nil {
			return
		}
		if k != parcelFrame && len(frame) > 0 {
			deliver(l.peer.ID, frame)
		}
	}
}

// silence returns for how many of [silencePeriod] the peer may say nothing.
func (l *link) silence() int {
	if l.peer.Browser {
		return browserPeriods
	}
	return silentPeriods
}

// A silenceReader reads a stream, and fails when the peer has been silent for so many
// periods. Only time spent waiting to read counts.
type silenceReader struct {
	stream  network.MuxedStream
	periods int
}

func (r silenceReader) Read(b []byte) (n int, err error) {
	for range r.periods {
		if err := r.stream.SetReadDeadline(time.Now().Add(silencePeriod)); err != nil {
			return 0, err
		}
		n, err = r.stream.Read(b)
		if n > 0 {
			return n, nil // more may be buffered, even if the session has failed
		}
		if !os.IsTimeout(err) {
			break
		}
		awaitInput()
	}
	return 0, err
}
