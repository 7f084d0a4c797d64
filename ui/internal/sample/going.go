package sample

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/screen"
)

// A Visit is a snapshot, and what is done there, if anything, to come to a screen.
type Visit struct {
	Name     string
	Snapshot api.Snapshot
	Action   screen.Action
}

// Going returns the screens about going home, and about a neighbour's phone.
func (c Cast) Going() []Visit {
	debate := func(changes ...func(*api.Game)) api.Snapshot { return c.At(game.Werewolf, Debate, changes...) }
	requested := debate(Offering(3), Requested(false), ToNeighbour)
	return []Visit{
		{"going-menu", debate(LongAway), screen.OpenMenu.Action()},
		{"going", debate(), screen.OpenGoing.Action()},
		{"going-who", debate(Lying(0, 1, 2)), screen.OpenGoing.Action()},
		{"going-offer", debate(), screen.OpenOffer.Action()},
		{"going-depart", debate(Needed), screen.OpenDepart.Action()},
		{"going-let-go", debate(LongAway), screen.OpenLetGo.Action()},
		{"going-lend", debate(LongAway), screen.OpenSpareSeats.Action()},
		{"going-approval", requested, screen.Action{Verb: screen.OpenApproval, ID: requested.Table.Game.Requests[0].ID}},
		{Name: "going-offered", Snapshot: debate(Offering(0))},
		{Name: "going-offers", Snapshot: debate(Offering(3))},
		{Name: "going-asked", Snapshot: debate(Offering(3), Requested(true))},
		{Name: "going-away", Snapshot: debate(LongAway)},
		{Name: "going-leaver", Snapshot: c.At(game.Werewolf, FirstBeat, Departed(1))},
		{Name: "going-spared", Snapshot: debate(Departed(0))},
		{Name: "going-needed", Snapshot: debate(Departed(0), Needed)},
	}
}

// askable returns the seats that a device would offer to ask for.
func askable(g *api.Game) game.Seats {
	cannotShare := g.View.Seat != game.NoSeat && !g.MayDepart
	if g.View.Phase == game.Dealing || cannotShare {
		return 0
	}
	return (g.Presence.Unreachable | g.Offered).Without(g.View.Seat) &^ g.Departures.Departed
}

// These are changes for [Cast.At], about going home.

// WalkedOut is for a debate: the night was quiet, and the second player has died by leaving.
func WalkedOut(g *api.Game) {
	b := &g.View.Board
	today := b.Today()
	b.Alive = (b.Alive | today.Deaths).Without(1)
	b.Gone = game.SeatsOf(1)
	today.Deaths = 0
	today.AfterDawn = []game.Aftermath{{Kind: game.Left, Seat: 1, By: 1}}
	g.Departures.Departed = b.Gone
}

// Departed has a player leave the village, who has yet to die of it.
func Departed(s game.Seat) func(*api.Game) {
	return func(g *api.Game) { g.Departures.Departed = g.Departures.Departed.With(s) }
}

// Departing has the player leave the village, which the table has yet to log.
func Departing(g *api.Game) { g.Departing = game.SeatsOf(0) }

// Needed has the game stop without this device.
func Needed(g *api.Game) { g.Presence.Spare = -1 }

// Offering has a player offer their seat.
func Offering(s game.Seat) func(*api.Game) {
	return func(g *api.Game) { g.Offered = g.Offered.With(s) }
}

// Moved has the player's seat go to another device.
func Moved(g *api.Game) {
	AsWatcher(g)
	g.Presence.NoSay = false
}

// LongAway has the fourth player be away since dusk, and two devices vote to let them go.
func LongAway(g *api.Game) {
	away := game.SeatsOf(3)
	g.Presence.Unreachable = away
	g.Presence.Away = away
	g.Departures.LongAway = away
	g.Departures.Votes[3] = game.SeatsOf(1, 2)
}

// ToNeighbour follows [Requested]: the request is from the third player's device.
func ToNeighbour(g *api.Game) {
	g.Requests[0].Name = g.Names[2]
	g.Requests[0].Beside = game.SeatsOf(2)
}

// Lying has some people, each with a code, share the player's device, which lies covered between turns.
func Lying(people ...game.Seat) func(*api.Game) {
	return func(g *api.Game) {
		seats := game.SeatsOf(people...)
		g.View.Hand = nil
		g.Sharing = &api.Sharing{Seats: seats, Coded: seats, Unlockable: seats, Holder: game.NoSeat}
	}
}
