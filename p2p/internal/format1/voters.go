package format1

import (
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/format1/raftlog"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// Voters are a device's part in ordering the log: one for each of its seats.
type Voters struct {
	group     *raftlog.Group
	charter   *protocol.Charter
	name      protocol.Hash // the charter's
	committed uint64        // entries reported so far
}

// OpenVoters loads a device's voters from its store. Those of the keeper stand for election at once.
func OpenVoters(c *protocol.Charter, me, keeper protocol.Key, s store.Store) (*Voters, error) {
	name := c.Hash()
	group, err := raftlog.Open(raftlog.Config{Name: name, Seats: len(c.Members), Mine: c.SeatsOf(me), Store: s, Eager: me == keeper})
	return &Voters{group: group, charter: c, name: name}, err
}

// Tick advances the clock by one tick, however long the device has stalled.
func (v *Voters) Tick(int) { v.group.Tick() }

// Ask proposes a request's entries. Its patience is of no use, since no leader can be deposed.
func (v *Voters) Ask(r ordering.Request) {
	for _, entry := range r.Entries {
		v.group.Propose(entry)
	}
}

// Receive takes another device's frame.
func (v *Voters) Receive(from protocol.Key, data []byte) {
	if m, ok := frame.BodyIn[raftlog.Message](v.name, data); ok {
		v.group.Step(v.charter.SeatsOf(from), m)
	}
}

// Flush saves the voters' state, and returns what follows from it.
func (v *Voters) Flush() (ordering.Report, []effect.Outgoing, error) {
	progress, err := v.group.Flush()
	var effects effect.List
	for _, m := range progress.Messages {
		effects.Send(v.charter.Members[m.To].Key, frame.NewIn(v.name, frame.Raft, m))
	}
	run := ordering.Run{From: v.committed, Entries: progress.Committed}
	v.committed += uint64(len(run.Entries))
	return ordering.Report{Leader: progress.Leader, Format1: run}, effects.Outgoing, err
}
