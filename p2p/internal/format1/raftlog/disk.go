package raftlog

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"go.etcd.io/raft/v3"
	pb "go.etcd.io/raft/v3/raftpb"

	"lupus/game"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// An index and a term name an entry and all that comes before it, so a device
// saves each entry once, however many voters it has. A voter's log is the path
// back from its last entry.
const (
	entryBucket = "raft entries" // by position
	voterBucket = "raft voters"  // by seat, and the group's name by nameKey
)

var nameKey = []byte("name")

// errTwoEntries is the work of a modified leader. Only the first entry can be
// saved, so the voters go back to what is on disk.
var errTwoEntries = errors.New("two entries for one index and term")

type position struct {
	_           struct{} `cbor:",toarray"`
	Index, Term uint64
}

// origin is the snapshot from which every voter starts. The log is never compacted.
var origin = position{Index: 1, Term: 1}

func (p position) key() []byte {
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, p.Index), p.Term)
}

type savedEntry struct {
	_        struct{} `cbor:",toarray"`
	At       position
	PrevTerm uint64
	Data     []byte
}

type savedVoter struct {
	_                  struct{} `cbor:",toarray"`
	Term, Vote, Commit uint64
	Last               position
}

// entryCost is what an entry counts towards MaxLog beside its data.
const entryCost = 256

// A disk is a group's part of the store, and the writes that wait for it.
type disk struct {
	store    store.Store
	entries  map[position]savedEntry
	size     int
	staged   []store.Put
	stagedAt int // the tick of the oldest
}

func openDisk(s store.Store, name protocol.Hash) (*disk, error) {
	d := &disk{store: s, entries: map[position]savedEntry{}}
	saved, err := s.Get(voterBucket, nameKey)
	if err != nil {
		return nil, err
	}
	if !bytes.Equal(saved, name[:]) {
		return d, s.Write(
			store.Put{Bucket: entryBucket}, store.Put{Bucket: voterBucket},
			store.Put{Bucket: voterBucket, Key: nameKey, Value: name[:]})
	}
	return d, s.Scan(entryBucket, func(_, value []byte) error {
		e, err := wire.Decode[savedEntry](value)
		if err != nil {
			return fmt.Errorf("%w: a log entry: %w", store.ErrDamaged, err)
		}
		d.add(e)
		return nil
	})
}

func (d *disk) add(e savedEntry) {
	d.entries[e.At] = e
	d.size += entryCost + len(e.Data)
}

func (d *disk) hasRoom(entries []Entry) bool {
	size := d.size
	for _, e := range entries {
		size += entryCost + len(e.Data)
	}
	return len(entries) == 0 || size <= MaxLog
}

// load returns a voter's log as it was last written.
func (d *disk) load(seat game.Seat, seats int) (*raft.MemoryStorage, error) {
	v := savedVoter{Term: origin.Term, Commit: origin.Index, Last: origin}
	value, err := d.store.Get(voterBucket, []byte{byte(seat)})
	if err != nil {
		return nil, err
	}
	if value != nil {
		v, err = wire.Decode[savedVoter](value)
		if err != nil {
			return nil, fmt.Errorf("%w: a voter's state: %w", store.ErrDamaged, err)
		}
	}
	var entries []*pb.Entry
	for at := v.Last; at != origin; {
		e, ok := d.entries[at]
		if !ok {
			return nil, fmt.Errorf("%w: log entry %d is missing", store.ErrDamaged, at.Index)
		}
		entries = append(entries, Entry{Term: uint32(at.Term), Data: e.Data}.raft(at.Index))
		at = position{Index: at.Index - 1, Term: e.PrevTerm}
	}
	slices.Reverse(entries)

	voters := &pb.ConfState{}
	for s := range game.AllSeats(seats).All() {
		voters.Voters = append(voters.Voters, voterID(s))
	}
	log := raft.NewMemoryStorage()
	return log, errors.Join(
		log.ApplySnapshot(&pb.Snapshot{Metadata: &pb.SnapshotMetadata{Index: new(origin.Index), Term: new(origin.Term), ConfState: voters}}),
		log.Append(entries),
		log.SetHardState(&pb.HardState{Term: &v.Term, Vote: &v.Vote, Commit: &v.Commit}))
}

// stage moves a voter's new state into its log, and queues it for the next write.
func (d *disk) stage(v *voter, rd raft.Ready, tick int) error {
	if len(rd.Entries) == 0 && raft.IsEmptyHardState(rd.HardState) {
		return nil
	}
	if len(d.staged) == 0 {
		d.stagedAt = tick
	}
	err := v.log.Append(rd.Entries)
	termAt := func(index uint64) uint64 {
		term, termErr := v.log.Term(index)
		err = errors.Join(err, termErr)
		return term
	}
	for _, e := range rd.Entries {
		saved := savedEntry{At: position{Index: e.GetIndex(), Term: e.GetTerm()}, PrevTerm: termAt(e.GetIndex() - 1), Data: e.GetData()}
		switch before, known := d.entries[saved.At]; {
		case known && (before.PrevTerm != saved.PrevTerm || !bytes.Equal(before.Data, saved.Data)):
			return errTwoEntries
		case !known:
			d.add(saved)
			d.staged = append(d.staged, store.Put{Bucket: entryBucket, Key: saved.At.key(), Value: wire.Encode(saved)})
		}
	}
	hard := v.node.BasicStatus().HardState
	last, _ := v.log.LastIndex() // never fails in memory
	state := savedVoter{Term: hard.GetTerm(), Vote: hard.GetVote(), Commit: hard.GetCommit(), Last: position{Index: last, Term: termAt(last)}}
	d.staged = append(d.staged, store.Put{Bucket: voterBucket, Key: []byte{byte(v.seat)}, Value: wire.Encode(state)})
	return err
}

func (d *disk) stagedBefore(tick int) bool { return len(d.staged) > 0 && d.stagedAt <= tick }

func (d *disk) write() error {
	puts := d.staged
	d.staged = nil
	return d.store.Write(puts...)
}
