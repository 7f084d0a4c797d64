package game

import (
	"iter"
	"slices"
)

// A Board is everything that the whole table knows.
//
// Its driver calls, in order and round after round: [Board.Nightfall],
// [Board.Dawn], [Board.Nominate] for each nominator, [Board.NameSuspects] and
// [Board.Lynch]. A quick day has only the lynch. After a dawn or a lynch it calls [Board.Leave], follows
// up the [Board.Fallen], takes any shot and follows that up, and may then call [Board.End].
type Board struct {
	Rules      Rules
	Alive      Seats
	Welcome    Seat    // holds the Welcome card, from which tie order runs
	WiseOldMan Seat    // holds the marker, or NoSeat without the variant
	Rounds     []Round // Rounds[0] is night 1 and the day after it
	Ending     *Ending // nil until a side has won

	// Gone had left the village by the dawn or day's end at which they died, of that or of anything else.
	Gone Seats `json:",omitzero"`

	fallen  Seats // just died and not yet followed up; never in Alive
	shooter Seats // a dead player whose shot is due, and otherwise empty
}

// A Round is the public side of a night and of the day after it. Seats that
// are not decided yet are [NoSeat].
type Round struct {
	Dawned    bool
	Absent    Seats // the living whose device missed some of the night
	Deaths    Seats
	Welcome   Seat // the holder after dawn
	AfterDawn []Aftermath

	Nominations []Vote // in the order cast, abstentions included
	Marked      Seat   // the announced mark
	Suspects    [2]Seat
	Votes       []Vote // in seat order, without abstentions
	ForNobody   Seats  // on a quick day: those who voted for nobody, or let the time run out
	Away        Seats  // on a quick day: the living who were left out of the vote
	Voted       bool   // the day is over, even if nobody was lynched
	Lynched     Seat
	AfterLynch  []Aftermath
}

// An Ending is a finished game's result, with every card turned over.
type Ending struct {
	Winner  Side
	Winners Seats
	Dealt   []Card
	Roles   []Card // differs from Dealt where a card has become another
	Lovers  Seats
}

// NewBoard returns the table before night 1. The two seats are drawn by lot.
func NewBoard(rules Rules, welcome, wiseOldMan Seat) Board {
	if !rules.WiseOldMan {
		wiseOldMan = NoSeat
	}
	return Board{Rules: rules, Alive: AllSeats(rules.Players()), Welcome: welcome, WiseOldMan: wiseOldMan}
}

// Clone returns a copy. Later moves on either board leave the other alone.
func (b *Board) Clone() Board {
	c := *b
	c.Rounds = slices.Clone(b.Rounds)
	if c.Night() > 0 {
		// Only today's lists are still appended to, and no entry ever changes. So it is
		// enough that the copy's next append does not write into the shared array.
		r := c.Today()
		r.Nominations = slices.Clip(r.Nominations)
		r.AfterDawn = slices.Clip(r.AfterDawn)
		r.AfterLynch = slices.Clip(r.AfterLynch)
	}
	return c
}

// Night returns the number of the current round, or 0 before the first night.
func (b *Board) Night() int { return len(b.Rounds) }

// Today returns the current round. The first night must have fallen.
func (b *Board) Today() *Round { return &b.Rounds[len(b.Rounds)-1] }

// LastLynched returns the player lynched on the day before the current round,
// or [NoSeat].
func (b *Board) LastLynched() Seat {
	if b.Night() < 2 {
		return NoSeat
	}
	return b.Rounds[b.Night()-2].Lynched
}

// Targets returns whom s may pick or nominate: any other living player.
func (b *Board) Targets(s Seat) Seats { return b.Alive.Without(s) }

// clockwise returns the seat that lies steps places to the left of s.
func (b *Board) clockwise(s Seat, steps int) Seat {
	n := b.Rules.Players()
	return Seat((int(s) + n + steps) % n)
}

// TieOrder yields every seat, starting on the left of the Welcome card's
// holder and ending with the holder. Earlier wins a tie.
func (b *Board) TieOrder() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		n := Seat(b.Rules.Players())
		for i := range n {
			if !yield((b.Welcome + 1 + i) % n) {
				return
			}
		}
	}
}

// Nightfall begins a round.
func (b *Board) Nightfall() {
	b.Rounds = append(b.Rounds, Round{
		Welcome: NoSeat, Marked: NoSeat, Suspects: [2]Seat{NoSeat, NoSeat}, Lynched: NoSeat,
	})
}

// A Lot draws a number from 0 to n-1.
type Lot func(n int) int

// Dawn names the night's dead and passes the Welcome card to one of them.
func (b *Board) Dawn(deaths, absent Seats, lot Lot) {
	if deaths != 0 {
		b.Welcome = deaths.List()[lot(deaths.Len())]
	}
	b.kill(deaths)
	r := b.Today()
	r.Dawned = true
	r.Absent = absent
	r.Deaths = deaths
	r.Welcome = b.Welcome
}

// Decisive reports whether the game is over if that many wolves are alive.
func (b *Board) Decisive(wolves int) bool { return wolves == 0 || 2*wolves >= b.Alive.Len() }

// OutOfRounds reports, between a day and a night, whether the game must be abandoned.
func (b *Board) OutOfRounds() bool { return b.Night() >= MaxRounds }

// End turns the cards over and names the winners of a decided game.
func (b *Board) End(dealt, roles []Card, lovers Seats) {
	e := &Ending{Winner: Wolves, Dealt: slices.Clone(dealt), Roles: slices.Clone(roles), Lovers: lovers}
	couple := (lovers & b.Alive).List()
	mixedCoupleLives := len(couple) == 2 && roles[couple[0]].Side() != roles[couple[1]].Side()
	lynched, survivor := firstWinner(roles, IfLynched, SeatsOf(b.Today().Lynched)), firstWinner(roles, IfAliveAtEnd, b.Alive)
	switch {
	case lynched != NoSeat:
		e.Winner = roles[lynched].Side()
	case survivor != NoSeat:
		e.Winner = roles[survivor].Side()
	case mixedCoupleLives:
		e.Winner = Lovers
		e.Winners = lovers
	case HoldersWith(roles, Pack)&b.Alive == 0:
		e.Winner = Village
	}
	for s, role := range roles {
		if role.Side() == e.Winner {
			e.Winners = e.Winners.With(Seat(s))
		}
	}
	b.Ending = e
	b.fallen = 0 // nothing follows a lynch that ends the game
}

// firstWinner returns the first of some seats whose role wins on an occasion, or NoSeat.
func firstWinner(roles []Card, when When, among Seats) Seat {
	for s := range among.All() {
		if Does[Win](roles[s].Power(when)) {
			return s
		}
	}
	return NoSeat
}
