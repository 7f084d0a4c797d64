package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/consensus"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A cheat is a phone with a modified app. It runs the honest code, but its vices
// stand between that and the Wi-Fi, and it signs whatever it likes with its key.
type cheat struct {
	*phone
	vices   []*vice
	forging bool
}

// A vice changes the frames that a cheat sends or hears. Either function may be
// nil, and either returns nil to drop a frame.
type vice struct {
	sends, hears func(other *phone, data []byte) []byte
}

func (r *room) corrupt(p *phone) *cheat {
	if testing.Short() {
		r.t.Skip("a long simulation")
	}
	r.cheat = &cheat{phone: p}
	return r.cheat
}

// indulge takes up a vice until quit is called.
func (c *cheat) indulge(v vice) (quit func()) {
	c.vices = append(c.vices, &v)
	return func() { c.vices = slices.DeleteFunc(slices.Clone(c.vices), func(w *vice) bool { return w == &v }) }
}

// tamper returns what becomes of any frame in the room.
func (c *cheat) tamper(from, to *phone, data []byte) []byte {
	for _, v := range c.vices {
		switch {
		case data == nil || c.forging:
		case from == c.phone && v.sends != nil:
			data = v.sends(to, data)
		case to == c.phone && v.hears != nil:
			data = v.hears(from, data)
		}
	}
	return data
}

// forge sends a frame past the vices.
func (c *cheat) forge(data []byte, to ...*phone) {
	defer func(was bool) { c.forging = was }(c.forging)
	c.forging = true
	for _, p := range to {
		if p != c.phone {
			c.Send(p.id, data)
		}
	}
}

func (c *cheat) seats() game.Seats { return c.match().Machine().Charter().SeatsOf(protocol.Key(c.id)) }

func (c *cheat) voters() *certlog.Voters { return certlog.NewVoters(c.match().Machine().Charter()) }

func (c *cheat) voter() game.Seat { return c.voters().SeatOf(protocol.Key(c.id)) }

func is(t frame.Type, data []byte) bool {
	found, _ := frame.TypeOf(data)
	return found == t
}

// inGame returns the body of a game's frame of some type.
func inGame[T any](t frame.Type, data []byte) (body frame.InGame[T], ok bool) {
	if !is(t, data) {
		return body, false
	}
	return frame.Body[frame.InGame[T]](data)
}

type unsignedMessage struct {
	_       struct{} `cbor:",toarray"`
	Version int
	Slot    protocol.Slot
	Body    []byte
}

// slotOf returns the slot of a signed message.
func slotOf(raw []byte) protocol.Slot {
	m, _ := wire.Decode[unsignedMessage](raw[:max(len(raw)-len(protocol.Signature{}), 0)])
	return m.Slot
}

// statusIn returns the status that a phone's frame tells, whole or with a keepalive.
func (p *phone) statusIn(data []byte) (s status.Status, ok bool) {
	switch {
	case is(frame.Status, data):
		return frame.Body[status.Status](data)
	case is(frame.Keepalive, data) && p.app != nil:
		keepalive, ok := frame.Body[status.Keepalive](data)
		return p.node.status().After(keepalive), ok
	}
	return s, false
}

// misstating changes the cheat's statuses while it is in a game, and sends them in place of its keepalives.
func (c *cheat) misstating(lie func(to *phone, s *status.Status)) vice {
	return vice{sends: func(to *phone, data []byte) []byte {
		if s, ok := c.statusIn(data); ok && s.Game != nil && s.Clock != nil {
			lie(to, &s)
			return frame.New(frame.Status, s)
		}
		return data
	}}
}

// leavingOut has the cheat, if it leads, log nothing of some kinds.
func leavingOut(unwanted func(protocol.Slot) bool) vice {
	return vice{hears: func(_ *phone, data []byte) []byte {
		if p, ok := inGame[[]byte](frame.Proposal, data); ok && unwanted(slotOf(p.Body)) {
			return nil
		}
		return data
	}}
}

// withholding keeps some frames from some phones.
func withholding(kept func(to *phone, data []byte) bool) vice {
	return vice{sends: func(to *phone, data []byte) []byte {
		if kept(to, data) {
			return nil
		}
		return data
	}}
}

func isRaft(data []byte, kinds ...consensus.Kind) bool {
	if heartbeat, ok := frame.Body[frame.InHeartbeat[consensus.Message]](data); ok && is(frame.Heartbeat, data) {
		return slices.Contains(kinds, heartbeat.Body.Kind)
	}
	m, ok := inGame[consensus.Message](frame.Raft, data)
	return ok && slices.Contains(kinds, m.Body.Kind)
}

func forVoters(data []byte) bool { return is(frame.Raft, data) || is(frame.Heartbeat, data) }

func isStatus(data []byte) bool { return is(frame.Status, data) || is(frame.Keepalive, data) }

func (c *cheat) delaying(by func() time.Duration) vice {
	return vice{sends: func(to *phone, data []byte) []byte {
		c.room.after(by(), func() { c.forge(data, to) })
		return nil
	}}
}

// forking has the cheat, whenever it leads, give some phones another entry than
// the rest, and certify it if enough of them acknowledge it.
func (c *cheat) forking(side []*phone) vice {
	var fork *certlog.Line
	var acks certlog.Signers
	return vice{
		sends: func(to *phone, data []byte) []byte {
			f, ok := inGame[consensus.Message](frame.Raft, data)
			m := f.Body
			if !ok || !slices.Contains(side, to) || m.Kind != consensus.Append || c.match() == nil || c.match().Name() != f.Charter {
				return data
			}
			if before := c.savedLine(m.At); fork == nil && before != nil && len(m.Entries) > 0 && m.At.Term == m.Term {
				fork = new(before.Next(certlog.Entry{Term: m.Term, Data: []byte("another entry")}))
				fork.Entry.Signature = certlog.Sign(c.voters(), c.node.signer, fork.Ack)
				acks = acks.With(c.voter(), fork.Entry.Signature)
			}
			if fork == nil || m.Term != fork.Ack.At.Term || m.At.Index+1 != fork.Ack.At.Index {
				return data
			}
			m.Entries = []certlog.Entry{fork.Entry}
			return frame.NewIn(f.Charter, frame.Raft, m)
		},
		hears: func(from *phone, data []byte) []byte {
			f, ok := inGame[consensus.Message](frame.Raft, data)
			m := f.Body
			if !ok || fork == nil || !slices.Contains(side, from) || m.Kind != consensus.Ack || m.At != fork.Ack.At || m.Signature == nil || c.match() == nil {
				return data
			}
			acks = acks.With(c.voters().SeatOf(protocol.Key(from.id)), *m.Signature)
			if acks.Seats.Len() == c.voters().Quorum {
				c.forge(frame.NewIn(f.Charter, frame.Raft, consensus.Message{Kind: consensus.Commit, Term: m.Term, At: m.At, Signers: &acks}), side...)
			}
			return nil
		},
	}
}

// savedLine reads the cheat's own log from its disk, as far as a position.
func (c *cheat) savedLine(at certlog.Position) (found *certlog.Line) {
	line := c.voters().Root()
	_ = c.disk.Scan("council lines", func(_, value []byte) error {
		e, err := wire.Decode[certlog.Entry](value)
		line = line.Next(e)
		if line.Ack.At == at {
			found = new(line)
		}
		return err
	})
	return found
}

// signAgain returns what a second player at the cheat's seat signs, once it has been told what to do.
func (c *cheat) signAgain(tell func(*protocol.Player)) (proposals [][]byte) {
	saved, _ := match.Load(c.disk)
	m := c.match()
	if m == nil || saved == nil || m.State() != match.Playing {
		return nil
	}
	for _, secrets := range saved.Secrets {
		if p, err := protocol.NewPlayer(m.Machine(), c.node.signer, secrets); err == nil && p.Seat() == c.voter() {
			tell(p)
			for _, out := range p.Outbox() {
				proposals = append(proposals, frame.NewIn(m.Name(), frame.Proposal, out.Bytes))
			}
		}
	}
	return proposals
}

// publish signs an edit of a lobby state as its keeper, and sends it to everyone.
func (c *cheat) publish(d lobby.Draft) {
	d.Keeper = protocol.Key(c.id)
	c.forge(frame.New(frame.LobbyState, d.Sign(c.node.signer)), c.room.phones...)
}

// loneLobby returns a later lobby that has nobody in it but the cheat.
func (c *cheat) loneLobby() lobby.Draft {
	d := c.node.lobbyState().Copy()
	d.Game, d.Places = d.Game+1, []lobby.Place{{Member: d.Places[d.PlaceOf(c.node.key)].Member}}
	return d
}
