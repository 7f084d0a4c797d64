package p2p

import (
	"lupus/game"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/raftlog"
	"lupus/protocol"
)

// An orderer runs the device's Raft voters for its node. Events only change its
// state; after a batch of them, flush saves it and sends what follows.
type orderer struct {
	links  lan.Links
	report func(func(*node)) // queues work for the node

	match   *match.Match // only to name the receiver of reports
	charter *protocol.Charter
	name    protocol.Hash
	group   *raftlog.Group // nil between games
	leader  game.Seat
	loaded  bool
}

func (o *orderer) start(m *match.Match, c raftlog.Config) {
	*o = orderer{links: o.links, report: o.report, match: m, charter: m.Machine().Charter(), name: c.Name}
	group, err := raftlog.Open(c)
	if err != nil {
		o.fail(err)
		return
	}
	o.group = group
	o.tick()
}

func (o *orderer) stop() { o.group = nil }

func (o *orderer) fail(err error) {
	o.stop()
	o.report(func(n *node) { n.halt(err) })
}

func (o *orderer) tick() {
	if o.group != nil {
		o.group.Tick()
	}
}

func (o *orderer) propose(name protocol.Hash, entry []byte) {
	if o.group != nil && name == o.name {
		o.group.Propose(entry)
	}
}

// receive takes a Raft frame.
func (o *orderer) receive(from lan.ID, data []byte) {
	if o.group == nil {
		return
	}
	seats := o.charter.SeatsOf(protocol.Key(from))
	if seats == 0 {
		return
	}
	if msg, ok := frame.BodyIn[raftlog.Message](o.name, data); ok {
		o.group.Step(seats, msg)
	}
}

func (o *orderer) flush() {
	if o.group == nil {
		return
	}
	p, err := o.group.Flush()
	if err != nil {
		o.fail(err)
		return
	}
	// Report before sending, so that the node hears of an entry before it can
	// hear any peer's answer to it.
	if m := o.match; !o.loaded || len(p.Committed) > 0 || p.Leader != o.leader {
		o.loaded, o.leader = true, p.Leader
		o.report(func(*node) { m.Ordered(p.Committed, p.Leader) })
	}
	for _, msg := range p.Messages {
		o.links.Send(lan.ID(o.charter.Members[msg.To].Key), frame.NewIn(o.name, frame.Raft, msg))
	}
}
