package view

import (
	"lupus/game"
	"lupus/ui/internal/screen"
)

// A day shows the phases from dawn to the lynch. In several of them a name is
// marked first, and then confirmed.
type day struct{ play }

// mark makes a choice that is yet to be confirmed, if s can be chosen.
func (d day) mark(s game.Seat) screen.Action {
	return only(d.choices().Has(s), d.move(screen.DoMark, s))
}

// marked returns the choice that this seat has yet to confirm, or NoSeat. The device
// remembers it across a reload.
func (d day) marked() game.Seat {
	s := d.state.Marked
	if s == game.NoSeat {
		s = d.game.Choice
	}
	if !d.choices().Has(s) {
		return game.NoSeat
	}
	return s
}

// markCounts says that the device holds a mark for when time runs out, or else gives another line.
func (d day) markCounts(otherwise string) string {
	if d.choices().Has(d.game.Choice) {
		return d.Say("app.nominate.counts")
	}
	return otherwise
}

// markable lets a name on a ring be marked.
func (d day) markable(r *screen.Ring) *screen.Ring {
	for s := range game.AllSeats(len(r.Seats)).All() {
		r.Seats[s].Chosen = s == d.marked()
		r.Seats[s].Tap = d.mark(s)
	}
	return r
}

// confirm is the button that makes the marked choice, and until then says what to do.
func (d day) confirm(id, meanwhile string) screen.Button {
	if s := d.marked(); s != game.NoSeat {
		return primary(d.About(id, s), d.choose(s))
	}
	return primary(meanwhile, screen.Action{})
}

// lastShot is the shooter's, while everyone watches.
func (d day) lastShot() screen.Content {
	hunter := d.board.Shooter()
	if hunter == game.NoSeat { // he has shot, and a scene is about to say at whom
		return screen.Content{Ring: d.ring(d.working(), 0), Announcement: announce(d.Say("app.moment"))}
	}
	now := d.About("app.shot.aims", hunter)
	if hunter == d.me {
		now = d.yours("app.shot.yours", "turns.day.shoot")
	}
	return screen.Content{
		Ring:         d.markable(d.ring(d.countdown(d.game.Clock), game.SeatsOf(hunter))),
		Announcement: announce(append([]string{now, d.markCounts("")}, d.LastBlow(d.board.Today())...)...),
		Buttons: only(d.prompt() == screen.Shoot, []screen.Button{
			d.pass("app.shot.hold"),
			d.confirm("app.shot.confirm", d.Say("app.nominate.tap")),
		}),
	}
}
