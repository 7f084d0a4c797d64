package ui

import (
	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/words"
)

func (p play) nomination() page {
	today, turn := p.board.Today(), p.board.Nominator()
	tally := game.Count(today.Nominations)
	latest, last := p.Dawn(today)[0], game.Vote{Target: game.NoSeat}
	if cast := today.Nominations; len(cast) > 0 {
		last = cast[len(cast)-1]
		latest = p.Nomination(last)
	}
	pg := page{
		scene: p.ring(p.countdown(p.game.Clock, ""), func(s game.Seat, seat *kit.Seat) {
			seat.Tokens, seat.Called, seat.Chosen, seat.OnTap = tally[s], s == turn, s == p.marked, p.mark(s)
			if s == last.Target {
				seat.Await(kit.Flight{From: int(last.Voter), Left: p.motion(tokenCast, 0, hop)})
			}
		}),
	}
	now := p.About("app.nominate.turn", turn)
	switch turn {
	case game.NoSeat:
		now = p.Say("app.nominate.all-in")
	case p.me:
		now = p.Say("app.nominate.yours")
	}
	var ghost string
	if p.ghost() {
		ghost = p.Say("app.ghost.nominate")
	}
	pg.notes = announcement(now, latest, p.hint(p.Say("app.nominate.why")), p.hint(ghost))
	pg.actions = kit.If(p.seated(), p.nominate(turn))
	return pg
}

// nominate is the button that confirms a nomination, and until then says how
// far off this seat's turn is.
func (p play) nominate(turn game.Seat) kit.Node {
	players, cast := len(p.game.Names), len(p.board.Today().Nominations)
	ahead := (int(p.me-turn) + players) % players
	switch {
	case p.choices().Has(p.marked):
		return kit.Primary(p.About("app.nominate.confirm", p.marked), p.choose(p.marked))
	case p.choices() != 0:
		return kit.Primary(p.Say("app.nominate.tap"), nil)
	case ahead > 0 && cast+ahead < players:
		return kit.Primary(p.Say("app.nominate.ahead", words.Count(ahead)), nil)
	}
	return kit.Primary(p.Say("app.nominate.had-turn"), nil)
}
