package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/errand"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// How long a device waits after the ending.
const (
	AuditAfter  = 15 * time.Second // for missing reveals
	settleAfter = 30 * time.Second // for peers to hold the same reveals
)

// An ending is what follows a game's last message. Reveals travel outside the
// log, because the quorum is about to go home.
type ending struct {
	at      time.Time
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

	sharing    errand.Throttle
	introduced map[protocol.Key]bool // have been sent this device's own reveals

	splitSaved int
	showing    errand.Throttle
}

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
	if len(reveals) == 0 || len(reveals) > maxReveals {
		return
	}
	if e.reveals == nil {
		e.early = reveals
		return
	}
	added := false
	for _, raw := range reveals {
		added = e.reveals.Add(raw) || added
	}
	if added {
		e.changed, e.digest = true, protocol.Digest("reveals", e.all()...)
	}
}

// finish does what is due once the game has stopped. After a split nobody reveals.
func (m *Match) finish() {
	switch {
	case m.split():
		m.showSplit()
	case m.machine.Outcome().Ended():
		m.reveal()
		m.shareReveals()
		m.audit()
	}
}

func (m *Match) showSplit() {
	proof, now := m.log.Split(), m.now()
	if m.ending.splitSaved != len(proof) {
		m.saveEnding()
	}
	for _, p := range m.company.Peers {
		if s := m.standingOf(p.Key); s != nil && s.Split != len(proof) && m.ending.showing.Pass(p.Key, now, errand.Again) {
			m.errands.Send(p.Key, frame.NewIn(m.name, frame.Split, proof))
		}
	}
}

func (m *Match) reveal() {
	e := &m.ending
	if e.reveals != nil {
		return
	}
	e.at, e.reveals, e.introduced = m.now(), protocol.NewReveals(m.machine), map[protocol.Key]bool{}
	for _, p := range m.players {
		if raw := p.Reveal(); raw != nil {
			e.own = append(e.own, raw)
		}
	}
	m.addReveals(e.own)
	m.addReveals(e.early)
}

// shareReveals sends a device that has reached the ending its own reveals first,
// as everyone does, and then all it holds for as long as the two sets differ.
func (m *Match) shareReveals() {
	e, now := &m.ending, m.now()
	for _, p := range m.company.Peers {
		s := m.standingOf(p.Key)
		if s == nil || s.Reveals == nil || *s.Reveals == e.digest || !e.sharing.Pass(p.Key, now, errand.Again) {
			continue
		}
		reveals := e.all()
		if !e.introduced[p.Key] && now.Sub(e.at) < errand.Again {
			reveals, e.introduced[p.Key] = e.own, true
		}
		m.errands.Send(p.Key, frame.NewIn(m.name, frame.Reveals, reveals))
	}
}

func (m *Match) audit() {
	e, now := &m.ending, m.now()
	complete, waited := e.reveals.Missing() == 0, now.Sub(e.at)
	if e.changed && (complete || now.Sub(e.savedAt) >= errand.Again) {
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
