package view

import (
	"slices"

	"lupus/game"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (d day) nomination() screen.Content {
	today, turn := d.board.Today(), d.board.Nominator()
	ring := &screen.Ring{Dial: d.countdown(d.game.Clock), Seats: d.roster(), News: d.newsOf(screen.TokenCast)}
	for s := range game.AllSeats(len(ring.Seats)).All() {
		ring.Seats[s].Called = s == turn
	}
	latest := d.Dawn(today)[0]
	if cast := today.Nominations; len(cast) > 0 {
		latest = d.Nomination(cast[len(cast)-1])
	}
	now := d.About("app.nominate.turn", turn)
	switch turn {
	case game.NoSeat:
		now = d.Say("app.nominate.all-in")
	case d.me:
		now = d.yours("app.nominate.yours", "turns.day.nominate")
	}
	ghostsTurn := turn != game.NoSeat && !d.board.Alive.Has(turn)
	ghostsNominate := d.board.Rules.GhostsNominate()
	hasTurn := d.seated() && (ghostsNominate || !d.ghost())
	aboutGhosts := only(ghostsNominate && (d.ghost() || ghostsTurn), d.Say("app.ghost.nominate"))
	return screen.Content{
		Ring:         d.markable(ring),
		Announcement: announce(now, latest, d.markCounts(d.hint(d.Say("app.nominate.why"))), d.hint(aboutGhosts)),
		Buttons:      only(hasTurn, append(only(d.prompt() == screen.Nominate, []screen.Button{d.pass("app.pass")}), d.nominate())),
	}
}

// nominate is the button that confirms a nomination, and until then says how
// far off this seat's turn is.
func (d day) nominate() screen.Button {
	ahead := slices.Index(d.board.Nominators(), d.me) - len(d.board.Today().Nominations)
	switch {
	case d.prompt() == screen.Nominate:
		return d.confirm("app.nominate.confirm", d.Say("app.nominate.tap"))
	case d.shared():
		return primary(d.nextHere(), screen.Action{})
	case ahead > 0:
		return primary(d.Say("app.nominate.ahead", words.Count(ahead)), screen.Action{})
	}
	return primary(d.Say("app.nominate.had-turn"), screen.Action{})
}

// nextHere says how far off the next turn of anyone on a shared device is.
func (d day) nextHere() string {
	order := d.board.Nominators()
	toCome := order[min(len(d.board.Today().Nominations), len(order)):]
	for ahead, s := range toCome {
		if ahead > 0 && d.here().Has(s) {
			return d.About("turns.day.ahead", s, words.Count(ahead))
		}
	}
	return d.Say("turns.day.had-turns")
}
