package ui

import (
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// dawnTime is how much of the debate goes to the night's news.
const dawnTime = 12 * time.Second

// debate is a dim clock: people should be looking at each other.
func (p play) debate() page {
	clock := p.game.Clock
	if clock.Length-clock.Left(p.now) < dawnTime {
		return p.dawn(p.countdown(clock, ""))
	}
	dial := p.countdown(p.slowed(clock), "")
	dial.Figure = dial.Figure.In(look.Mist)
	advice := p.Say("app.debate.talk")
	if p.ghost() {
		advice = p.Say("app.ghost.rules")
	}
	return page{
		scene:   p.ring(dial, func(game.Seat, *kit.Seat) {}),
		notes:   paragraphs(aside, p.Dawn(p.board.Today())[0], advice),
		actions: p.hurry(),
	}
}

// Until its last moments the debate's clock moves in strides. That draws the eye
// less, and spares the battery, since Fyne repaints the whole window for any change.
const (
	stride      = 5 * time.Second
	lastMoments = 15 * time.Second
)

// slowed returns a clock that is held at the start of its stride, and has the
// next frame drawn at the end of it.
func (a *app) slowed(c p2p.Clock) p2p.Clock {
	left := c.Left(a.now)
	if !c.Running() || left <= lastMoments {
		return c
	}
	next := (left - 1).Truncate(stride)
	a.before(a.now.Add(left - next))
	return p2p.Clock{Length: c.Length, Stopped: min(next+stride, c.Length)}
}

func (p play) dawn(dial kit.Dial) page {
	today := p.board.Today()
	told := p.Dawn(today)
	news := []string{told[0], p.hint(told[1])} // the ring shows who has the Welcome card
	if today.Deaths.Has(p.me) {
		news = append(news, p.Say("app.ghost.rules"))
	} else if p.hasNote() {
		news = append(news, p.Say("app.debate.note"))
	}
	return page{
		subtitle: p.Say("app.debate.dawn"),
		scene:    p.ring(dial, p.mourn),
		notes:    kit.Column(p.wiseCall(), announcement(news...)),
		actions:  p.hurry(),
	}
}

// mourn sends a ghost to each of the night's dead, and then the Welcome card to its new holder.
func (p play) mourn(s game.Seat, seat *kit.Seat) {
	if seat.Called = p.board.Today().Deaths.Has(s); seat.Called {
		seat.Await(kit.Flight{From: kit.Hub, Art: look.Ghost, Left: p.motion(dayBroke, 0, drift)})
	}
	if s == p.board.Welcome && s != p.news.from {
		seat.Await(kit.Flight{From: int(p.news.from), Art: look.Welcome, Left: p.motion(dayBroke, drift, drift)})
	}
}

func (p play) hurry() kit.Node {
	votes := p.game.Hurrying
	label := p.Say("app.debate.end")
	if votes != 0 {
		label = p.votes(label, votes)
	}
	return kit.If(p.seated(), kit.Secondary(label, when(!votes.Has(p.me), p.sends(Device.Hurry))))
}

// votes adds to a proposal how near it is to being carried.
func (p play) votes(proposal string, in game.Seats) string {
	return p.Say("app.votes", words.Text("What", proposal), words.Number("Votes", in.Len()), words.Number("Quorum", p.game.Quorum))
}
