package p2p

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/protocol"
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

	splitSaved int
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

func (m *match) loadEnding() error {
	saved, err := get[savedEnding](m.t.store, gameBucket, endingKey)
	if saved != nil {
		m.ending.early = saved.Reveals
		for _, p := range saved.Pairs {
			m.log.Hear(p)
		}
		m.log.HearSplit(saved.Split)
	}
	return err
}

func (m *match) saveEnding() bool {
	e := &m.ending
	e.changed, e.savedAt, e.splitSaved = false, m.t.now(), len(m.log.Split())
	saved := savedEnding{Reveals: e.all(), Pairs: m.log.Pairs()}
	if m.split() {
		saved.Split = m.log.Split()
	}
	return m.t.save(put(gameBucket, endingKey, saved), m.t.stayPut())
}

func (m *match) addReveals(reveals [][]byte) {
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
func (m *match) finish() {
	switch {
	case m.split():
		m.showSplit()
	case m.machine.Outcome().Ended():
		m.reveal()
		m.shareReveals()
		m.audit()
	}
}

func (m *match) showSplit() {
	proof, now := m.log.Split(), m.t.now()
	if m.ending.splitSaved != len(proof) && m.saveEnding() {
		m.t.order((*orderer).stop)
	}
	for _, p := range m.t.company() {
		if s := m.standingOf(p.key); s != nil && s.Split != len(proof) && !now.Before(p.splitDue) {
			p.splitDue = now.Add(repeatEvery)
			m.t.send(p, gameFrame(splitFrame, m.name, proof))
		}
	}
}

func (m *match) reveal() {
	e := &m.ending
	if e.reveals != nil {
		return
	}
	e.at, e.reveals = m.t.now(), protocol.NewReveals(m.machine)
	for _, p := range m.players {
		if raw := p.Reveal(); raw != nil {
			e.own = append(e.own, raw)
		}
	}
	m.addReveals(e.own)
	m.addReveals(e.early)
	for _, p := range m.t.peers {
		p.revealsDue = time.Time{}
	}
}

// shareReveals sends a device that has reached the ending its own reveals first,
// as everyone does, and then all it holds for as long as the two sets differ.
func (m *match) shareReveals() {
	e, now := &m.ending, m.t.now()
	for _, p := range m.t.company() {
		s := m.standingOf(p.key)
		if s == nil || s.Reveals == nil || *s.Reveals == e.digest || now.Before(p.revealsDue) {
			continue
		}
		reveals := e.all()
		if p.revealsDue.IsZero() && now.Sub(e.at) < repeatEvery {
			reveals = e.own
		}
		p.revealsDue = now.Add(repeatEvery)
		m.t.send(p, gameFrame(revealFrame, m.name, reveals))
	}
}

func (m *match) audit() {
	e, now := &m.ending, m.t.now()
	complete, waited := e.reveals.Missing() == 0, now.Sub(e.at)
	if e.changed && (complete || now.Sub(e.savedAt) >= repeatEvery) && !m.saveEnding() {
		return
	}
	if complete || waited >= auditAfter {
		e.judge()
	}
	lagging := slices.ContainsFunc(m.t.company(), func(p *peer) bool {
		s := m.standingOf(p.key)
		return s != nil && (s.Reveals == nil || *s.Reveals != e.digest)
	})
	e.settled = e.report != nil && (e.settled || !lagging || waited >= settleAfter)
}
