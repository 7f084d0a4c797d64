package raftlog

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"

	"go.etcd.io/raft/v3"
	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// A table has five seats on four devices. The first device also has a bot, and
// asks for the lead.
type table struct {
	t       *testing.T
	devices []*device
	sent    []Message
}

const seats = 5

type device struct {
	*Group
	t       *testing.T
	config  Config
	disk    *watchedStore
	log     []string
	leader  game.Seat
	cutOff  bool
	fragile bool // Raft must not panic on it
}

// A watchedStore counts how often a group is loaded from it, and can fail.
type watchedStore struct {
	store.Store
	scans int
	err   error
}

func (s *watchedStore) Scan(bucket string, each func(key, value []byte) error) error {
	s.scans++
	return s.Store.Scan(bucket, each)
}

func (s *watchedStore) Write(puts ...store.Put) error {
	if s.err != nil {
		return s.err
	}
	return s.Store.Write(puts...)
}

// newTable returns a table led by seat 0 in term 2, with the given entries
// committed from index 3 on.
func newTable(t *testing.T, entries ...string) *table {
	cryptotest.SetGlobalRandom(t, 1) // for the election timeouts
	tb := &table{t: t}
	for i, mine := range []game.Seats{game.SeatsOf(0, 1), game.SeatsOf(2), game.SeatsOf(3), game.SeatsOf(4)} {
		d := &device{t: t, disk: &watchedStore{Store: store.InMemory()}, fragile: true}
		d.config = Config{Name: protocol.Hash{1}, Seats: seats, Mine: mine, Store: d.disk, Eager: i == 0}
		d.restart()
		tb.devices = append(tb.devices, d)
	}
	tb.run(1)
	tb.propose(entries...)
	tb.run(saveCommitTicks + 1)
	return tb
}

func (d *device) restart() {
	d.t.Helper()
	var err error
	d.Group, err = Open(d.config)
	if err != nil {
		d.t.Fatal(err)
	}
	d.log, d.disk.scans = nil, 0
}

func (d *device) flush() []Message {
	d.t.Helper()
	p, err := d.Flush()
	if err != nil || d.fragile && d.disk.scans > 0 {
		d.t.Fatalf("seats %v: rebuilt %d times; error %v", d.config.Mine.List(), d.disk.scans, err)
	}
	for _, e := range p.Committed {
		d.log = append(d.log, string(e))
	}
	for _, m := range p.Messages {
		if !m.wellFormed() || !d.config.Mine.Has(m.From) || !game.AllSeats(seats).Has(m.To) {
			d.t.Fatalf("sends %+v", m)
		}
	}
	d.leader = p.Leader
	return p.Messages
}

func (tb *table) at(seat game.Seat) *device { return tb.devices[max(seat-1, 0)] }

// inject hands a message to its receiver as if from its sender's device.
func (tb *table) inject(m Message) { tb.at(m.To).Step(tb.at(m.From).config.Mine, m) }

// settle delivers messages until there are none.
func (tb *table) settle() {
	tb.t.Helper()
	for range 1000 {
		before := len(tb.sent)
		for _, d := range tb.devices {
			tb.sent = append(tb.sent, d.flush()...)
		}
		if len(tb.sent) == before {
			return
		}
		for _, m := range tb.sent[before:] {
			if !tb.at(m.From).cutOff && !tb.at(m.To).cutOff {
				tb.inject(m)
			}
		}
	}
	tb.t.Fatalf("the voters never fall silent: %+v", tb.sent[len(tb.sent)-1])
}

func (tb *table) run(ticks int) {
	tb.t.Helper()
	for range ticks {
		for _, d := range tb.devices {
			d.Tick()
		}
		tb.settle()
	}
}

func (tb *table) propose(entries ...string) {
	tb.t.Helper()
	for _, e := range entries {
		for _, d := range tb.devices {
			d.Propose([]byte(e))
		}
		tb.settle()
	}
}

func wantLog(t *testing.T, want string, devices ...*device) {
	t.Helper()
	for _, d := range devices {
		if got := strings.Join(d.log, " "); got != want {
			t.Errorf("seats %v have committed %.40q, want %q", d.config.Mine.List(), got, want)
		}
	}
}

func TestEveryDeviceCommitsEachEntryOnce(t *testing.T) {
	tb := newTable(t, "a", "", "b", strings.Repeat("x", MaxEntry+1), "c")
	wantLog(t, "a b c", tb.devices...)
	for _, d := range tb.devices {
		if d.leader != 0 {
			t.Errorf("seats %v follow %d, not the eager seat", d.config.Mine.List(), d.leader)
		}
	}
}

func TestAMinorityLosesWhatItProposed(t *testing.T) {
	tb := newTable(t, "a")
	tb.at(0).cutOff = true
	tb.propose("lost")
	tb.run(4 * electionTicks)
	tb.propose("b")
	wantLog(t, "a", tb.at(0))

	tb.at(0).cutOff = false
	tb.run(electionTicks)
	wantLog(t, "a b", tb.devices...)
	tb.at(0).restart()
	tb.at(0).flush()
	wantLog(t, "a b", tb.at(0))
}

func TestAVoteOutlivesARestart(t *testing.T) {
	d := newTable(t).at(2)
	granted := func(candidate game.Seat) bool {
		d.restart()
		d.Step(game.SeatsOf(candidate), Message{Type: pb.MsgVote, From: candidate, To: 2, Term: 3, LogTerm: 2, Index: 2})
		return !d.flush()[0].Reject
	}
	if first, second := granted(3), granted(4); !first || second {
		t.Errorf("votes for the first candidate: %v; for the second: %v", first, second)
	}
}

func TestNothingUnsavedIsSent(t *testing.T) {
	d := newTable(t).at(2)
	d.disk.err = store.ErrDiskFull
	d.Step(game.SeatsOf(0), Message{Type: pb.MsgApp, To: 2, Term: 2, LogTerm: 2, Index: 2, Commit: 3, Entries: []Entry{{Term: 2, Data: []byte("a")}}})
	if p, err := d.Flush(); !errors.Is(err, store.ErrDiskFull) || len(p.Messages)+len(p.Committed) > 0 {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestAnotherGamesLogIsCleared(t *testing.T) {
	d := newTable(t, "a").at(2)
	d.config.Name[0]++
	for range 2 {
		d.restart()
		d.flush()
		if len(d.log)+len(d.Group.disk.entries) > 0 {
			t.Errorf("has committed %q, and holds %d entries", d.log, len(d.Group.disk.entries))
		}
	}
}

func TestADamagedLogIsRefused(t *testing.T) {
	entry := position{Index: 2, Term: 2}.key()
	for name, damage := range map[string]store.Put{
		"an entry is missing":    {Bucket: entryBucket, Key: entry},
		"an entry is unreadable": {Bucket: entryBucket, Key: entry, Value: []byte{0xff}},
		"a voter is unreadable":  {Bucket: voterBucket, Key: []byte{2}, Value: []byte{0xff}},
		"committed past the end": {Bucket: voterBucket, Key: []byte{2}, Value: []byte{0x84, 2, 0, 9, 0x82, 2, 2}},
	} {
		t.Run(name, func(t *testing.T) {
			d := newTable(t, "a").at(2)
			if err := d.disk.Write(damage); err != nil {
				t.Fatal(err)
			}
			if _, err := Open(d.config); !errors.Is(err, store.ErrDamaged) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAFullLogTakesNoMore(t *testing.T) {
	tb := newTable(t)
	tb.at(2).Group.disk.size = MaxLog - entryCost
	tb.propose("a")
	wantLog(t, "", tb.at(2))

	tb.at(0).Group.disk.size = MaxLog - entryCost
	tb.propose("b")
	wantLog(t, "a", tb.at(0), tb.at(3))
}

func TestVotersAreRebuiltAfterAPanic(t *testing.T) {
	tb := newTable(t, "a")
	d := tb.at(2)
	d.fragile = false
	unchecked := Message{Type: pb.MsgHeartbeat, To: 2, Term: 2, Commit: 99}
	d.guard(func() { _ = d.voters[0].node.Step(unchecked.raft()) })
	tb.propose("b")
	if d.disk.scans != 1 {
		t.Errorf("rebuilt %d times", d.disk.scans)
	}
	wantLog(t, "a b", tb.devices...)
}

// leads reports whether one of the device's voters is the leader.
func (d *device) leads() bool {
	return slices.ContainsFunc(d.voters, func(v *voter) bool { return v.node.BasicStatus().RaftState == raft.StateLeader })
}
