package p2p

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// This file holds each screen of a simulated evening against what is really so.

// hearsay returns how long a screen may go on saying what was true.
func (e *evening) hearsay() time.Duration { return 10*time.Second + 6*e.slowest }

// available reports whether one phone can hear another, at its table and in its game or lobby.
func (g *guest) available(q *phone) bool {
	if !g.linked(q) || g.room.now.Sub(g.cableTo(q).madeAt) < time.Second || g.node.session == nil || q.node.lobbyState() == nil || q.node.session.id != g.node.session.id {
		return false
	}
	mine, theirs := g.match(), q.match()
	if mine != nil && mine.State() == match.Playing {
		return theirs != nil && theirs.Name() == mine.Name() && theirs.State() == match.Playing
	}
	return theirs == nil || theirs.State() != match.Playing
}

func (e *evening) noteReach(g *guest) {
	for _, q := range e.phones {
		if q != g.phone && (!g.awake() || !g.available(q) || q.speed.stall > 0 || e.now.Before(q.effort.busyUntil.Add(-e.hearsay()/4))) {
			g.out[q] = e.now
		}
	}
}

// lately reports whether a device has been out of a guest's reach, so lately that the screen may say so.
func (e *evening) lately(g *guest, k protocol.Key) bool {
	i := slices.IndexFunc(e.phones, func(q *phone) bool { return protocol.Key(q.id) == k })
	return i < 0 || e.now.Sub(g.out[e.phones[i]]) < e.hearsay()
}

// check fails the test if a screen says what is not so, offers nothing, or keeps quiet about a wait.
func (e *evening) check(g *guest, t *api.Table) {
	if t.Wait.Reason != g.reason {
		g.reason, g.since = t.Wait.Reason, e.now
		if g.reason != "" {
			e.tally["screens that said "+string(g.reason)]++
		}
	}
	untroubled := min(e.now.Sub(g.since), e.now.Sub(e.troubledAt))
	switch g.reason {
	case api.Connecting, api.CatchingUp, api.NoKeeper, api.Slow:
		if untroubled > time.Minute+20*e.slowest && e.troubles == 0 && e.now.Sub(g.stepAt) > time.Minute {
			e.fail("%s has said %q for %v, and offers nothing", g.name, g.reason, untroubled)
		}
	case api.CutOff:
		if i := slices.IndexFunc(g.node.lobbyState().Participants(), func(k protocol.Key) bool { return k != g.node.key && !e.lately(g, k) }); i >= 0 {
			e.fail("%s says that it is cut off, and reaches member %d", g.name, i)
		}
	case api.Full:
		if state := g.node.lobbyState(); !state.Started() && state.FreeSeats() > 0 {
			e.fail("%s says that no seat is free", g.name)
		}
	case api.Unheard, api.Paused:
		if pausesOnReload := t.Game != nil && t.Game.OneDevice; !pausesOnReload {
			e.fail("%s says %q, which nothing here causes", g.name, g.reason)
		}
	}
	if t.Lobby != nil {
		e.checkLobby(g, t)
	} else {
		e.checkGame(g, t)
	}
	if t.Stranded == 0 && g.origin == nil && e.onlyRelay(g) {
		e.fail("%s is not told that browsers need it", g.name)
	}
}

// onlyRelay reports whether a guest has long reached some browser, and no installed device.
func (e *evening) onlyRelay(g *guest) bool {
	serves := false
	for _, q := range e.phones {
		if q != g.phone && q.origin == nil && q.app != nil && q.node.session != nil || q.origin == nil && g.cableTo(q) != nil {
			return false
		}
		serves = serves || q.origin != nil && !e.lately(g, protocol.Key(q.id))
	}
	return serves
}

func (e *evening) checkLobby(g *guest, t *api.Table) {
	g.stepAt = time.Time{}
	for i, m := range t.Lobby.Members {
		if k := g.node.lobbyState().Places[i].Member.Key; (m.Absent || !m.Reachable) && !e.lately(g, k) {
			e.fail("%s says that %s is absent", g.name, m.Name)
		}
	}
}

func (e *evening) checkGame(g *guest, t *api.Table) {
	shown, here, machine := t.Game, t.Game.Presence, g.match().Machine()
	if number := machine.Step().Number; number != g.step || g.stepAt.IsZero() {
		g.step, g.stepAt = number, e.now
	}
	for seat := range (here.Unreachable | here.Missing).All() {
		if k := machine.Holder(seat); k != g.node.key && !e.lately(g, k) && !e.stateless(k) {
			e.fail("%s says that seat %d is unreachable", g.name, seat)
		}
	}
	for seat := range here.Left.All() {
		if !e.left[machine.Holder(seat)] {
			e.fail("%s says that seat %d has left", g.name, seat)
		}
	}
	if here.MustWake > 0 {
		e.checkTooFew(g, shown)
	}
	stood := min(e.now.Sub(g.stepAt), e.now.Sub(g.since))
	if g.reason == "" && shown.Result == nil && stood > shown.Clock.Length+45*time.Second+e.hearsay() && e.troubles == 0 && e.now.Sub(e.troubledAt) > stood {
		e.fail("%s has stood still for %v, and says nothing", g.name, stood)
	}
}

// stateless reports whether a device follows its game without the seat that it had in it.
func (e *evening) stateless(k protocol.Key) bool {
	return slices.ContainsFunc(e.phones, func(q *phone) bool { return protocol.Key(q.id) == k && q.match() != nil && !q.match().Seated() })
}

func (e *evening) checkTooFew(g *guest, shown *api.Game) {
	charter, awake := g.match().Machine().Charter(), 0
	for seat := range charter.Voters().All() {
		if k := charter.Members[seat].Key; (k == g.node.key || !e.lately(g, k)) && !e.stateless(k) {
			awake++
		}
	}
	if awake+shown.Presence.MustWake > shown.Quorum {
		e.fail("%s says that %d more must wake, with %d of %d awake", g.name, shown.Presence.MustWake, awake, shown.Quorum)
	}
	waited := min(e.now.Sub(g.since), e.now.Sub(e.troubledAt))
	if shown.View.Seat != game.NoSeat && e.troubles == 0 && waited > match.GiveUpAfter+e.hearsay() && !shown.Presence.CanGiveUp {
		e.fail("%s cannot give up after %v", g.name, waited)
	}
}
