package lan

import (
	"bufio"
	"net"
	"sync"
	"time"

	"github.com/libp2p/go-libp2p/core/network"
)

// A joiner joins the writes that come at about one time. Every circuit and its carrier's own
// stream write by themselves, and a packet's headers outweigh most of what they have to say.
// Each message also wakes a browser.
type joiner struct {
	net.Conn

	mu      sync.Mutex
	waiting *bufio.Writer
	due     bool // a flush is on its way
	sentAt  time.Time
}

// mostJoined is the most bytes in one message: few enough to break the silence of a slow link.
const mostJoined = 16 << 10

// A joiningMuxer puts a joiner between yamux and Noise.
type joiningMuxer struct{ network.Multiplexer }

func (m joiningMuxer) NewConn(conn net.Conn, isServer bool, scope network.PeerScope) (network.MuxedConn, error) {
	return m.Multiplexer.NewConn(&joiner{Conn: conn, waiting: bufio.NewWriterSize(conn, mostJoined)}, isServer, scope)
}

func (j *joiner) Write(p []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if !j.due {
		j.due = true
		go j.flush(j.sentAt)
	}
	return j.waiting.Write(p)
}

func (j *joiner) flush(last time.Time) {
	awaitOutput(last)
	j.mu.Lock()
	defer j.mu.Unlock()
	j.due = false
	j.sentAt = time.Now()
	if err := j.waiting.Flush(); err != nil {
		j.Close()
	}
}
