package ui

import (
	"time"

	"lupus/game"
	"lupus/p2p"
)

// An event is a public change that a motion explains.
type event int

const (
	noEvent event = iota
	deckPassed
	cardsDealt
	dayBroke
	tokenCast
	votesTurned
	gameEnded
)

// The lengths of motions.
const (
	breath   = 500 * time.Millisecond // to look up before something turns over
	hop      = 600 * time.Millisecond
	turnOver = 600 * time.Millisecond
	drift    = time.Second
	lap      = 1200 * time.Millisecond // for something to go round every seat

	frameTime = time.Second / 40
)

// The news is the latest event that this device saw happen. A screen's motions
// are a function of it and the time, and change nothing that can be pressed.
type news struct {
	event event
	at    time.Time
	from  game.Seat // who had the deck, or the Welcome card
}

// follow compares two snapshots of a game. A device that has just come to the
// game, or is catching up with it, sees nothing happen.
func (n *news) follow(was, is *p2p.Game) {
	if was == nil || is == nil || was.Number != is.Number || was.Presence.CatchingUp || is.Presence.CatchingUp {
		*n = news{}
	} else if e, from := eventBetween(was, is); e != noEvent {
		*n = news{e, time.Now(), from}
	}
}

func eventBetween(was, is *p2p.Game) (e event, from game.Seat) {
	then, now := &was.View, &is.View
	switch {
	case was.Result == nil && is.Result != nil:
		e = gameEnded
	case now.Phase == game.Dealing && is.Shuffled&^was.Shuffled != 0:
		return deckPassed, (is.Shuffled &^ was.Shuffled).Lowest()
	case then.Phase == game.Dealing && now.Phase == game.Evening:
		e = cardsDealt
	case now.Board.Night() == 0 || now.Board.Night() != then.Board.Night():
	case then.Phase.AtNight() && now.Phase == game.Debate:
		return dayBroke, then.Board.Welcome
	case then.Phase != game.Evening && now.Phase == game.Evening:
		e = votesTurned
	case len(now.Board.Today().Nominations) > len(then.Board.Today().Nominations):
		e = tokenCast
	}
	return e, game.NoSeat
}

// motion returns how much is left, from 1 to 0, of a motion that begins a delay
// after an event. Until none is left it has further frames drawn.
func (a *app) motion(e event, delay, length time.Duration) float32 {
	begins := a.news.at.Add(delay)
	ends := begins.Add(length)
	switch {
	case a.news.event != e || !a.now.Before(ends) || a.host.Preferences().Bool(prefStill):
		return 0
	case a.before(begins):
		return 1
	}
	a.before(a.now.Add(frameTime))
	return float32(ends.Sub(a.now)) / float32(length)
}

// inTurn returns a seat's delay in something that goes round the table.
func (p play) inTurn(s game.Seat) time.Duration {
	return lap * time.Duration(s) / time.Duration(len(p.game.Names))
}
