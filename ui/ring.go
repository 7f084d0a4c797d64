package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// badges are the marks as a seat wears them.
var badges = map[screen.Mark]fyne.Resource{
	screen.GhostMark: look.Ghost, screen.WelcomeMark: look.Welcome, screen.WiseMark: look.WiseOldMan,
	screen.AsleepMark: look.Asleep, screen.LeftMark: look.Left,
	screen.DoneMark: look.Done, screen.BotMark: look.Bot, screen.DeckMark: look.CardBack,
	screen.FootprintMark: look.Votes[0], screen.FurMark: look.Votes[1], screen.BrowserMark: look.Browser,
	screen.SharedMark: look.Shared[0], screen.FirstSharedMark: look.Shared[1], screen.SecondSharedMark: look.Shared[2],
	screen.ThirdSharedMark: look.Shared[3], screen.FourthSharedMark: look.Shared[4],
}

func (r *renderer) ring(table screen.Ring) kit.Node { return r.ringAround(nil, table) }

// ringAround draws a ring with a hub in place of its dial, unless that is nil.
func (r *renderer) ringAround(hub kit.Node, table screen.Ring) kit.Node {
	ring := kit.Ring{Dial: dial(table.Dial), Hub: hub}
	ring.Dial.Backed = r.outdoors
	if table.Move.Offered() {
		ring.OnMove = func(from, to int) { r.do(table.Move.Dragged(game.Seat(from), game.Seat(to))) }
	}
	ring.Bottom = max(slices.IndexFunc(table.Seats, func(s screen.Seat) bool { return s.Mine }), 0)
	for _, s := range table.Seats {
		seat := r.seat(s)
		if table.News != nil {
			r.move(&seat, s, table)
		}
		ring.Seats = append(ring.Seats, seat)
	}
	return ring
}

func (r *renderer) seat(s screen.Seat) kit.Seat {
	seat := kit.Seat{
		Name: s.Name, Empty: s.Empty, Mine: s.Mine, Ghost: s.Wears(screen.GhostMark), Chosen: s.Chosen, Touched: s.Touched, Called: s.Called,
		Tokens: s.Tokens, Vote: badges[s.Vote], OnTap: r.tap(s.Tap), Backed: r.outdoors,
	}
	if s.Card != nil {
		seat.Emblem = look.Emblem(s.Card.Card)
	}
	for _, mark := range s.Marks {
		seat.Badges = append(seat.Badges, badges[mark])
	}
	return seat
}

func dial(d screen.Dial) kit.Dial {
	figure := kit.Body(d.Figure)
	switch {
	case d.Code:
		figure = kit.Strong(d.Figure).In(look.Lantern)
	case d.Dim:
		figure = figure.In(look.Mist)
	}
	return kit.Dial{Figure: figure, Caption: d.Caption, Gauged: d.Gauged, Full: d.Full}
}
