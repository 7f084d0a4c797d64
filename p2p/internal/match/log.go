package match

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/status"
)

// A log is the entries of a game that count, in the form that its format gives
// them. What devices say to each other about it is opaque to the match.
type log interface {
	Len() uint64
	Entry(i uint64) []byte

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
	// Commit takes what the device's own voters have to report.
	Commit(ordering.Report)
}

// Order takes a report of the device's own voters.
func (m *Match) Order(r ordering.Report) {
	m.log.Commit(r)
	if is := (reign{r.Leader, r.Term}); is != m.reign {
		m.reign, m.gate = is, gate{}
	}
	m.loaded = true
	m.followLog()
}

// A reign is a leader's time in office, as the device's own voters know it.
type reign struct {
	leader game.Seat
	term   uint32
}
