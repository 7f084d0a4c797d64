package p2p

import (
	"time"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/consensus"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/raftlog"
	"lupus/protocol"
)

// A voter is a device's one voice on the log.
type voter struct {
	*consensus.Voter
	start *lobby.State
}

func openVoter(s seating) (voters, error) {
	bench := certlog.NewVoters(&s.start.Charter)
	c := consensus.Config{Voters: bench, Seat: bench.SeatOf(protocol.KeyOf(s.signer)), Signer: s.signer, Store: s.store}
	var browsers []game.Seat // are slower, fall asleep, and reach each other only through a relay
	for _, k := range s.start.Devices() {
		if seat := bench.SeatOf(k); !bench.Browsers.Has(seat) {
			c.Order = append(c.Order, seat)
		} else {
			browsers = append(browsers, seat)
		}
	}
	c.Order = append(c.Order, browsers...)
	v, err := consensus.Open(c)
	return voter{v, s.start}, err
}

func (v voter) tick(ticks int) { v.Tick(ticks) }

func (v voter) receive(from protocol.Key, data []byte) {
	t, _ := frame.TypeOf(data)
	open := frame.BodyIn[consensus.Message]
	if t == frame.Beat {
		open = frame.BodyOfBeat[consensus.Message]
	}
	if m, ok := open(v.start.Name, data); ok && m.IsHeartbeat() == (t == frame.Beat) {
		v.Step(v.Voters.SeatOf(from), m)
	}
}

func (v voter) flush() (news match.Ordered, letters []effect.Outgoing, err error) {
	p, err := v.Flush()
	for _, l := range p.Messages {
		letters = append(letters, letterTo(v.start, l.To, councilFrame(v.start.Name, l.Message)))
	}
	return match.Ordered{Leader: p.Leader, Term: p.Term, Committed: p.Committed, Seen: p.Seen, Mandates: p.LeaderCerts}, letters, err
}

func councilFrame(charter protocol.Hash, m consensus.Message) []byte {
	if m.IsHeartbeat() {
		return frame.NewBeat(charter, m)
	}
	return frame.NewIn(charter, frame.Raft, m)
}

func letterTo(start *lobby.State, to game.Seat, data []byte) effect.Outgoing {
	return effect.Outgoing{To: start.Charter.Members[to].Key, Frame: data}
}

// trustingVoters are a device's part in a game of format 1: a voter for each of
// its seats, which believes what the others say.
type trustingVoters struct {
	*raftlog.Group
	start *lobby.State
}

func openTrustingVoters(s seating) (voters, error) {
	me := protocol.KeyOf(s.signer)
	g, err := raftlog.Open(raftlog.Config{
		Name: s.start.Name, Seats: len(s.start.Places), Mine: s.start.Charter.SeatsOf(me), Store: s.store, Eager: s.start.Keeper == me,
	})
	return trustingVoters{g, s.start}, err
}

// SetCensored does nothing, since no leader of such a game can be deposed.
func (trustingVoters) SetCensored(uint32) {}

// SetSlack does nothing, since such a game has no browsers.
func (trustingVoters) SetSlack(time.Duration) {}

func (v trustingVoters) tick(int) { v.Tick() }

func (v trustingVoters) receive(from protocol.Key, data []byte) {
	if m, ok := frame.BodyIn[raftlog.Message](v.start.Name, data); ok {
		v.Step(v.start.Charter.SeatsOf(from), m)
	}
}

func (v trustingVoters) flush() (news match.Ordered, letters []effect.Outgoing, err error) {
	p, err := v.Flush()
	for _, m := range p.Messages {
		letters = append(letters, letterTo(v.start, m.To, frame.NewIn(v.start.Name, frame.Raft, m)))
	}
	return match.Ordered{Leader: p.Leader, Trusted: p.Committed}, letters, err
}
