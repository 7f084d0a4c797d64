package lobby

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// These tests run one member, and make up what it hears. Devices go by number.
// The usual lobby seats 0 to 4, and 0 keeps it.

const (
	me       = 2 // unless a test says otherwise
	newcomer = 5
	opener   = 9
)

var signers = func() (all [10]ed25519.PrivateKey) {
	for i := range all {
		all[i] = ed25519.NewKeyFromSeed(bytes.Repeat([]byte{byte(i + 1)}, ed25519.SeedSize))
	}
	return all
}()

func key(device int) protocol.Key { return protocol.KeyOf(signers[device]) }

func deviceOf(k protocol.Key) int {
	return slices.IndexFunc(signers[:], func(s ed25519.PrivateKey) bool { return protocol.KeyOf(s) == k })
}

func nameOf(device int) string    { return fmt.Sprint("Player ", string(rune('A'+device))) }
func nonceOf(device int) [16]byte { return [16]byte{byte(device + 1)} }

// lobbyOf returns a first lobby, which the first of its members keeps.
func lobbyOf(members ...int) Draft {
	d := Draft{Format: protocol.NewestFormat, Table: [16]byte{1}, Game: 1, Edit: 5, Keeper: key(members[0])}
	for _, i := range members {
		d.Places = append(d.Places, Place{Member: protocol.Member{Key: key(i), Name: nameOf(i)}, Nonce: nonceOf(i)})
	}
	return d
}

func usualLobby() Draft { return lobbyOf(0, 1, 2, 3, 4) }

func withOpener(d Draft) Draft {
	d.Opener = key(opener)
	return d
}

func signed(d Draft) *State {
	s, err := Parse(d.Sign(signers[deviceOf(d.Keeper)]))
	if err != nil {
		panic(err)
	}
	return s
}

// started returns a draft's game, with every place's signature.
func started(d Draft) *State {
	name := signed(d).Name
	d.Places = slices.Clone(d.Places)
	for i, p := range d.Places {
		d.Places[i].Signature = new(protocol.Sign(signers[deviceOf(p.Member.Key)], name))
	}
	return signed(d)
}

// A fixture is a member and all that it is told.
type fixture struct {
	*Member
	t    *testing.T
	here presence.Attendance
	last *Game
}

// at puts a device at a table whose other participants are all here, with the same state.
func at(t *testing.T, device int, s *State) *fixture {
	j := Joiner{Table: [16]byte{1}, Name: nameOf(device), Watch: device == opener}
	f := &fixture{Member: Join(signers[device], j, s, Memory{Nonce: nonceOf(device)}), t: t}
	f.here = presence.Attendance{Now: time.Unix(1000, 0), Me: key(device), Missing: map[protocol.Key]time.Time{}}
	if s != nil {
		for _, k := range s.Participants() {
			if k != key(device) {
				f.comes(deviceOf(k), s)
			}
		}
	}
	f.observe()
	return f
}

// comes makes a device present with a state, or none, and has it ask for a place. The result may be changed.
func (f *fixture) comes(device int, s *State) *presence.Peer {
	f.drop(device)
	says := &status.Status{}
	if device != opener {
		says.PlaceRequest = &status.PlaceRequest{Name: nameOf(device), Nonce: nonceOf(device)}
	}
	if s != nil {
		says.Lobby = s.Rank
	}
	member := f.State() == nil || slices.Contains(f.State().Participants(), key(device))
	f.here.Peers = append(f.here.Peers, presence.Peer{Key: key(device), Member: member, Status: says})
	return f.peer(device)
}

func (f *fixture) peer(device int) *presence.Peer {
	return &f.here.Peers[slices.IndexFunc(f.here.Peers, func(p presence.Peer) bool { return p.Key == key(device) })]
}

func (f *fixture) drop(device int) {
	delete(f.here.Missing, key(device))
	f.here.Peers = slices.DeleteFunc(slices.Clone(f.here.Peers), func(p presence.Peer) bool { return p.Key == key(device) })
}

// silentFor has devices be out of reach, since so long ago.
func (f *fixture) silentFor(d time.Duration, devices ...int) {
	for _, i := range devices {
		f.drop(i)
		f.here.Missing[key(i)] = f.here.Now.Add(-d)
	}
}

func (f *fixture) leave(devices ...int) {
	for _, i := range devices {
		f.drop(i)
		f.here.Missing[key(i)] = time.Time{}
	}
}

// follows makes a start's game the last one, undecided. The result may be changed.
func (f *fixture) follows(start *State) *Game {
	f.last = &Game{
		Number: int(start.Game), Charter: start.Name, Terms: start.Terms,
		Playing: true, Seated: start.PlaceOf(f.here.Me) >= 0,
	}
	for _, p := range start.Places {
		f.last.Holders = append(f.last.Holders, p.Member.Key)
	}
	return f.last
}

// ended makes a start's game the last one, and over.
func (f *fixture) ended(start *State) *Game {
	g := f.follows(start)
	g.Playing = false
	return g
}

func (f *fixture) observe() { f.Observe(f.here, f.last) }

// after lets time pass, and gives the member its turn.
func (f *fixture) after(d time.Duration) {
	f.here.Now = f.here.Now.Add(d)
	f.observe()
	f.ChooseState(f.here.Now)
	if f.State() != nil {
		f.Advance()
	}
}

func (f *fixture) turn() { f.after(0) }

func (f *fixture) hear(from int, raw []byte) {
	f.observe()
	f.HearState(f.here.Now, key(from), raw)
}

// sent returns the devices that the member has frames of a type for.
func (f *fixture) sent(t frame.Type) (to []int) {
	for _, o := range f.Ready().Effects.Outgoing {
		if is, _ := frame.TypeOf(o.Frame); is == t {
			to = append(to, deviceOf(o.To))
		}
	}
	slices.Sort(to)
	return to
}

// expectSeated checks whose the places are, in order. A bot counts as its device.
func (f *fixture) expectSeated(want ...int) {
	f.t.Helper()
	var got []int
	for _, p := range f.State().Places {
		got = append(got, deviceOf(p.Member.Key))
	}
	if !slices.Equal(got, want) {
		f.t.Fatalf("seated: %v, want %v", got, want)
	}
}

func (f *fixture) expect(what string, err, want error) {
	f.t.Helper()
	if !errors.Is(err, want) {
		f.t.Fatalf("%s: got %v, want %v", what, err, want)
	}
}
