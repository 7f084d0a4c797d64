package p2p

import (
	"crypto/ed25519"

	"lupus/p2p/internal/errand"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// An orderer runs the device's Raft voters for its node. Events only change its
// state; after a batch of them, flush saves it and sends what follows.
type orderer struct {
	links  lan.Links
	report func(func(*node)) // queues work for the node

	match  *match.Match // only to name the receiver of reports
	voters voters       // nil between games
	last   *match.Ordered
}

// voters are a device's part in ordering one game's log.
type voters interface {
	Tick()
	Propose(entry []byte)
	Impatient(term uint32)
	receive(from protocol.Key, data []byte)
	flush() (match.Ordered, []errand.Letter, error)
}

// A seating is what voters start from.
type seating struct {
	start  *lobby.Sheet
	signer ed25519.PrivateKey
	store  store.Store
}

func (o *orderer) start(m *match.Match, s seating) {
	open := openTrustingVoters
	if match.IsCertified(&s.start.Charter) {
		open = openVoter
	}
	v, err := open(s)
	if *o = (orderer{links: o.links, report: o.report, match: m, voters: v}); err != nil {
		o.fail(err)
	}
	o.tick()
}

func (o *orderer) stop() { o.voters = nil }

func (o *orderer) fail(err error) {
	o.stop()
	o.report(func(n *node) { n.halt(err) })
}

func (o *orderer) tick() {
	if o.voters != nil {
		o.voters.Tick()
	}
}

// ask passes on what the match wants: entries if it leads, and another leader if it is impatient.
func (o *orderer) ask(entries [][]byte, impatient uint32) {
	if o.voters == nil {
		return
	}
	o.voters.Impatient(impatient)
	for _, e := range entries {
		o.voters.Propose(e)
	}
}

// receive takes a frame for the voters.
func (o *orderer) receive(from lan.ID, data []byte) {
	if o.voters != nil {
		o.voters.receive(protocol.Key(from), data)
	}
}

func (o *orderer) flush() {
	if o.voters == nil {
		return
	}
	news, letters, err := o.voters.flush()
	if err != nil {
		o.fail(err)
		return
	}
	// Report before sending, so that the node hears of an entry before it can
	// hear any peer's answer to it.
	changed := o.last == nil || news.Leader != o.last.Leader || news.Term != o.last.Term
	if m := o.match; changed || len(news.Committed)+len(news.Seen)+len(news.Mandates)+len(news.Trusted) > 0 {
		o.last = &news
		o.report(func(*node) { m.Order(news) })
	}
	for _, l := range letters {
		o.links.Send(lan.ID(l.To), l.Frame)
	}
}
