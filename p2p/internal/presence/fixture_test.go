package presence

import (
	"net/netip"
	"testing"
	"time"

	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// These tests run the roster of device 1, and make up what it hears. Devices go by number.

var ourTable = [16]byte{1}

func key(device int) protocol.Key { return protocol.Key{byte(device)} }

func addrsOf(device int) []netip.AddrPort {
	return []netip.AddrPort{netip.AddrPortFrom(netip.AddrFrom4([4]byte{192, 168, 1, byte(device)}), lan.FirstPort)}
}

type fixture struct {
	*Roster
	t       *testing.T
	now     time.Time
	members []protocol.Key
}

// seated returns the roster at a table of some members, to which it has no links yet.
func seated(t *testing.T, members ...int) *fixture {
	f := &fixture{Roster: NewRoster(key(1)), t: t, now: time.Unix(1000, 0)}
	f.Sit(f.now, ourTable, nil, nil)
	f.setMembers(members...)
	return f
}

// gathered returns it once all of them have spoken.
func gathered(t *testing.T, members ...int) *fixture {
	f := seated(t, members...)
	f.speak(members...)
	f.after(0)
	return f
}

func (f *fixture) setMembers(members ...int) {
	f.members = nil
	for _, i := range members {
		f.members = append(f.members, key(i))
	}
	f.after(0)
}

// speak has installed devices say that they are at the table.
func (f *fixture) speak(devices ...int) {
	for _, i := range devices {
		if i != 1 {
			f.say(i, status.Status{Table: ourTable})
		}
	}
}

func (f *fixture) say(device int, s status.Status) {
	if !f.Linked(key(device)) {
		f.Connected(lan.Peer{ID: lan.ID(key(device)), Addrs: addrsOf(device), From: addrsOf(device)[0].Addr()})
	}
	f.Hear(f.now, key(device), s)
}

func (f *fixture) after(d time.Duration) Attendance {
	f.now = f.now.Add(d)
	return f.TakeAttendance(f.now, f.members)
}

// sentTo returns the frames of a type that are for a device, and drops all others.
func (f *fixture) sentTo(device int, t frame.Type) (frames [][]byte) {
	for _, o := range f.Effects().Outgoing {
		if is, _ := frame.TypeOf(o.Frame); is == t && o.To == key(device) {
			frames = append(frames, o.Frame)
		}
	}
	return frames
}

// stall has the device be late for its work.
func (f *fixture) stall(d time.Duration) {
	f.Expect(f.now)
	f.now = f.now.Add(d)
	f.Begin(f.now)
}
