package model

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

// followNews compares two snapshots of a game. A device that has just come to the
// game, or is catching up with it, sees nothing happen.
func followNews(n *view.NewsState, was, is *api.Game) {
	sameGame := was != nil && is != nil && was.Number == is.Number
	if !sameGame || was.Presence.CatchingUp || is.Presence.CatchingUp {
		*n = view.NewsState{}
	} else if latest := newsBetween(was, is); latest.Event != "" {
		*n = view.NewsState{Latest: latest, At: time.Now()}
	}
}

// newsBetween returns news with no event if nothing has happened.
func newsBetween(was, is *api.Game) screen.News {
	then, now := &was.View, &is.View
	shuffled := is.Shuffled &^ was.Shuffled
	sameRound := now.Board.Night() != 0 && now.Board.Night() == then.Board.Night()
	n := screen.News{From: game.NoSeat, To: game.NoSeat}
	switch {
	case was.Result == nil && is.Result != nil:
		n.Event = screen.GameEnded
	case now.Phase == game.Dealing && shuffled != 0:
		n.Event = screen.DeckPassed
		n.From = shuffled.Lowest()
	case then.Phase == game.Dealing && now.Phase == game.Evening:
		n.Event = screen.CardsDealt
	case !sameRound:
	case len(now.Board.Today().Nominations) > len(then.Board.Today().Nominations):
		cast := now.Board.Today().Nominations
		last := cast[len(cast)-1]
		n = screen.News{Event: screen.TokenCast, From: last.Voter, To: last.Target}
	}
	return n
}
