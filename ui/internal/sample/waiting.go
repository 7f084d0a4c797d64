package sample

import (
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/protocol"
)

// WaitOf returns what a device that reaches someone would say of a game.
func WaitOf(g *p2p.Game) p2p.Wait {
	switch {
	case g.Presence.CatchingUp:
		return p2p.Wait{Reason: p2p.CatchingUp}
	case g.Presence.MustWake > 0:
		return p2p.Wait{Reason: p2p.TooFew}
	case g.PausedBy != game.NoSeat:
		return p2p.Wait{Reason: p2p.Paused}
	case g.Presence.Missing != 0:
		return p2p.Wait{Reason: p2p.Missing}
	}
	return p2p.Wait{}
}

// Waiting returns a table that waits for a reason: one in a lobby, one in a game, or both.
func (c Cast) Waiting(why p2p.Reason) (all []p2p.Snapshot) {
	wait := p2p.Wait{Reason: why}
	alone := func(g *p2p.Game) {
		Stalled(g)
		g.Presence.MustWake, g.Presence.Unreachable = g.Quorum-1, g.Voices.Without(0)
	}
	unseated := func(l *p2p.Lobby) { l.Me = -1 }
	switch why {
	case p2p.Connecting:
		all = append(all, c.Lobby(), c.At(game.Seer, Dealing, alone))
	case p2p.CutOff:
		all = append(all, c.Lobby(), c.At(game.Seer, MyTurn, alone))
	case p2p.CatchingUp:
		all = append(all, c.At(game.Seer, Dealing, alone, func(g *p2p.Game) { g.Presence.CatchingUp = true }))
	case p2p.TooFew:
		all = append(all, c.At(game.Seer, MyTurn, Stalled, Deserted))
	case p2p.Paused:
		all = append(all, c.At(game.Seer, MyTurn, Paused))
	case p2p.Missing:
		all = append(all, c.At(game.Seer, MyTurn, Missing))
	case p2p.Slow:
		all = append(all, c.At(game.Seer, MyTurn))
	case p2p.NoKeeper:
		all = append(all, c.Lobby(func(l *p2p.Lobby) { l.Keeper = 4 }))
	case p2p.Unheard, p2p.Full:
		all = append(all, c.Lobby(unseated))
	case p2p.Absent:
		wait.Members = []int{4}
		all = append(all, c.Lobby(func(l *p2p.Lobby) { l.Keeper, l.Members[4].Absent = 1, true }))
	case p2p.BotsWait:
		wait.Members = []int{len(c) - 2, len(c) - 1}
		all = append(all, c.Lobby(Unattended(2), func(l *p2p.Lobby) { l.BotsWant = len(c) + 1 }))
	}
	for _, s := range all {
		s.Table.Wait = wait
	}
	return all
}

// Deserted follows [Stalled]: a minute has passed, and two of the unreachable have said why.
func Deserted(g *p2p.Game) {
	p := &g.Presence
	p.Left, p.GaveUp, p.CanGiveUp, p.GiveUpIn = game.SeatsOf(1), game.SeatsOf(2), true, p2p.Clock{Length: time.Minute}
}

// GivenUp returns the lobby after the player has given up a game.
func (c Cast) GivenUp() p2p.Snapshot {
	s := c.Lobby(func(l *p2p.Lobby) { l.Redeals = 1 })
	s.Table.GivenUp = &p2p.GivenUp{Number: 1, Names: c, Unreachable: game.SeatsOf(1, 4)}
	return s
}

// Elsewhere has the device that served a browser's page be at another table.
func Elsewhere(s p2p.Snapshot, scanned bool) p2p.Snapshot {
	s.Elsewhere = &p2p.Listing{ID: p2p.TableID{5}, Version: protocol.Version, Capacity: game.MaxPlayers, Scanned: scanned}
	return s
}

// Hosted has the device watch a lobby, with no seat in it.
func Hosted(s p2p.Snapshot) p2p.Snapshot {
	s.Table.Lobby.Me = -1
	return Watching(s)
}
