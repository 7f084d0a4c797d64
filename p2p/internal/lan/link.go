package lan

import (
	"bufio"
	"os"
	"sync"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
	"golang.org/x/time/rate"
)

// A link carries frames to and from one peer.
type link struct {
	peer Peer
	run  uint64 // the peer's
	rank uint64 // the same at both ends, and larger for a newer link

	wire    *wire
	session network.MuxedConn
	stream  network.MuxedStream
	queued  chan struct{}
	done    chan struct{} // closed once the Handler has heard the last of it

	circuitRate *rate.Limiter // of those granted to the peer

	mu    sync.Mutex
	queue []byte // frames, as they will be written
}

func newLink(w *wire, session network.MuxedConn, stream network.MuxedStream) *link {
	return &link{
		wire: w, session: session, stream: stream, circuitRate: perSecond(handshakeRate),
		queued: make(chan struct{}, 1), done: make(chan struct{}),
	}
}

// supersedes reports whether l should replace an open link to the same peer.
// Both ends reach the same answer, in whichever order they meet the two.
func (l *link) supersedes(old *link) bool { return l.run != old.run || l.rank > old.rank }

// send queues a frame if there is room.
func (l *link) send(frame []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.queue)+frameHeader+len(frame) <= l.wire.meter.Load().queue {
		l.queue = appendFrame(l.queue, frame)
		nudge(l.queued)
	}
}

// flush writes all the queued frames at once.
func (l *link) flush() error {
	l.mu.Lock()
	batch := l.queue
	l.queue = nil
	l.mu.Unlock()
	_, err := l.stream.Write(batch)
	return err
}

// write sends frames and heartbeats until the link ends, or until leaving
// closes. Then it sends what is left, and the peer hangs up on reading it all.
func (l *link) write(leaving <-chan struct{}) {
	idle := time.NewTimer(idleBeats * beat)
	defer idle.Stop()
	for {
		select {
		case <-l.queued:
		case <-idle.C:
			l.send(nil)
		case <-l.wire.ctx.Done():
			return
		case <-leaving:
			if l.flush() != nil || l.stream.CloseWrite() != nil {
				l.wire.Close()
			}
			return
		}
		if l.flush() != nil {
			l.wire.Close()
			return
		}
		idle.Reset(idleBeats * beat)
	}
}

// read delivers frames until the link fails, falls silent or breaks its
// allowance. A kept peer that sends too fast is slowed, and a stranger dropped.
func (l *link) read(deliver func(from ID, frame []byte)) {
	r := bufio.NewReader(patient{l.stream, l.silence()})
	limit := func() int { return l.wire.meter.Load().frame }
	for {
		frame, err := readFrame(r, limit)
		if err != nil {
			return
		}
		if m := l.wire.meter.Load(); !m.frameRate.Allow() && (!m.kept || m.frameRate.Wait(l.wire.ctx) != nil) {
			return
		}
		if len(frame) > 0 {
			deliver(l.peer.ID, frame)
		}
	}
}

// silence returns how many beats the peer may say nothing for.
func (l *link) silence() int {
	if l.peer.Browser {
		return browserBeats
	}
	return silentBeats
}

// patient reads a stream and fails when the peer is silent. Only time spent
// waiting counts, and beat by beat: a stall of this device, however long, uses
// up one.
type patient struct {
	stream network.MuxedStream
	beats  int
}

func (p patient) Read(b []byte) (n int, err error) {
	for range p.beats {
		if err := p.stream.SetReadDeadline(time.Now().Add(beat)); err != nil {
			return 0, err
		}
		n, err = p.stream.Read(b)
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
