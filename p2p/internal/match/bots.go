package match

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/pace"
	"lupus/protocol"
)

// thinking is how long a bot takes over a move, so that people can follow. Its
// night picks wait for the end of the beat, as everyone's do.
var thinking = map[protocol.Kind]time.Duration{
	protocol.Ready:    5 * time.Second,
	protocol.Nominate: 1200 * time.Millisecond,
	protocol.Defend:   3 * time.Second,
	protocol.Shoot:    3 * time.Second,
	protocol.Vote:     2 * time.Second,
}

func (m *Match) playBots() {
	step := m.machine.Step()
	delay, hurried := thinking[step.Kind]
	due := pace.Of(m.charter) == api.Instant || hurried && m.clock.length-m.clock.left >= delay
	for _, p := range m.players {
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
		m.followPeople(p, step)
	}
}

// followPeople has a bot that has a voice second what most of the people here
// have voted for. It starts nothing itself, and never helps to give a seat away.
func (m *Match) followPeople(p *player, step protocol.Step) {
	people := m.roll.reachable & m.bench.Seats &^ m.Bots()
	most := func(votes game.Seats) bool { return 2*(votes&people).Len() > people.Len() && !votes.Has(p.Seat()) }
	if most(step.Hurrying) {
		p.Call(protocol.Hurry)
	}
	if most(step.Prolonging) {
		p.Call(protocol.Prolong)
	}
	if most(step.Abandoning) {
		p.Call(protocol.Abandon)
	}
	if most(step.TimeUps) && m.bench.Seats.Has(p.Seat()) {
		_ = m.GoOn() // nobody may be missing
	}
}

// Bots returns the seats that the charter gives to bots, and that have not moved.
func (m *Match) Bots() game.Seats {
	var bots game.Seats
	for s := range m.charter.Bots().All() {
		if m.machine.Holder(s) == m.charter.Members[s].Key {
			bots = bots.With(s)
		}
	}
	return bots
}
