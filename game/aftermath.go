package game

import "iter"

// An Aftermath is something that follows from a death or a verdict, and that the whole table is told.
type Aftermath struct {
	Kind     AftermathKind
	Seat, By Seat
	Card     Card
}

// An AftermathKind says what happened.
type AftermathKind string

// The kinds of aftermath. The first three are deaths.
const (
	Left     AftermathKind = "left"     // Seat had left the village; By is the same seat
	Grief    AftermathKind = "grief"    // Seat died for love of By
	Shot     AftermathKind = "shot"     // By shot Seat
	Held     AftermathKind = "held"     // Seat had a shot, and held it
	Together AftermathKind = "together" // Seat and By were lovers, and died at once
	Shown    AftermathKind = "shown"    // Seat had Card
	Pardoned AftermathKind = "pardoned" // Seat has Card, and so was not lynched
)

// Kills reports whether the aftermath is its seat's death.
func (s Aftermath) Kills() bool { return s.Kind == Left || s.Kind == Grief || s.Kind == Shot }

// Killed returns the seats that the aftermaths kill.
func Killed(aftermaths []Aftermath) (dead Seats) {
	for _, s := range aftermaths {
		if s.Kills() {
			dead = dead.With(s.Seat)
		}
	}
	return dead
}

// Aftermaths yields those of the whole game so far, in order.
func (b *Board) Aftermaths() iter.Seq[Aftermath] {
	return func(yield func(Aftermath) bool) {
		for i := range b.Rounds {
			for _, list := range [...][]Aftermath{b.Rounds[i].AfterDawn, b.Rounds[i].AfterLynch} {
				for _, s := range list {
					if !yield(s) {
						return
					}
				}
			}
		}
	}
}

// Latest returns the aftermaths of the round's lynch or, until then, of its dawn.
func (r *Round) Latest() []Aftermath { return *r.latest() }

func (r *Round) latest() *[]Aftermath {
	if r.Voted {
		return &r.AfterLynch
	}
	return &r.AfterDawn
}

// announce adds s to the latest aftermaths, and carries out its death if it is one.
func (b *Board) announce(s Aftermath) {
	list := b.Today().latest()
	*list = append(*list, s)
	if s.Kills() {
		b.kill(b.fallen.With(s.Seat))
	}
}

// kill makes ghosts of some seats, which are then all the [Board.Fallen].
func (b *Board) kill(dead Seats) {
	b.Alive &^= dead
	b.fallen = dead
}

// Fallen returns those who have just died. Their deaths are followed up by
// [Board.Grieve] and then [Board.Unmask].
func (b *Board) Fallen() Seats { return b.fallen }

// Grieve kills the surviving lover if the other is among the fallen. If neither
// is, the caller need not know who the lovers are, and may pass none.
func (b *Board) Grieve(lovers Seats) {
	dead := (lovers & b.fallen).List()
	surviving := lovers & b.Alive
	switch {
	case len(dead) == 2:
		b.announce(Aftermath{Kind: Together, Seat: dead[0], By: dead[1]})
	case len(dead) == 1 && surviving != 0:
		b.announce(Aftermath{Kind: Grief, Seat: surviving.Lowest(), By: dead[0]})
	}
}

// Unmask shows the cards of the fallen, if the rules say so, and gives any who has one
// his shot, unless he has left. Without [Rules.Reveal], role need only be right about who has a shot.
func (b *Board) Unmask(role func(Seat) Card) {
	for s := range b.fallen.All() {
		card := role(s)
		shoots := Can[Shoot](card)
		if b.Rules.Reveal || shoots {
			b.announce(Aftermath{Kind: Shown, Seat: s, By: NoSeat, Card: card})
		}
		if shoots && b.Alive != 0 && !b.Gone.Has(s) {
			b.shooter = SeatsOf(s)
		}
	}
	b.fallen = 0
}

// ShownAs returns the seats whose card has been shown to be c.
func (b *Board) ShownAs(c Card) (seats Seats) {
	for s := range b.Aftermaths() {
		if (s.Kind == Shown || s.Kind == Pardoned) && s.Card == c {
			seats = seats.With(s.Seat)
		}
	}
	return seats
}

// Pardoned returns who would have been lynched in a round, but for their card, or [NoSeat].
func (r *Round) Pardoned() Seat {
	if len(r.AfterLynch) > 0 && r.AfterLynch[0].Kind == Pardoned {
		return r.AfterLynch[0].Seat
	}
	return NoSeat
}

// Condemned returns on whom a round's vote fell, whether they were lynched or pardoned, or [NoSeat].
func (r *Round) Condemned() Seat {
	if s := r.Pardoned(); s != NoSeat {
		return s
	}
	return r.Lynched
}

// Shooter returns the player whose shot the table waits for, or [NoSeat].
func (b *Board) Shooter() Seat { return b.shooter.Lowest() }

// Shoot takes a shot, if one is due. At anyone but a living player it kills nobody.
func (b *Board) Shoot(target Seat) {
	switch hunter := b.Shooter(); {
	case hunter == NoSeat:
	case b.Alive.Has(target):
		b.announce(Aftermath{Kind: Shot, Seat: target, By: hunter})
	default:
		b.announce(Aftermath{Kind: Held, Seat: hunter, By: NoSeat})
	}
	b.shooter = 0
}
