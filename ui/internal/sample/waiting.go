package sample

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// WaitOf returns what a device that reaches someone would say of a game.
func WaitOf(g *api.Game) api.Wait {
	switch {
	case g.Presence.CatchingUp:
		return api.Wait{Reason: api.CatchingUp}
	case g.Presence.MustWake > 0:
		return api.Wait{Reason: api.TooFew}
	case g.PausedBy != game.NoSeat:
		return api.Wait{Reason: api.Paused}
	case g.Presence.Missing != 0:
		return api.Wait{Reason: api.Missing}
	}
	return api.Wait{}
}

// Waiting returns a table that waits for a reason: one in a lobby, one in a game, or both.
func (c Cast) Waiting(why api.Reason) (all []api.Snapshot) {
	wait := api.Wait{Reason: why}
	alone := func(g *api.Game) {
		Stalled(g)
		g.Presence.MustWake = g.Quorum - 1
		g.Presence.Unreachable = g.Voters.Without(0)
	}
	unseated := func(l *api.Lobby) { l.Me = -1 }
	switch why {
	case api.Connecting:
		all = append(all, c.Lobby(), c.At(game.Seer, Dealing, alone))
	case api.CutOff:
		all = append(all, c.Lobby(), c.At(game.Seer, MyTurn, alone))
	case api.CatchingUp:
		all = append(all, c.At(game.Seer, Dealing, alone, func(g *api.Game) { g.Presence.CatchingUp = true }))
	case api.TooFew:
		all = append(all, c.At(game.Seer, MyTurn, Stalled, Deserted))
	case api.Paused:
		all = append(all, c.At(game.Seer, MyTurn, Paused))
	case api.Missing:
		all = append(all, c.At(game.Seer, MyTurn, Missing))
	case api.Slow:
		all = append(all, c.At(game.Seer, MyTurn))
	case api.NoKeeper:
		all = append(all, c.Lobby(func(l *api.Lobby) { l.Keeper = 4 }))
	case api.Unheard, api.Full:
		all = append(all, c.Lobby(unseated))
	case api.Absent:
		wait.Members = []int{4}
		all = append(all, c.Lobby(func(l *api.Lobby) {
			l.Keeper = 1
			l.Members[4].Absent = true
		}))
	case api.BotsWait:
		wait.Members = []int{len(c) - 2, len(c) - 1}
		all = append(all, c.Lobby(Unattended(2), func(l *api.Lobby) { l.BotsWant = len(c) + 1 }))
	}
	for _, s := range all {
		s.Table.Wait = wait
	}
	return all
}

// Deserted follows [Stalled]: a minute has passed, and two of the unreachable have said why.
func Deserted(g *api.Game) {
	p := &g.Presence
	p.Left = game.SeatsOf(1)
	p.GaveUp = game.SeatsOf(2)
	p.CanGiveUp = true
	p.GiveUpIn = api.Clock{Length: time.Minute}
}

// GivenUp returns the lobby after the player has given up a game.
func (c Cast) GivenUp() api.Snapshot {
	s := c.Lobby(func(l *api.Lobby) { l.Redeals = 1 })
	s.Table.GivenUp = &api.GivenUp{Number: 1, Names: c, Unreachable: game.SeatsOf(1, 4)}
	return s
}

// Elsewhere has the device that served a browser's page be at another table.
func Elsewhere(s api.Snapshot, scanned bool) api.Snapshot {
	s.Elsewhere = &api.Listing{ID: api.TableID{5}, Version: protocol.WireVersion, Capacity: game.MaxPlayers, Scanned: scanned}
	return s
}

// Hosted has the device watch a lobby, with no seat in it.
func Hosted(s api.Snapshot) api.Snapshot {
	s.Table.Lobby.Me = -1
	return Watching(s)
}
