package ui

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// motion returns how much is left, from 1 to 0, of a motion that begins a delay
// after some news. Until none is left it has the window drawn again.
func (r *renderer) motion(n *screen.News, delay, length time.Duration) float32 {
	switch {
	case n == nil || n.Age >= delay+length:
		return 0
	case n.Age < delay:
		r.redrawIn(delay - n.Age)
		return 1
	}
	r.redrawIn(redrawTime)
	return float32(delay+length-n.Age) / float32(length)
}

func (r *renderer) redrawIn(d time.Duration) { r.lasts = min(cmp.Or(r.lasts, d), d) }

// inTurn returns a seat's delay in something that goes round the table.
func inTurn(s game.Seat, seats int) time.Duration {
	return lap * time.Duration(s) / time.Duration(seats)
}

// move gives a seat its part in the motion that explains a ring's news.
func (r *renderer) move(seat *kit.Seat, s screen.Seat, table screen.Ring) {
	n := table.News
	fly := func(art fyne.Resource, from int, delay, length time.Duration) {
		seat.AddFlight(kit.Flight{From: from, Art: art, Left: r.motion(n, delay, length)})
	}
	switch n.Event {
	case screen.DeckPassed:
		if s.Wears(screen.DeckMark) {
			fly(look.CardBack, int(n.From), 0, hop)
		}
	case screen.CardsDealt:
		fly(look.CardBack, kit.Hub, inTurn(s.Number, len(table.Seats)), hop)
	case screen.TokenCast:
		if s.Number == n.To {
			fly(nil, int(n.From), 0, hop)
		}
	}
}

// turning returns a card that turns over a delay after a game has ended.
func (r *renderer) turning(card game.Card, ended *screen.News, delay time.Duration) kit.Flip {
	return kit.Flip{Back: look.CardBack, Face: look.Card(card), Left: r.motion(ended, breath+delay, turnOver)}
}
