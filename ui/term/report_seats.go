package term

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// seats tells of those that have come to this device or gone from it, and of who shares a device since.
func (r *gameReporter) seats(g *api.Game) {
	now := seatsHere(g)
	if g.Sharing != nil {
		now |= r.here & g.Departures.Departed // their seats have not moved
	}
	for seat := range (now &^ r.here).All() {
		r.announce(newEvent("seat", withSeat("seat", seat)), r.About("cli.game.seat-taken", seat))
	}
	switch lost := r.here &^ now; {
	case lost != 0 && now == 0:
		r.announce(newEvent("seat", withSeat("seat", game.NoSeat)), r.Say("cli.game.seat-lost"))
	case lost != 0 && g.Sharing != nil:
		r.narrate(r.AboutAll("cli.going.moved", lost))
	}
	r.here = now

	if !slices.Equal(g.Shared, r.last.Shared) {
		fresh := slices.DeleteFunc(slices.Clone(g.Shared), func(seats game.Seats) bool {
			return slices.ContainsFunc(r.last.Shared, func(known game.Seats) bool { return seats&^known == 0 })
		})
		r.announce(newEvent("shared", with("devices", seatLists(g.Shared)), with("here", seatsHere(g).List())), sharedLines(r.Narrator, fresh)...)
	}
}

// turns tells a script whom a shared device asks for, and who holds it. A person has the panel.
func (r *gameReporter) turns(g *api.Game) {
	was := &r.last
	if turn, before := turnOf(g), turnOf(was); turn != nil {
		if before == nil || before.Seat != turn.Seat || was.Step != g.Step {
			r.announce(newEvent("turn", with("seat", turn.Seat), with("for", turn.For), with("step", g.Step),
				with("has_code", g.Sharing.Coded.Has(turn.Seat))))
		}
	}
	if holder := holdOf(g).seat; holder != holdOf(was).seat {
		r.announce(newEvent("holder", withSeat("seat", holder)))
	}
}

// goingHome tells who has left the village, who offers their seat, and who may be let go.
func (r *gameReporter) goingHome(g *api.Game) {
	now, was := g.Departures, r.last.Departures
	for seat := range now.LongAway.All() {
		if votes := now.Votes[seat]; votes&^was.Votes[seat] != 0 {
			r.announce(newEvent("release", with("seat", seat), with("seats", votes.List())),
				r.About("cli.going.releasing", seat, append(tally(g, votes), words.Text("Names", r.Players(votes)))...))
		}
	}
	if now.Departed == was.Departed && now.LetGo == was.LetGo && now.LongAway == was.LongAway && g.Offered == r.last.Offered {
		return
	}
	var prose []string
	tell := func(id string, seats game.Seats) {
		for seat := range seats.All() {
			prose = append(prose, r.About(id, seat))
		}
	}
	tell("cli.going.offered", g.Offered&^r.last.Offered)
	tell("cli.going.departed", now.Departed&^was.Departed)
	tell("cli.going.let-go", now.LetGo&^was.LetGo)
	r.announce(newEvent("departures", with("departed", now.Departed.List()), with("let_go", now.LetGo.List()),
		with("long_away", now.LongAway.List()), with("offered", g.Offered.List())), prose...)
}
