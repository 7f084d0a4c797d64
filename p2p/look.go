package p2p

import (
	"bytes"
	"slices"

	"lupus/game"
	"lupus/protocol"
)

// look returns what a front end should show now.
func (n *node) look() Snapshot {
	s := Snapshot{Online: len(n.addrs) > 0, Nearby: n.nearby(), Trouble: n.trouble}
	t := n.table
	if t == nil || t.sheet == nil || n.halted {
		return s
	}
	s.Table = &Table{ID: t.ID, Practice: t.Practice, Watching: t.Visitor.Watch}
	s.Table.Speaks, s.Table.Speaker = t.lookAtSound()
	if !t.Practice {
		s.Table.Code = codeOf(n.addrs)
	}
	if t.inLobby() || t.match == nil {
		s.Table.Lobby = t.look()
	} else {
		s.Table.Game = t.match.look()
	}
	return s
}

func (t *table) look() *Lobby {
	s := t.sheet
	l := &Lobby{
		Me: s.placeOf(t.key), Keeper: s.placeOf(s.Keeper), Settings: s.Settings,
		Rules: s.charter.Rules(), Problem: s.problem, Offer: s.offer, Redeals: s.Redeals,
		Rehearsal: int(t.rehearsal()),
	}
	names := s.names
	for i, p := range s.Places {
		k := p.Member.Key
		member := Member{
			Name: names[i], Bot: p.Member.Bot, Reachable: t.present(k),
			Accepted: p.Signature != nil || k == t.key && t.accepted != nil && t.accepted.offer == s.offer,
		}
		if p.Filler {
			member.Holder = names[s.placeOf(k)]
		}
		l.Members = append(l.Members, member)
	}
	if t.redeals() > 0 {
		names := t.match.sheet.names
		for _, f := range t.match.machine.Faults() {
			l.Misdeal = append(l.Misdeal, Blame{names[f.Seat], f.Offence})
		}
	}
	return l
}

func (m *match) look() *Game {
	charter, step := m.machine.Charter(), m.machine.Step()
	g := &Game{
		Number: int(m.sheet.Game), ID: m.machine.GameID(), Names: m.sheet.names, Bots: m.bots(),
		Pace: m.pace(), Redeals: charter.Redeals, Quorum: charter.Quorum(),
		View: m.machine.View(), Step: step.Began, Shuffled: step.Shuffled, Choice: game.NoSeat,
		PausedBy: step.PausedBy, Hurrying: step.Hurrying, Abandoning: step.Abandoning,
		Presence: m.presence(step), Faults: m.machine.Faults(), Split: m.lookAtSplit(), Result: m.result(),
	}
	if m.machine.Outcome() == protocol.Misdealt {
		g.View.Phase = game.Dealing // until the keeper opens the next lobby
	}
	if !step.Phase.AtNight() && !step.Kind.Joint() {
		g.Waiting = step.Waiting
	}
	if c := &m.clock; c.shown && c.step == step.Began {
		g.Clock = c.shownClock(c.length, c.left)
	}
	if me := m.me(); me != nil && m.machine.Outcome() != protocol.Misdealt {
		g.View, g.SatOut = me.View(), me.SatOut()
		g.Choice, g.Moved = me.Choice()
		g.TooLate = m.tooLate(&g.View.Board)
	}
	for _, a := range m.applications() {
		r := a.Request
		g.Requests = append(g.Requests, SeatRequest{Seat: r.Seat, Name: a.Name, ID: r.ID(), Approvals: m.machine.Approvals(r), Mine: r.Key == m.t.key})
	}
	return g
}

func (m *match) presence(step protocol.Step) Presence {
	if !m.playing() {
		return Presence{CatchingUp: m.replaying()}
	}
	c, quorum := &m.clock, m.sheet.charter.Quorum()
	p := Presence{
		Unreachable: m.seats() &^ m.roll.reachable, Away: step.Away, Missing: c.missing,
		Spare:      (m.roll.voting &^ m.sheet.charter.SeatsOf(m.t.key)).Len() - quorum,
		CatchingUp: m.replaying() || m.behind() && c.idle >= driftsAfter,
	}
	if m.stalled() && m.t.now().Sub(m.since) >= driftsAfter {
		p.MustWake = max(quorum-m.roll.voting.Len(), 0)
	}
	if c.missing != 0 && c.waited < driftsAfter && !c.paused {
		p.Missing = 0 // a link that is being made or remade is not worth a screen
	}
	if p.Missing != 0 {
		p.Patience, p.GoingOn = c.shownClock(m.patience(), m.patience()-c.waited), step.TimeUps
	}
	return p
}

func (m *match) lookAtSplit() *Split {
	if !m.split() {
		return nil
	}
	var hashes []protocol.Hash
	for _, p := range m.log.Split() {
		hashes = append(hashes, p.Hash)
	}
	slices.SortFunc(hashes, func(a, b protocol.Hash) int { return bytes.Compare(a[:], b[:]) })
	s := &Split{Index: m.log.Split()[0].Index}
	for i, h := range slices.Compact(hashes)[:len(s.Sides)] {
		s.Sides[i] = Side{h, m.log.Signers(h)}
	}
	return s
}

func (m *match) result() *Result {
	e := &m.ending
	if !m.machine.Outcome().Ended() || m.split() {
		return nil
	}
	return &Result{Outcome: m.machine.Outcome(), Head: m.machine.Head(), Report: e.report, Record: e.record, Settled: e.settled}
}
