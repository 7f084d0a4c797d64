package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// How long a device waits after the ending.
const (
	RevealAfter = presence.Silence // for every device in reach to have it too
	AuditAfter  = 15 * time.Second // then for missing reveals
	pushAfter   = time.Second / 2  // for the leader to bring the ending to the others
	settleAfter = 30 * time.Second // for peers to hold the same reveals
)

// An ending is what follows a game's last message. Reveals travel outside the
// log, because the quorum is about to go home.
type ending struct {
	at      time.Time
	telling effect.Throttle

	revealed   bool // the device has given up its secrets, in this run or an earlier one
	revealedAt time.Time

	saved   [][]byte // reveals from before a restart
	early   [][]byte // reveals that came before the ending did
	reveals *protocol.Reveals
	own     [][]byte
	digest  protocol.Hash // of the reveals held
	changed bool          // since they were saved
	savedAt time.Time
	audited protocol.Hash // the digest that the report is for
	report  *protocol.Report
	record  []byte
	settled bool

	sharing    effect.Throttle
	introduced map[protocol.Key]bool // have been sent this device's own reveals

	splitSaved int
	showing    effect.Throttle
}

// enough stands for any set of reveals from which none is missing. In format 2 there are many.
var enough = protocol.Digest("enough reveals")

// maxReveals allows for every seat having moved twice.
const maxReveals = 3 * game.MaxPlayers

func (e *ending) all() [][]byte {
	if e.reveals == nil {
		return nil
	}
	return e.reveals.All()
}

// judge brings the report and the record up to the reveals held.
func (e *ending) judge() {
	if e.report == nil || e.audited != e.digest {
		e.audited, e.report, e.record = e.digest, e.reveals.Audit(), e.reveals.Record()
	}
}

func (m *Match) addReveals(reveals [][]byte) {
	e := &m.ending
	switch {
	case len(reveals) == 0 || len(reveals) > maxReveals || e.digest == enough:
		return
	case e.reveals == nil:
		e.early = reveals
		return
	}
	added := false
	for _, raw := range reveals {
		added = e.reveals.Add(raw) || added
	}
	switch {
	case e.reveals.Missing() == 0:
		e.changed, e.digest = true, enough
	case added:
		e.changed, e.digest = true, protocol.Digest("reveals", e.all()...)
	}
}

// finish does what is due once the game has stopped. After a split nobody reveals.
func (m *Match) finish() {
	m.showSplit()
	if m.split() || !m.machine.Outcome().Ended() {
		return
	}
	e := &m.ending
	if e.reveals == nil {
		e.at, e.reveals, e.introduced = m.now(), protocol.NewReveals(m.machine), map[protocol.Key]bool{}
		m.addReveals(e.saved)
		m.addReveals(e.early)
	}
	if allHaveIt := m.tellEnding(); e.revealedAt.IsZero() && (e.revealed || allHaveIt || m.now().Sub(e.at) >= RevealAfter+roundTrip*m.roll.lag) {
		m.reveal()
	}
	if e.revealed {
		m.shareReveals()
		m.audit()
	}
}

// showSplit saves and passes on any proof of one, even if it has come too late to stop this device.
func (m *Match) showSplit() {
	proof, pieces := m.log.Proof()
	if m.ending.splitSaved != pieces {
		m.ending.splitSaved = pieces
		m.saveEnding()
	}
	for _, p := range m.company.Peers {
		if s := m.standingOf(p.Key); s != nil && pieces > 0 && s.Split != pieces && m.ending.showing.Pass(p.Key, m.now(), effect.Again) {
			m.effects.Send(p.Key, frame.NewIn(m.name, frame.Split, proof))
		}
	}
}

// tellEnding sends the proof of the ending to the members that lack it, and reports
// whether none does. The k who signed it may be half of the table and a cheat, who
// would read the cards of the other half while those play on.
func (m *Match) tellEnding() (allHaveIt bool) {
	e := &m.ending
	allHaveIt = true
	for _, k := range m.Devices(nil) {
		s := m.standingOf(k)
		switch since := m.company.Missing[k]; {
		case s == nil:
			// One that was there a moment ago may only be making a new link.
			allHaveIt = allHaveIt && (since.IsZero() || m.now().Sub(since) >= effect.Again)
		case s.Reveals == nil || m.log.Lacks(s.Head):
			allHaveIt = false
			if m.now().Sub(e.at) >= pushAfter+2*m.roll.lag && e.telling.Pass(k, m.now(), m.company.Again(k)) {
				if reply := m.log.Unasked(s.Head); reply != nil {
					m.effects.Send(k, frame.NewIn(m.name, frame.Excerpt, Excerpt{Log: reply}))
				}
			}
		}
	}
	return allHaveIt
}

func (m *Match) reveal() {
	e := &m.ending
	e.revealed, e.revealedAt, e.changed = true, m.now(), true
	for _, p := range m.players {
		if raw := p.Reveal(); raw != nil {
			e.own = append(e.own, raw)
		}
	}
	m.addReveals(e.own)
}

// shareReveals sends a device that has reached the ending its own reveals first,
// as everyone does, and then all it holds for as long as the two sets differ.
func (m *Match) shareReveals() {
	e, now := &m.ending, m.now()
	for _, p := range m.company.Peers {
		s := m.standingOf(p.Key)
		if s == nil || s.Reveals == nil || *s.Reveals == e.digest || *s.Reveals == enough || !e.sharing.Pass(p.Key, now, m.company.Again(p.Key)) {
			continue
		}
		reveals := e.all()
		if !e.introduced[p.Key] && now.Sub(e.revealedAt) < m.company.Again(p.Key) {
			reveals, e.introduced[p.Key] = e.own, true
		}
		m.effects.Send(p.Key, frame.NewIn(m.name, frame.Reveals, reveals))
	}
}

func (m *Match) audit() {
	e, now := &m.ending, m.now()
	complete, waited := e.reveals.Missing() == 0, now.Sub(e.revealedAt)-roundTrip*m.roll.lag
	if e.changed && (complete || now.Sub(e.savedAt) >= effect.Again) {
		m.saveEnding()
	}
	if complete || waited >= AuditAfter {
		e.judge()
	}
	lagging := slices.ContainsFunc(m.company.Peers, func(p presence.Peer) bool {
		s := m.standingOf(p.Key)
		return s != nil && (s.Reveals == nil || *s.Reveals != e.digest)
	})
	e.settled = e.report != nil && (e.settled || !lagging || waited >= settleAfter)
}
