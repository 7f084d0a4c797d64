package match

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/pace"
	"lupus/protocol"
)

// playBots has the bots choose and move. It reports whether one of them wants to
// stop waiting for the missing.
func (ps players) playBots(s situation) (goOn bool) {
	step := s.machine.Step()
	delay, movesEarly := thinking[step.Kind]
	hasThought := movesEarly && s.clock.Length-s.clock.Left >= delay
	due := hasThought || pace.Of(s.charter) == api.Instant
	for _, p := range ps {
		if p.bot == nil {
			continue
		}
		if p.thought != step.Began && p.Owes() {
			p.thought = step.Began
			p.Follow(p.bot)
		}
		if due && step.PausedBy == game.NoSeat {
			_ = p.Move() // it may have none
		}
		wantsToGoOn := p.followPeople(s, step)
		goOn = goOn || wantsToGoOn
	}
	return goOn
}

// followPeople has a bot that is a voter second what most of the people here have voted
// for, and reports whether that includes going on without the missing. It starts nothing
// itself, and never helps to give a seat away.
func (p *player) followPeople(s situation, step protocol.Step) (goOn bool) {
	people := s.membership.reachable & s.voters.Seats &^ s.bots()
	seconds := func(votes game.Seats) bool { return 2*(votes&people).Len() > people.Len() && !votes.Has(p.Seat()) }
	if seconds(step.Hurrying) {
		p.Call(protocol.Hurry)
	}
	if seconds(step.Prolonging) {
		p.Call(protocol.Prolong)
	}
	if seconds(step.Abandoning) {
		p.Call(protocol.Abandon)
	}
	for about, votes := range s.machine.Departures().Votes {
		if seconds(votes) {
			p.LetGo(game.Seat(about))
		}
	}
	return seconds(step.TimeUps) && s.voters.Seats.Has(p.Seat())
}
