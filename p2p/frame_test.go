package p2p

import (
	"bytes"
	"crypto/ed25519"
	"iter"
	"math"
	"net/netip"
	"reflect"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A diskCopy is a store that remembers its writes, so that it can be copied.
type diskCopy struct {
	store.Store
	puts []store.Put
}

func (j *diskCopy) Write(puts ...store.Put) error {
	j.puts = append(j.puts, puts...)
	return j.Store.Write(puts...)
}

// copiable returns a new phone whose disk is a diskCopy.
func (r *room) copiable(name string) *phone {
	p := r.newPhone(name)
	p.kill()
	p.disk.Store = &diskCopy{Store: store.InMemory()}
	p.start()
	return p
}

func (p *phone) writes() []store.Put { return slices.Clip(p.disk.Store.(*diskCopy).puts) }

const frameTypes = int(frame.Types)

// A tape is an evening of a host with six bots and a guest, from which a fuzzer
// takes real states and real frames.
type tape struct {
	phones [2]*phone
	sent   [2][frameTypes][][]byte // by sender
	scenes []*scene
}

// A scene is one phone's state at one moment of a tape.
type scene struct {
	*tape
	me, other int
	at        time.Time
	writes    []store.Put
	next      [frameTypes]int // which of the other's frames were still to come
	status    []byte          // the other's last

	// Replaying a deal is too slow to do for each input. So a dealt scene's phone
	// is used again, until an input has changed its log or its lobby state.
	dealt bool
	spare *phone
}

// Two of a tape's scenes.
const (
	keeperInLobby = 0
	memberAtNight = 5
)

func recordTape(t testing.TB) *tape {
	r, tp := newRoom(t, 1), &tape{}
	host, guest := r.copiable("Host"), r.copiable("Guest")
	tp.phones = [2]*phone{host, guest}
	r.tap = func(from, _ *phone, data []byte) bool {
		tp.note(from, data)
		return true
	}
	cut := func(what string, done func(*phone) bool) {
		r.await(time.Hour, what, func() bool { return done(host) && done(guest) })
		for i, p := range tp.phones {
			s := &scene{tape: tp, me: i, other: 1 - i, at: r.now, writes: p.writes(), dealt: p.match() != nil && p.match().Applied() > 0}
			for kind, frames := range tp.sent[s.other] {
				s.next[kind] = len(frames)
			}
			s.status = frame.New(frame.Status, tp.phones[s.other].node.status())
			tp.scenes = append(tp.scenes, s)
		}
	}
	host.must(func(n *node) error {
		return n.host(api.Opening{Joiner: api.Joiner{Name: host.name}, Settings: api.Settings{Pace: api.Brisk}, Bots: 6})
	})
	guest.join(host, api.Joiner{})
	cut("a lobby", func(p *phone) bool { return p.node.lobbyState() != nil && len(p.node.lobbyState().Places) == 8 })
	for _, p := range tp.phones {
		p.must(func(n *node) error { return n.do(api.Accept{Offer: n.lobbyState().Offer}) })
	}
	cut("a charter", func(p *phone) bool { return p.match() != nil })
	cut("a night", func(p *phone) bool { return p.match().Machine().Step().Phase == game.FirstBeat })
	for _, p := range tp.phones {
		p.must(func(n *node) error { return n.do(api.Abandon{}) })
	}
	cut("an ending", func(p *phone) bool { return audited(p.game()) })
	each(tp.phones[:], tp.noteRareFrames)
	return tp
}

func (tp *tape) note(from *phone, data []byte) {
	frames := &tp.sent[slices.Index(tp.phones[:], from)][data[1]]
	*frames = append(*frames, data)
}

// noteRareFrames adds what an evening without trouble does not call for.
func (tp *tape) noteRareFrames(p *phone) {
	m, state := p.match(), p.node.lobbyState()
	reveals, _ := frame.BodyIn[[][]byte](m.Name(), tp.sent[slices.Index(tp.phones[:], p)][frame.Reveals][0])
	voters := certlog.NewVoters(m.Machine().Charter())
	equivocation := certlog.Equivocation{Voter: voters.SeatOf(p.node.key)}
	for i := range equivocation.Statements {
		ack := certlog.Ack{Hash: protocol.Hash{byte(i)}}
		equivocation.Statements[i] = certlog.SignedStatement{Ack: ack, Signature: certlog.Sign(voters, p.node.signer, ack)}
	}
	var log certlog.Excerpt
	_ = p.disk.Scan("council lines", func(_, value []byte) error {
		e, err := wire.Decode[certlog.Entry](value)
		log.After, log.Entries = certlog.Origin.Index, append(log.Entries, e)
		return err
	})
	shares := []protocol.NumberShare{{Seat: equivocation.Voter, Post: make([]byte, 128)}}
	applicant := p.node.status()
	applicant.Game.Application = &status.Application{Request: protocol.Application{Key: p.node.key}, Name: p.name, Shares: shares}
	applicant.Game.Holds, applicant.Game.Reveals = 0, nil
	for _, f := range [][]byte{
		{protocol.WireVersion + 1, byte(frame.Version)}, frame.Bare(frame.ListingRequest), frame.Bare(frame.Crowded), frame.Bare(frame.StatusRequest),
		frame.New(frame.Listing, state.Listing()), frame.New(frame.Status, applicant), frame.New(frame.LobbyState, state.Raw),
		frame.New(frame.Addresses, []presence.Address{{Key: p.node.key, Addrs: []netip.AddrPort{p.addr}}}),
		frame.New(frame.Arrange, lobby.Arrangement{Seating: state.Seating(), From: 1, To: 7}), frame.New(frame.FreePlace, p.node.key),
		frame.NewIn(m.Name(), frame.Proposal, []byte{}), frame.NewIn(m.Name(), frame.Fetch, wire.Encode(voters.Origin())),
		frame.NewIn(m.Name(), frame.Excerpt, match.Excerpt{Log: wire.Encode(log), Reveals: reveals}),
		frame.NewIn(m.Name(), frame.NumberShares, shares),
		frame.NewIn(m.Name(), frame.Guesses, []match.Boast{p.boast(game.Guess{Ghost: m.Seat(), Night: 1})}),
		frame.NewIn(m.Name(), frame.Reveals, reveals), frame.NewIn(m.Name(), frame.Split, wire.Encode([]certlog.Equivocation{equivocation})),
	} {
		tp.note(p, f)
	}
}

// sample returns a frame of the other phone's, counting from the scene's moment.
func (s *scene) sample(kind frame.Type, n int) []byte {
	frames := s.sent[s.other][kind]
	return frames[(s.next[kind]+n)%len(frames)]
}

var strangerKey = ed25519.NewKeyFromSeed(bytes.Repeat([]byte{1}, ed25519.SeedSize))

// stage returns the scene's phone, alone in a room but for links to the other
// phone and to a stranger. What it sends is lost.
func (s *scene) stage(t *testing.T) (p *phone, other, stranger lan.ID) {
	other, stranger = s.phones[s.other].id, lan.ID(protocol.KeyOf(strangerKey))
	p, s.spare = s.spare, nil
	if p == nil {
		r := newRoom(t, 1)
		r.now, r.queue = s.at, nil
		p = &phone{room: r, name: s.phones[s.me].name, disk: &flakyDisk{Store: store.InMemory()}}
		r.phones = []*phone{p, {id: other}, {id: stranger}}
		if err := p.disk.Write(s.writes...); err != nil {
			t.Fatal(err)
		}
		p.start()
		p.work()
	}
	p.room.t = t
	p.node.connected(lan.Peer{ID: other})
	p.node.connected(lan.Peer{ID: stranger})
	p.deliver(other, s.status)
	return p, other, stranger
}

// endure runs the phone for a moment, and fails if it has stopped or could not start again.
func (s *scene) endure(t *testing.T, p *phone) {
	p.room.run(2 * match.Tick)
	if snapshot := p.node.snapshot(); p.node.halted {
		t.Fatalf("the device has stopped: %v", snapshot.Trouble)
	}
	if saved, err := sessionCell.Get(p.disk); err != nil {
		t.Fatal(err)
	} else if saved != nil {
		if _, err := lobby.Parse(saved.State); err != nil {
			t.Fatalf("the saved lobby state: %v", err)
		}
	}
}

// A bearing is how far a phone has got with its lobby and its log.
type bearing struct {
	state   *lobby.State
	entries uint64
	split   bool
}

func (p *phone) bearing() (b bearing) {
	if p.node.session != nil {
		b.state = p.node.lobbyState()
	}
	if m := p.match(); m != nil {
		b.entries, b.split = m.Applied(), m.Split() != nil
	}
	return b
}

// splice replaces some bytes of data with a patch.
func splice(data []byte, at uint16, drop uint8, patch []byte) []byte {
	from := int(at) % (len(data) + 1)
	return slices.Concat(data[:from], patch, data[min(from+int(drop), len(data)):])
}

// Who sends a fuzzed frame.
const (
	fromMember = iota
	fromStranger
	fromObserver // a stranger who has said that it is at the table
	senders
)

// FuzzFrame splices a patch into a real frame, or with a kind past the last
// takes the patch for the whole frame, and delivers it to a keeper or a member
// in a lobby, a deal, a night or an ending.
func FuzzFrame(f *testing.F) {
	tp := recordTape(f)
	for scene := range uint8(len(tp.scenes)) {
		for kind := range uint8(frameTypes + 1) {
			f.Add(scene, uint8(fromMember), kind, uint8(0), uint16(0), uint8(0), []byte{})
			f.Add(scene, fromStranger+kind%2, kind, uint8(1), uint16(0), uint8(0), []byte{})
		}
	}
	for _, scene := range []uint8{keeperInLobby, memberAtNight} {
		for _, kind := range []frame.Type{frame.Status, frame.Keepalive, frame.Arrange, frame.Raft, frame.Heartbeat, frame.Fetch} {
			for at, patch := range extremes(tp.scenes[scene].sample(kind, 0), frame.Header) {
				f.Add(scene, uint8(fromMember), uint8(kind), uint8(0), at, uint8(1), patch)
			}
		}
	}

	f.Fuzz(func(t *testing.T, scene, sender, kind, n uint8, at uint16, drop uint8, patch []byte) {
		s, data := tp.scenes[int(scene)%len(tp.scenes)], patch
		kind %= uint8(frameTypes + 1)
		if int(kind) < frameTypes {
			data = splice(s.sample(frame.Type(kind), int(n)), at, drop, patch)
		}
		p, from, stranger := s.stage(t)
		before := p.bearing()
		sender %= senders
		if sender != fromMember {
			from = stranger
		}
		if sender == fromObserver {
			p.deliver(from, frame.New(frame.Status, status.Status{Table: p.node.session.id}))
		}
		p.deliver(from, data)
		s.endure(t, p)
		if s.dealt && p.bearing() == before {
			s.spare = p
		}
	})
}

// extremes yields each place past a header where data has a one-byte CBOR
// value, with each of a few awkward values to put there.
func extremes(data []byte, header int) iter.Seq2[uint16, []byte] {
	values := [][]byte{wire.Encode(int64(math.MaxInt64)), wire.Encode(int64(math.MinInt64)), wire.Encode(uint32(math.MaxUint32)), wire.Encode(-1)}
	return func(yield func(uint16, []byte) bool) {
		for at := uint16(header); int(at) < len(data); at++ {
			if _, err := wire.Decode[any](splice(data, at, 1, values[0])[header:]); err != nil {
				continue
			}
			for _, v := range values {
				if !yield(at, v) {
					return
				}
			}
		}
	}
}

func TestAStrangersFramesChangeNothing(t *testing.T) {
	tp := recordTape(t)
	for i, s := range tp.scenes {
		p, _, stranger := s.stage(t)
		p.room.run(time.Second)
		before, book := p.bearing(), p.node.roster.Addresses()
		for kind := range frame.Type(frameTypes) {
			for _, data := range s.sent[s.other][kind] {
				if kind != frame.Status { // which asks for a place
					p.deliver(stranger, data)
				}
			}
		}
		if p.bearing() != before || !reflect.DeepEqual(book, p.node.roster.Addresses()) {
			t.Errorf("scene %d: %v", i, p)
		}
	}
}
