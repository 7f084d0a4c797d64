package p2p

import (
	"crypto/ed25519"
	"time"

	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/format1"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// An orderer runs the device's voters for its node. Events only change its
// state; after a batch of them, flush saves it and sends what follows.
type orderer struct {
	links  lan.Links
	report func(func(*node)) // queues work for the node

	match  *match.Match     // belongs to the node's goroutine; here it only names the receiver of reports
	voters voters           // nil between games
	last   *ordering.Report // nil until the first

	lag      time.Duration // of this device, as the last request gave it
	tickedAt time.Time
}

// voters are a device's part in ordering one game's log.
type voters interface {
	// Tick advances the clock: by more than one tick after a stall.
	Tick(ticks int)
	// Ask takes what the match wants.
	Ask(ordering.Request)
	// Receive takes another device's frame.
	Receive(from protocol.Key, data []byte)
	// Flush saves the state, and returns what follows from it.
	Flush() (ordering.Report, []effect.Outgoing, error)
}

// A seating is what voters start from.
type seating struct {
	start  *lobby.State // that started the game
	signer ed25519.PrivateKey
	store  store.Store
}

func (s seating) open() (voters, error) {
	if charter := &s.start.Charter; format1.Is(charter) {
		return format1.OpenVoters(charter, protocol.KeyOf(s.signer), s.start.Keeper, s.store)
	}
	return openVoter(s)
}

// start runs the voters of a match, in place of any others.
func (o *orderer) start(m *match.Match, s seating) {
	v, err := s.open()
	*o = orderer{links: o.links, report: o.report, match: m, voters: v}
	if err != nil {
		o.fail(err)
		return
	}
	v.Tick(1)
}

func (o *orderer) stop() { o.voters = nil }

func (o *orderer) fail(err error) {
	o.stop()
	o.report(func(n *node) { n.halt(err) })
}

// tick advances the voters' clock. A stall counts as far as it is usual for this device, so
// that a slow leader sends its heartbeats on time. Sleep does not, or it would wake to an election.
func (o *orderer) tick(now time.Time) {
	stalled := min(now.Sub(o.tickedAt)-ordering.Tick, o.lag)
	o.tickedAt = now
	if o.voters != nil {
		o.voters.Tick(1 + int(max(stalled, 0)/ordering.Tick))
	}
}

// ask passes on what the match wants: entries if it leads, and another leader if it is impatient.
func (o *orderer) ask(r ordering.Request) {
	if o.voters != nil {
		o.lag = r.Lag
		o.voters.Ask(r)
	}
}

// receive takes a frame for the voters.
func (o *orderer) receive(from lan.ID, data []byte) {
	if o.voters != nil {
		o.voters.Receive(protocol.Key(from), data)
	}
}

func (o *orderer) flush() {
	if o.voters == nil {
		return
	}
	report, outgoing, err := o.voters.Flush()
	if err != nil {
		o.fail(err)
		return
	}
	// Report before sending, so that the node hears of an entry before it can
	// hear any peer's answer to it.
	if report.HasNews(o.last) {
		m := o.match
		o.last = &report
		o.report(func(*node) { m.Order(report) })
	}
	send(o.links, outgoing)
}
