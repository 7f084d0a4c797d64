// Package raftlog puts one game's entries in order with etcd's Raft.
//
// Each seat is a voter, so a device that runs bots has several. A [Group] has
// no clock and no network: ticks, messages and proposals go in, and after each
// batch of them the caller takes the result from [Group.Flush].
package raftlog

import (
	"errors"
	"fmt"
	"io"
	"log"
	"math"

	"go.etcd.io/raft/v3"

	"lupus/game"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// Limits, in bytes.
const (
	MaxEntry = 32 << 10
	MaxLog   = protocol.MaxRecord / 2
)

// These values kept the leader through every burst of a simulated table of 24
// on a 5 Mbit/s channel. A one-second election timeout never did at 10.
const (
	heartbeatTicks = 5
	electionTicks  = 30
	maxInflight    = 2
)

const (
	eagerTicks      = 2 // between an eager voter's campaigns
	saveCommitTicks = 3 // that a new commit index may wait for a write to share
)

// A Config describes one device's part in a group.
type Config struct {
	Name  protocol.Hash // the charter's
	Seats int
	Mine  game.Seats
	Store store.Store

	// Eager has the device ask for the lead without waiting out an election
	// timeout, until there has been a leader.
	Eager bool
}

// A Group is one device's voters.
type Group struct {
	config Config
	voters []*voter
	disk   *disk
	ticks  int

	delivered uint64 // the Raft index up to which Flush has returned entries
	broken    bool   // Raft has panicked
}

// Open loads a group from the store, which it clears if it holds another's.
// The first Flush returns every entry known to be committed.
func Open(c Config) (*Group, error) {
	g := &Group{config: c}
	return g, g.load()
}

func (g *Group) load() (err error) {
	g.disk, err = openDisk(g.config.Store, g.config.Name)
	if err != nil {
		return err
	}
	g.voters, g.broken = nil, false
	for seat := range g.config.Mine.All() {
		v := &voter{seat: seat}
		v.log, err = g.disk.load(seat, g.config.Seats)
		if err != nil {
			return err
		}
		g.guard(func() {
			v.node, err = raft.NewRawNode(&raft.Config{
				ID: voterID(seat), Storage: v.log,
				HeartbeatTick: heartbeatTicks, ElectionTick: electionTicks, PreVote: true, CheckQuorum: true,
				MaxSizePerMsg: MaxEntry, MaxInflightMsgs: maxInflight, MaxCommittedSizePerReady: MaxLog,
				DisableProposalForwarding: true,
				Logger:                    &raft.DefaultLogger{Logger: log.New(io.Discard, "", 0)},
			})
		})
		if g.broken || err != nil {
			return fmt.Errorf("%w: Raft refuses the log of seat %d", store.ErrDamaged, seat)
		}
		v.measure()
		g.voters = append(g.voters, v)
	}
	return nil
}

// guard runs Raft code. Raft panics on input that it thinks impossible; if some
// gets past [Group.Step], the next Flush rebuilds the voters from disk.
func (g *Group) guard(f func()) {
	defer func() {
		if recover() != nil {
			g.broken = true
		}
	}()
	if !g.broken {
		f()
	}
}

// Tick advances the voters' clocks by a tenth of a second.
func (g *Group) Tick() {
	g.guard(func() {
		for _, v := range g.voters {
			v.node.Tick()
		}
		first := g.voters[0].node
		if g.config.Eager && g.ticks%eagerTicks == 0 && first.BasicStatus().RaftState != raft.StateCandidate {
			_ = first.Campaign() // a pre-vote disturbs nobody
		}
	})
	g.ticks++
}

// Step hands over a message from the device that holds the given seats. It
// drops one that no honest voter could have sent.
func (g *Group) Step(sender game.Seats, m Message) {
	if !sender.Has(m.From) || !m.wellFormed() || !g.disk.hasRoom(m.Entries) {
		return
	}
	for _, v := range g.voters {
		if v.seat == m.To {
			g.guard(func() { v.step(m) })
		}
	}
}

// Propose offers an entry, if one of the voters leads. Raft may drop it silently.
func (g *Group) Propose(entry []byte) {
	if len(entry) == 0 || len(entry) > MaxEntry || !g.disk.hasRoom([]Entry{{Data: entry}}) {
		return
	}
	g.guard(func() {
		for _, v := range g.voters {
			if v.node.BasicStatus().RaftState == raft.StateLeader {
				_ = v.node.Propose(entry) // the sender repeats it until it is logged
			}
		}
	})
}

// Progress is what came of a batch of input. All of it is safe to act on.
type Progress struct {
	Messages  []Message // for other devices
	Committed [][]byte  // each entry once, in order
	Leader    game.Seat // or NoSeat
}

// Flush saves the voters' state, and returns what follows from it. After an
// error the group must not be used.
func (g *Group) Flush() (p Progress, err error) {
	p.Leader = game.NoSeat
	g.guard(func() {
		for more := true; more && err == nil; {
			more, err = g.round(&p)
		}
		for _, v := range g.voters {
			p.Leader = max(p.Leader, seatOf(v.node.BasicStatus().Lead))
		}
	})
	if g.broken || errors.Is(err, errTwoEntries) {
		return p, g.load()
	}
	if p.Leader != game.NoSeat {
		g.config.Eager = false
	}
	return p, err
}

// round takes every voter's pending work through one write, and reports whether there was any.
func (g *Group) round(p *Progress) (bool, error) {
	var busy []*voter
	var work []raft.Ready
	mustSync := false
	for _, v := range g.voters {
		if !v.node.HasReady() {
			continue
		}
		rd := v.node.Ready()
		if err := g.disk.stage(v, rd, g.ticks); err != nil {
			return false, err
		}
		busy, work, mustSync = append(busy, v), append(work, rd), mustSync || rd.MustSync
	}
	if mustSync || g.disk.stagedBefore(g.ticks-saveCommitTicks) {
		if err := g.disk.write(); err != nil {
			return false, err
		}
	}
	for i, v := range busy {
		v.node.Advance(work[i])
	}
	for _, v := range g.voters {
		v.measure()
	}
	for _, rd := range work {
		for _, e := range rd.CommittedEntries {
			if e.GetIndex() > g.delivered && len(e.GetData()) > 0 {
				p.Committed = append(p.Committed, e.GetData())
			}
			g.delivered = max(g.delivered, e.GetIndex())
		}
		for _, rm := range rd.Messages {
			switch m := messageOf(rm); {
			case rm.GetTerm() > math.MaxUint32: // a modified voter has used up the terms
			case g.config.Mine.Has(m.To):
				g.Step(g.config.Mine, m)
			default:
				p.Messages = append(p.Messages, m)
			}
		}
	}
	return len(busy) > 0 && !g.broken, nil
}
