package sample

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
)

// These are changes for [Cast.At], for a device that the first three players share.

// Shared has nobody hold the device, and no turn to come.
func Shared(g *api.Game) {
	three := game.AllSeats(3)
	g.Shared = []game.Seats{three}
	g.Sharing = &api.Sharing{Seats: three, Coded: three, Unlockable: three, Holder: game.NoSeat}
	g.View.Hand = nil
	g.Moved = g.View.Choices() != 0 && (g.View.Phase.AtNight() || g.View.Phase == game.LynchVote)
}

// Passing has the device wait for the first player, with so long until their turn must end.
func Passing(errand api.Errand, left time.Duration) func(*api.Game) {
	return func(g *api.Game) {
		Shared(g)
		s := g.Sharing
		s.Queue = s.Seats
		s.Unlockable = 0
		s.Turn = &api.Turn{For: errand, Length: 15 * time.Second, Clock: api.Clock{Length: 21 * time.Second, Stopped: left}}
		if errand == api.ReadCard {
			s.Coded = 0
		}
	}
}

// InTurn has the first player in the middle of a turn.
func InTurn(errand api.Errand) func(*api.Game) {
	return func(g *api.Game) {
		hand := g.View.Hand
		Passing(errand, 0)(g)
		g.View.Hand = hand
		g.Moved = false
		g.Sharing.Holder = 0
		g.Sharing.Turn.Begun = true
		g.Sharing.Turn.Clock = api.Clock{Length: 15 * time.Second, Stopped: 5 * time.Second}
	}
}

// NextInTurn follows [InTurn], and has the second player in the first's place.
func NextInTurn(g *api.Game) {
	g.View.Seat = 1
	g.Sharing.Holder = 1
	g.Sharing.Turn.Seat = 1
	g.Sharing.Queue = g.Sharing.Queue.Without(0)
}

// Looking has the first player hold the device by their code.
func Looking(g *api.Game) {
	hand := g.View.Hand
	Shared(g)
	g.View.Hand = hand
	g.Sharing.Holder = 0
}

// OnOnePhone follows any of those, and puts everyone on the device.
func OnOnePhone(g *api.Game) {
	all, s := game.AllSeats(len(g.Names)), g.Sharing
	g.OneDevice = true
	g.Shared = []game.Seats{all}
	g.View.Board.Rules.WiseOldMan = false
	g.View.Board.WiseOldMan = game.NoSeat
	s.Seats = all
	if s.Turn == nil {
		s.Coded = all
		s.Unlockable = all
	} else if !s.Turn.Begun {
		s.Turn.Clock = api.Clock{}
	}
}

// A SharedScreen is what a shared device shows.
type SharedScreen struct {
	Name     string
	Snapshot api.Snapshot
}

// SharedScreens returns one of each kind.
func (c Cast) SharedScreens(card game.Card) []SharedScreen {
	const early, late = 19 * time.Second, 9 * time.Second
	coded := func(g *api.Game) { g.Sharing.Coded = game.SeatsOf(0) }
	begun := func(g *api.Game) { g.Sharing.Turn.Begun = true }
	final := func(g *api.Game) { g.Sharing.Turn.Final, g.Choice = true, 3 }
	beside := func(g *api.Game) { g.Shared = []game.Seats{game.SeatsOf(1, 2)} }
	return []SharedScreen{
		{"cover-card", c.At(card, Dealt, Passing(api.ReadCard, early))},
		{"cover-pick", c.At(card, FirstBeat, Passing(api.Pick, early))},
		{"cover-late", c.At(card, LynchVote, Passing(api.Vote, late))},
		{"cover-begun", c.At(card, Debate, Passing(api.ReadNote, late), begun)},
		{"cover-one-phone", c.At(card, FirstBeat, Passing(api.Pick, 0), OnOnePhone)},
		{"turn-card", c.At(card, Dealt, InTurn(api.ReadCard))},
		{"turn-coded", c.At(card, Dealt, InTurn(api.ReadCard), coded)},
		{"turn-pick", c.At(card, FirstBeat, InTurn(api.Pick))},
		{"turn-final", c.At(card, FirstBeat, InTurn(api.Pick), OnOnePhone, final)},
		{"turn-note", c.At(card, Debate, InTurn(api.ReadNote))},
		{"turn-vote", c.At(card, LynchVote, InTurn(api.Vote))},
		{"shared-night", c.At(card, FirstBeat, Shared)},
		{"shared-debate", c.At(card, Debate, Shared)},
		{"shared-nomination", c.At(card, MyTurn, Shared)},
		{"shared-voted", c.At(card, LynchVote, Shared)},
		{"shared-evening", c.At(card, Lynched, Shared)},
		{"shared-look", c.At(card, Debate, Looking)},
		{"beside-sharers", c.At(card, FirstBeat, beside)},
	}
}
