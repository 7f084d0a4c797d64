package lan

import (
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/libp2p/go-libp2p/core/network"

	"lupus/p2p/internal/status"
)

// A lossyStream is one end of a stream in memory. It loses every third packet,
// which above TCP means that the packet is late, and holds up those behind it.
type lossyStream struct {
	network.MuxedStream // for the methods that an open link never calls
	conn                net.Conn
	resent              time.Duration // how long a lost packet takes
	air                 chan packet
	packets, bytes      int // written
}

type packet struct {
	data    []byte
	arrives time.Time
}

func (s *lossyStream) Read(p []byte) (int, error)        { return s.conn.Read(p) }
func (s *lossyStream) SetReadDeadline(t time.Time) error { return s.conn.SetReadDeadline(t) }

func (s *lossyStream) Write(data []byte) (int, error) {
	if len(data) == 0 {
		return 0, nil
	}
	s.packets, s.bytes = s.packets+1, s.bytes+len(data)
	p := packet{data, time.Now()}
	if s.packets%3 == 0 {
		p.arrives = p.arrives.Add(s.resent)
	}
	s.air <- p
	return len(data), nil
}

func (s *lossyStream) carry() {
	for p := range s.air {
		time.Sleep(time.Until(p.arrives))
		_, _ = s.conn.Write(p.data) // the link may have ended
	}
}

// A linkEnd is a running link over a lossyStream.
type linkEnd struct {
	*link
	sent  *lossyStream
	heard []string
}

type addressedPipe struct{ net.Conn }

func (addressedPipe) RemoteAddr() net.Addr { return &net.TCPAddr{} }

// lossyLink must be called in a [synctest] bubble, whose clock moves only while
// everything waits.
func lossyLink(t *testing.T, resent time.Duration) (a, b *linkEnd) {
	run := func(conn net.Conn) *linkEnd {
		s := &lossyStream{conn: conn, resent: resent, air: make(chan packet, 16)}
		e := &linkEnd{link: newLink(newConnection(addressedPipe{conn}, overTCP), nil, s), sent: s}
		go s.carry()
		go func() { e.write(nil); close(s.air) }()
		go func() {
			e.read(func(_ ID, frame []byte) { e.heard = append(e.heard, string(frame)) }, nil)
			e.conn.Close()
		}()
		t.Cleanup(func() { e.conn.Close(); time.Sleep(resent) })
		return e
	}
	here, there := net.Pipe()
	return run(here), run(there)
}

// patience is how late a ping may be.
const patience = silentPeriods*silencePeriod - pingAfter

func TestIdleLinkOutlastsLossAndCostsLittle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const pings = 1000
		a, b := lossyLink(t, patience-time.Millisecond)
		time.Sleep(pings*pingAfter + pingAfter/2)
		synctest.Wait()
		if s := a.sent; s.packets != pings || s.bytes != pings*frameHeader {
			t.Errorf("sent %d bytes in %d packets, want one empty frame for each of %d pings", s.bytes, s.packets, pings)
		}

		a.send(plainFrame, []byte("still there"))
		time.Sleep(patience)
		synctest.Wait()
		if a.conn.closed() || b.conn.closed() || len(b.heard) != 1 || b.heard[0] != "still there" {
			t.Errorf("the link was lost, or delivered %q", b.heard)
		}
	})
}

func TestKeepalivesLeaveNoRoomForAPing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const keepalives, late = 100, time.Second / 2 // as a resting device may be
		a, _ := lossyLink(t, 0)
		for range keepalives {
			time.Sleep(status.Every + late)
			a.send(plainFrame, []byte("keepalive"))
		}
		synctest.Wait()
		if a.sent.packets != keepalives {
			t.Errorf("%d keepalives take %d packets", keepalives, a.sent.packets)
		}
	})
}

func TestLinkEndsWhenAPingIsTooLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, b := lossyLink(t, patience+time.Millisecond)
		time.Sleep(4*pingAfter + patience) // the third ping is the first to be lost
		synctest.Wait()
		if !a.conn.closed() || !b.conn.closed() {
			t.Error("the link is still open")
		}
	})
}

func TestBrowserMayBeSilentForLonger(t *testing.T) {
	for busy, survives := range map[time.Duration]bool{browserPeriods*silencePeriod - time.Millisecond: true, browserPeriods*silencePeriod + time.Millisecond: false} {
		synctest.Test(t, func(t *testing.T) {
			here, there := net.Pipe()
			l := newLink(newConnection(addressedPipe{here}, fromBrowser), nil, &lossyStream{conn: here})
			l.peer.Browser = true
			heard := false
			go func() {
				l.read(func(ID, []byte) { heard = true }, nil)
				here.Close()
			}()
			time.Sleep(busy)
			_, _ = there.Write(appendFrame(nil, plainFrame, []byte("done"))) // the link may have ended
			there.Close()
			synctest.Wait()
			if heard != survives {
				t.Errorf("after %v of silence, heard = %v", busy, heard)
			}
		})
	}
}
