package screen

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
)

// News is a public change that this device has seen happen, and that a motion
// may explain. The screen already shows its outcome, so a motion changes
// nothing that can be pressed. Someone who wants no motion gets no news.
type News struct {
	Event    Event
	Age      time.Duration
	From, To game.Seat // where the event has them
}

// An Event is a kind of [News].
type Event string

// The events.
const (
	DeckPassed  Event = "deck-passed" // From a seat to the one that wears it
	CardsDealt  Event = "cards-dealt"
	DayBroke    Event = "day-broke"    // the called seats died, and the Welcome card came From a seat
	TokenCast   Event = "token-cast"   // From one seat To another, or to NoSeat
	VotesTurned Event = "votes-turned" // the called seat is lynched
	GameEnded   Event = "game-ended"
)

// news is the latest [News], and when it came.
type news struct {
	latest News
	at     time.Time
}

// follow compares two snapshots of a game. A device that has just come to the
// game, or is catching up with it, sees nothing happen.
func (n *news) follow(was, is *api.Game) {
	if was == nil || is == nil || was.Number != is.Number || was.Presence.CatchingUp || is.Presence.CatchingUp {
		*n = news{}
	} else if latest := newsBetween(was, is); latest.Event != "" {
		*n = news{latest, time.Now()}
	}
}

func newsBetween(was, is *api.Game) News {
	then, now := &was.View, &is.View
	n := News{From: game.NoSeat, To: game.NoSeat}
	switch {
	case was.Result == nil && is.Result != nil:
		n.Event = GameEnded
	case now.Phase == game.Dealing && is.Shuffled&^was.Shuffled != 0:
		n.Event, n.From = DeckPassed, (is.Shuffled &^ was.Shuffled).Lowest()
	case then.Phase == game.Dealing && now.Phase == game.Evening:
		n.Event = CardsDealt
	case now.Board.Night() == 0 || now.Board.Night() != then.Board.Night():
	case then.Phase.AtNight() && now.Phase == game.Debate:
		n.Event, n.From = DayBroke, then.Board.Welcome
	case then.Phase != game.Evening && now.Phase == game.Evening:
		n.Event = VotesTurned
	case len(now.Board.Today().Nominations) > len(then.Board.Today().Nominations):
		cast := now.Board.Today().Nominations
		n.Event, n.From, n.To = TokenCast, cast[len(cast)-1].Voter, cast[len(cast)-1].Target
	}
	return n
}

// newsOf returns the latest news, if it is of an event.
func (p play) newsOf(e Event) *News {
	n := p.news.latest
	n.Age = p.now.Sub(p.news.at)
	return only(n.Event == e && !p.settings.Still, &n)
}
