package screen

import (
	"lupus/game"
	"lupus/ui/words"
)

func (p play) nomination() Scene {
	today, turn := p.board.Today(), p.board.Nominator()
	ring := &Ring{Dial: p.countdown(p.game.Clock), Seats: p.roster(), News: p.newsOf(TokenCast)}
	for s := range game.AllSeats(len(ring.Seats)).All() {
		seat := &ring.Seats[s]
		seat.Called, seat.Chosen, seat.Tap = s == turn, s == p.marked(), p.mark(s)
	}
	latest := p.Dawn(today)[0]
	if cast := today.Nominations; len(cast) > 0 {
		latest = p.Nomination(cast[len(cast)-1])
	}
	now := p.About("app.nominate.turn", turn)
	switch turn {
	case game.NoSeat:
		now = p.Say("app.nominate.all-in")
	case p.me:
		now = p.Say("app.nominate.yours")
	}
	return Scene{
		Ring:         ring,
		Announcement: announce(now, latest, p.markCounts(p.hint(p.Say("app.nominate.why"))), p.hint(only(p.ghost(), p.Say("app.ghost.nominate")))),
		Buttons:      only(p.seated(), append(only(p.prompt() == Nominate, []Button{p.pass("app.pass")}), p.nominate(turn))),
	}
}

// nominate is the button that confirms a nomination, and until then says how
// far off this seat's turn is.
func (p play) nominate(turn game.Seat) Button {
	players, cast := len(p.game.Names), len(p.board.Today().Nominations)
	ahead := (int(p.me-turn) + players) % players
	switch {
	case p.prompt() == Nominate:
		return p.confirm("app.nominate.confirm", p.Say("app.nominate.tap"))
	case ahead > 0 && cast+ahead < players:
		return primary(p.Say("app.nominate.ahead", words.Count(ahead)), Action{})
	}
	return primary(p.Say("app.nominate.had-turn"), Action{})
}
