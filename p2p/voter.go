package p2p

import (
	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/consensus"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/ordering"
	"lupus/protocol"
)

// A voter is a device's one vote on the log. It puts the messages of package
// consensus into frames, and takes them out.
type voter struct {
	consensus *consensus.Voter
	all       *certlog.Voters
	start     *lobby.State
}

func openVoter(s seating) (voters, error) {
	all := certlog.NewVoters(&s.start.Charter)
	v, err := consensus.Open(consensus.Config{
		Voters: all, Seat: all.SeatOf(protocol.KeyOf(s.signer)), Signer: s.signer, Store: s.store,
		Order: candidates(all, s.start.Devices()),
	})
	return voter{consensus: v, all: all, start: s.start}, err
}

// candidates returns the order in which voters stand for election. Browsers come
// last: they are slower, fall asleep, and reach each other only through a relay.
func candidates(all *certlog.Voters, devices []protocol.Key) []game.Seat {
	var installed, browsers []game.Seat
	for _, k := range devices {
		if seat := all.SeatOf(k); all.Browsers.Has(seat) {
			browsers = append(browsers, seat)
		} else {
			installed = append(installed, seat)
		}
	}
	return append(installed, browsers...)
}

func (v voter) Tick(ticks int) { v.consensus.Tick(ticks) }

func (v voter) Ask(r ordering.Request) {
	v.consensus.SetCensored(r.Censored)
	v.consensus.SetSlack(r.Slack, r.Backoff)
	for _, entry := range r.Entries {
		v.consensus.Propose(entry)
	}
}

func (v voter) Receive(from protocol.Key, data []byte) {
	t, _ := frame.TypeOf(data)
	open := frame.BodyIn[consensus.Message]
	if t == frame.Heartbeat {
		open = frame.BodyOfHeartbeat[consensus.Message]
	}
	if m, ok := open(v.start.Name, data); ok && m.IsHeartbeat() == (t == frame.Heartbeat) {
		v.consensus.Step(v.all.SeatOf(from), m)
	}
}

func (v voter) Flush() (ordering.Report, []effect.Outgoing, error) {
	p, err := v.consensus.Flush()
	var effects effect.List
	for _, out := range p.Messages {
		effects.Send(v.start.Charter.Members[out.To].Key, consensusFrame(v.start.Name, out.Message))
	}
	report := ordering.Report{Leader: p.Leader, Term: p.Term, Committed: p.Committed, Seen: p.Seen, LeaderCerts: p.LeaderCerts}
	return report, effects.Outgoing, err
}

func consensusFrame(charter protocol.Hash, m consensus.Message) []byte {
	if m.IsHeartbeat() {
		return frame.NewHeartbeat(charter, m)
	}
	return frame.NewIn(charter, frame.Raft, m)
}
