package match

import (
	"lupus/p2p/api"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/format1"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A log is the entries of a game that count, in the form that its format gives
// them. What devices say to each other about it is opaque to the match.
type log interface {
	Len() uint64
	Entry(i uint64) []byte
	// Term returns that of the last entry.
	Term() uint32
	// Commit takes what the device's own voters have to report.
	Commit(ordering.Report)

	// Head returns the end of the log, to tell others.
	Head() status.Head
	// Lacks reports whether a device with that head has anything to teach this one.
	Lacks(status.Head) bool

	// Request returns what to ask such a device.
	Request() []byte
	// Answer returns the reply to a request, or nil.
	Answer(request []byte) []byte
	// Unasked returns a reply that takes a device with that head to the end, or nil.
	Unasked(status.Head) []byte
	// Take takes a reply, and reports whether it was of any use.
	Take(reply []byte, asked bool) bool

	// Split returns what shows that the table has split, or nil.
	Split() *api.Split
	// Proof returns the same for other devices, and how many pieces it has.
	Proof() (proof []byte, pieces int)
	// HearProof takes another device's.
	HearProof([]byte)
}

// A replica is the device's copy of the log, and how much of it the machine has had.
// It is the only part of a match that knows of format 1.
type replica struct {
	log     log    // a certifiedLog, or a [format1.Log]
	applied uint64 // at most log.Len()
	loaded  bool   // the voters have delivered what they had on disk, or there are none
	fresh   bool   // the game began in this run, so that there was nothing on disk
}

// An evidence is what a device saves of its log beside the entries. The field names are stored.
type evidence struct {
	Equivocations []certlog.Equivocation `cbor:"Perjuries"`
	format1.Signatures
}

func newReplica(d *deal, saved evidence) replica {
	if format1.Is(d.charter) {
		l := format1.NewLog(d.charter, d.config.Signer, d.voter)
		l.Restore(saved.Signatures)
		return replica{log: l, loaded: !d.voter}
	}
	l := certifiedLog{certlog.New(d.voters)}
	l.HearEquivocations(saved.Equivocations)
	return replica{log: l, loaded: !d.voter}
}

func (r *replica) evidence() (e evidence) {
	switch l := r.log.(type) {
	case certifiedLog:
		e.Equivocations = l.Equivocations()
	case *format1.Log:
		e.Signatures = l.Signatures()
	}
	return e
}

func (r *replica) commit(report ordering.Report) {
	r.log.Commit(report)
	r.loaded = true
}

func (r *replica) hasUnapplied() bool { return r.applied < r.log.Len() }

// applyNext gives a machine the next entry, and returns it and how many of its bytes counted.
func (r *replica) applyNext(machine *protocol.Machine) (entry []byte, counted int) {
	entry = r.log.Entry(r.applied)
	r.applied++
	messages, _ := wire.Decode[[][]byte](entry) // junk from a modified leader is no messages
	for _, raw := range messages {
		counts := machine.Apply(raw)
		if counts {
			counted += len(raw)
		}
	}
	return entry, counted
}

// In format 1 no entry proves itself. Only the voters' signed heads confirm
// what was fetched, or show a split.

func (r *replica) needsEveryHead() bool {
	_, is := r.log.(*format1.Log)
	return is
}

func (r *replica) hearHead(h status.Head) {
	if l, is := r.log.(*format1.Log); is {
		l.HearHead(h)
	}
}

func (r *replica) dropUnconfirmed() {
	if l, is := r.log.(*format1.Log); is {
		l.DropUnconfirmed()
	}
}
