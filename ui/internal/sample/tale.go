package sample

import (
	"slices"

	"lupus/game"
	"lupus/game/gametest"
	"lupus/p2p/api"
)

// A Tale is a game that goes as it is written. Its last round must end it.
type Tale struct {
	Specials []game.Card
	QuickDay bool
	Rounds   []TaleRound
}

// A TaleRound names players by the card that they were dealt. All but the wolves pick the same one at night.
type TaleRound struct{ Bitten, Picked, Condemned game.Card }

// FoolsTale has a bite that is withstood, a pardon, a bite that turns, and the Jester's win.
var FoolsTale = Tale{
	Specials: []game.Card{game.ShadowWolf, game.Sorcerer, game.Elder, game.Cursed, game.Prince, game.Jester},
	Rounds:   []TaleRound{{game.Elder, game.Seer, game.Prince}, {game.Cursed, game.Elder, game.Jester}},
}

// Tell is [Cast.Whole] for a tale. The last card of the deck is dealt to the first player.
func (c Cast) Tell(t Tale) ([]Step, game.Story) {
	deck, err := game.NewDeck(len(c), 0, t.Specials...)
	if err != nil {
		panic(err)
	}
	cards := deck.Cards()
	slices.Reverse(cards)
	ref, err := game.NewReferee(game.NewBoard(game.Rules{Deck: deck, QuickDay: t.QuickDay}, 2, 0), cards)
	if err != nil {
		panic(err)
	}
	p := playing{Referee: ref, cast: c, bots: slices.Repeat([]game.Player{actor{t, cards}}, len(c))}
	return p.toTheEnd(gametest.First)
}

// An actor plays any part of a tale.
type actor struct {
	Tale
	cards []game.Card
}

func (a actor) Choose(v *game.View) game.Seat {
	round := a.Rounds[v.Board.Night()-1]
	wanted := round.Condemned
	switch {
	case v.Phase.AtNight() && v.Hand.Role.Is(game.Pack):
		wanted = round.Bitten
	case v.Phase.AtNight():
		wanted = round.Picked
	}
	if holders := game.Holders(a.cards, wanted) & v.Choices(); holders != 0 {
		return holders.Lowest()
	}
	return v.Choices().Lowest()
}

// Fooled is a change for the [Ending]: the game was the [FoolsTale].
func Fooled(g *api.Game) {
	steps, story := Cast(g.Names).Tell(FoolsTale)
	g.View.Board = steps[len(steps)-1].View.Board
	g.View.Hand = new(game.NewHand(story.Seats[0].Card))
	g.Result.Report.Rules = g.View.Board.Rules
	g.Result.Report.Story = &story
}

// Pardoned is a change for a moment after a lynch: its victim turns out to be the Prince, and lives.
func Pardoned(g *api.Game) {
	b := &g.View.Board
	today := b.Today()
	today.AfterLynch = []game.Aftermath{{Kind: game.Pardoned, Seat: today.Lynched, By: game.NoSeat, Card: game.Prince}}
	b.Alive = b.Alive.With(today.Lynched)
	today.Lynched = game.NoSeat
}
