package ui

import (
	"time"

	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// dawnTime is how much of the debate goes to the night's news.
const dawnTime = 12 * time.Second

// debate is a dim clock: people should be looking at each other.
func (p play) debate() page {
	clock := p.game.Clock
	dial := p.countdown(clock, "")
	if clock.Length-clock.Left(p.now) < dawnTime {
		return p.dawn(dial)
	}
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

func (p play) dawn(dial kit.Dial) page {
	today := p.board.Today()
	news := p.Dawn(today)
	if today.Deaths.Has(p.me) {
		news = append(news, p.Say("app.ghost.rules"))
	}
	return page{
		subtitle: p.Say("app.debate.dawn"),
		scene:    p.ring(dial, func(s game.Seat, seat *kit.Seat) { seat.Called = today.Deaths.Has(s) }),
		notes:    kit.Column(p.wiseCall(), announcement(news...)),
		actions:  p.hurry(),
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
