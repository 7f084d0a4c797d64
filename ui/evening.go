package ui

import (
	"slices"

	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// evening is the breath before a night: time to read one's card, or to take in
// the day's lynch.
func (p play) evening() page {
	var (
		notes   = p.phrase()
		votes   game.Tally
		lynched = game.NoSeat
	)
	if p.board.Night() > 0 {
		today := p.board.Today()
		notes, votes, lynched = p.lynchResult(), game.Count(today.Votes), today.Lynched
	}
	pg := page{
		scene: p.ring(p.countdown(p.game.Clock, ""), func(s game.Seat, seat *kit.Seat) {
			seat.Tokens, seat.Called = votes[s], s == lynched
			seat.Badge(look.Done, !seat.Ghost && p.game.Waiting != 0 && !p.game.Waiting.Has(s))
			if lynched == game.NoSeat {
				p.dealTo(s, seat)
			} else {
				p.showVote(s, seat)
			}
		}),
		notes: kit.Column(notes, p.newBadges()),
	}
	if p.board.Night() == 0 && p.seated() && !p.game.Moved {
		pg.notes = kit.Column(pg.notes, headline(p.Say("learn.read-card"))) // next to the pad that it speaks of
	}
	switch {
	case p.ghost():
		pg.actions = aside(p.Say("app.ghost.rules"))
	case !p.seated():
	case p.game.Moved || !p.game.Waiting.Has(p.me):
		pg.actions = kit.Primary(p.waitingFor(p.game.Waiting.Without(p.me).Len()), nil)
	default:
		pg.actions = kit.Primary(p.Say("app.evening.ready"), p.sends(func(d Device) error { return d.Ready(p.game.Step) }))
	}
	return pg
}

// showVote lays a seat's vote in front of it, and pins a suspect's token to the
// suspect. The votes turn over together, and only then does the ghost appear.
func (p play) showVote(s game.Seat, seat *kit.Seat) {
	today, left := p.board.Today(), p.motion(votesTurned, breath, turnOver)
	for i, suspect := range today.Suspects {
		seat.Badge(look.Votes[i], s == suspect)
		if slices.Contains(today.Votes, game.Vote{Voter: s, Target: suspect}) {
			seat.Vote = kit.Flip{Back: look.VoteBack, Face: look.Votes[i], Left: left}
		}
	}
	if left > 0 {
		seat.Tokens, seat.Called = 0, false
	}
	if s == today.Lynched {
		seat.Ghost = left == 0
		seat.Await(kit.Flight{From: kit.Hub, Art: look.Ghost, Left: p.motion(votesTurned, breath+turnOver, drift)})
	}
}

// mostVoters is how many are still worth listing by name. The ring shows every vote.
const mostVoters = 8

// lynchResult says who was lynched today, and turns the votes over.
func (p play) lynchResult() kit.Node {
	today := p.board.Today()
	if len(today.Votes) <= mostVoters {
		return announcement(append(p.Lynch(today), p.Votes(today)...)...)
	}
	against := game.Count(today.Votes)[today.Lynched]
	score := p.Say("app.trial.score", words.Number("Against", against), words.Number("Rest", len(today.Votes)-against))
	return announcement(append(p.Lynch(today), score)...)
}
