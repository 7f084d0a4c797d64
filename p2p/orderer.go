package p2p

import (
	"crypto/ed25519"
	"time"

	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/raftlog"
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

	patience patience
	tickedAt time.Time
}

// A patience is what a match thinks of its leader and its table's speed.
type patience struct {
	impatient uint32        // the term whose leader is not doing its work, or zero
	slack     time.Duration // as in [match.Match.Slack]
	lag       time.Duration // of this device
}

// voters are a device's part in ordering one game's log.
type voters interface {
	tick(ticks int)
	SetSlack(slack time.Duration)
	Propose(entry []byte)
	SetCensored(term uint32)
	receive(from protocol.Key, data []byte)
	flush() (match.Ordered, []effect.Outgoing, error)
}

// A seating is what voters start from.
type seating struct {
	start  *lobby.State
	signer ed25519.PrivateKey
	store  store.Store
}

func (o *orderer) start(m *match.Match, s seating) {
	open := openTrustingVoters
	if match.IsCertified(&s.start.Charter) {
		open = openVoter
	}
	v, err := open(s)
	*o = orderer{links: o.links, report: o.report, match: m, voters: v}
	if err != nil {
		o.fail(err)
		return
	}
	v.tick(1)
}

func (o *orderer) stop() { o.voters = nil }

func (o *orderer) fail(err error) {
	o.stop()
	o.report(func(n *node) { n.halt(err) })
}

// tick advances the voters' clock. A stall counts as far as it is usual for this device,
// so that a slow leader beats on time. Sleep does not, or it would wake to an election.
func (o *orderer) tick(now time.Time) {
	stalled := min(now.Sub(o.tickedAt)-raftlog.Tick, o.patience.lag)
	o.tickedAt = now
	if o.voters != nil {
		o.voters.tick(1 + int(max(stalled, 0)/raftlog.Tick))
	}
}

// ask passes on what the match wants: entries if it leads, and another leader if it is impatient.
func (o *orderer) ask(entries [][]byte, p patience) {
	if o.voters == nil {
		return
	}
	o.patience = p
	o.voters.SetCensored(p.impatient)
	o.voters.SetSlack(p.slack)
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
