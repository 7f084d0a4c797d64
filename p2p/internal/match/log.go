package match

import (
	"crypto/ed25519"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/chain"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A log is the entries of a game that count, in the form that its format gives
// them. What devices say to each other about it is opaque to the match.
type log interface {
	Len() uint64
	Entry(i uint64) []byte

	// Head returns the end of the log, to tell others.
	Head() status.Head
	// Hear takes another device's head.
	Hear(status.Head)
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
	// Doubt forgets whatever has been taken on trust, and is not yet confirmed.
	Doubt()

	// Split returns what shows that the table has split, or nil.
	Split() *api.Split
	// Proof returns the same for other devices, and how many pieces it has.
	Proof() (proof []byte, pieces int)
	// HearProof takes another device's.
	HearProof([]byte)

	save(*savedEnding)
	load(savedEnding)
}

// IsCertified reports whether a game's log is a [certlog.Ledger]. In format 1 it is a [chain.Chain].
func IsCertified(c *protocol.Charter) bool { return c.Format > 1 }

func newLog(c *protocol.Charter, signer ed25519.PrivateKey, voter bool) log {
	if IsCertified(c) {
		return certifiedLog{certlog.New(certlog.NewVoters(c))}
	}
	return trustedLog{chain.New(c, signer), voter}
}

// Ordered is what the device's own voters have to report.
type Ordered struct {
	Leader game.Seat // or NoSeat
	Term   uint32

	Committed, Seen []certlog.Line
	Mandates        []*certlog.LeaderCert

	Trusted [][]byte // the entries committed in a game of format 1
}

// Order takes a report of the device's own voters.
func (m *Match) Order(o Ordered) {
	switch l := m.log.(type) {
	case certifiedLog:
		l.Observe(o.Seen, o.Mandates)
		l.Commit(o.Committed)
	case trustedLog:
		for _, e := range o.Trusted {
			l.Commit(e)
		}
	}
	if is := (reign{o.Leader, o.Term}); is != m.reign {
		m.reign, m.gate = is, gate{}
	}
	m.loaded = true
}

// A reign is a leader's time in office, as the device's own voters know it.
type reign struct {
	leader game.Seat
	term   uint32
}
