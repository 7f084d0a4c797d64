package game

import "iter"

// A Aftermath is something that follows from a death, and that the whole table is told.
type Aftermath struct {
	Kind     AftermathKind
	Seat, By Seat
	Card     Card
}

// A AftermathKind says what happened.
type AftermathKind string

// The sequels. The first two are deaths.
const (
	Grief    AftermathKind = "grief"    // Seat died for love of By
	Shot     AftermathKind = "shot"     // By shot Seat
	Held     AftermathKind = "held"     // Seat was the Hunter, and shot nobody
	Together AftermathKind = "together" // Seat and By were lovers, and died at once
	Shown    AftermathKind = "shown"    // Seat had Card
)

// Kills reports whether the sequel is its seat's death.
func (s Aftermath) Kills() bool { return s.Kind == Grief || s.Kind == Shot }

// Killed returns who died of some sequels.
func Killed(sequels []Aftermath) (dead Seats) {
	for _, s := range sequels {
		if s.Kills() {
			dead = dead.With(s.Seat)
		}
	}
	return dead
}

// Aftermaths yields all that there have been, in order.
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

// Latest returns the sequels of the round's lynch or, until then, of its dawn.
func (r *Round) Latest() []Aftermath { return *r.latest() }

func (r *Round) latest() *[]Aftermath {
	if r.Voted {
		return &r.AfterLynch
	}
	return &r.AfterDawn
}

func (b *Board) ensue(s Aftermath) {
	list := b.Today().latest()
	*list = append(*list, s)
	if s.Kills() {
		b.fell(b.fallen.With(s.Seat))
	}
}

func (b *Board) fell(dead Seats) { b.Alive, b.fallen = b.Alive&^dead, dead }

// Fallen returns those who have just died. Their deaths are followed up by
// [Board.Grieve] and then [Board.Unmask].
func (b *Board) Fallen() Seats { return b.fallen }

// Grieve has a lover follow one of the fallen. Other lovers may be left out.
func (b *Board) Grieve(lovers Seats) {
	dead, left := (lovers & b.fallen).List(), lovers&b.Alive
	switch {
	case len(dead) == 2:
		b.ensue(Aftermath{Kind: Together, Seat: dead[0], By: dead[1]})
	case len(dead) == 1 && left != 0:
		b.ensue(Aftermath{Kind: Grief, Seat: left.Lowest(), By: dead[0]})
	}
}

// Unmask shows those cards of the fallen that the rules do, and gives the Hunter
// his shot. Without [Rules.Reveal], it matters only whether a role is the Hunter.
func (b *Board) Unmask(role func(Seat) Card) {
	for s := range b.fallen.All() {
		card := role(s)
		if b.Rules.Reveal || card == Hunter {
			b.ensue(Aftermath{Kind: Shown, Seat: s, By: NoSeat, Card: card})
		}
		if card == Hunter && b.Alive != 0 {
			b.armed = SeatsOf(s)
		}
	}
	b.fallen = 0
}

// ShownAs returns the ghosts whose card has been shown to be c.
func (b *Board) ShownAs(c Card) (ghosts Seats) {
	for s := range b.Aftermaths() {
		if s.Kind == Shown && s.Card == c {
			ghosts = ghosts.With(s.Seat)
		}
	}
	return ghosts
}

// Shooter returns the Hunter while the table waits for his shot, or [NoSeat].
func (b *Board) Shooter() Seat { return b.armed.Lowest() }

// Shoot takes the Hunter's shot, if one is due. At anyone but a living player it kills nobody.
func (b *Board) Shoot(target Seat) {
	switch hunter := b.Shooter(); {
	case hunter == NoSeat:
	case b.Alive.Has(target):
		b.ensue(Aftermath{Kind: Shot, Seat: target, By: hunter})
	default:
		b.ensue(Aftermath{Kind: Held, Seat: hunter, By: NoSeat})
	}
	b.armed = 0
}
