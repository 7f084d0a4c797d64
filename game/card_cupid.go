package game

// Cupid makes two players lovers on the first night. They die together, see
// [Board.Grieve], and may win together, see [Board.End].
var cupid = power{name: "cupid", side: Village, copies: 1, house: true}

// IsCupidsNight reports whether tonight is Cupid's night.
func (b *Board) IsCupidsNight() bool { return b.Rules.Deck.Has(Cupid) && b.Night() == 1 }

// Couple returns the lovers that Cupid's two picks make: he names the first
// [AtAim], and the second [AtStrike]. With no pick, both are [NoSeat].
func Couple(cupid, first, final Seat) (a, b Seat) {
	switch picked := SeatsOf(first, final); picked.Len() {
	case 0:
		return NoSeat, NoSeat
	case 1:
		return picked.Lowest(), cupid
	}
	return first, final
}

// loversMade returns the two whom Cupid makes lovers tonight, or nobody.
func (r *Referee) loversMade(present Attendance, picks Picks) Seats {
	cupid := r.Group(Cupid) & present[AtStrike]
	if !r.board.IsCupidsNight() || cupid == 0 {
		return 0
	}
	first := r.board.Decide(cupid, picks.First)
	final := r.board.Decide(cupid, picks.Final)
	return SeatsOf(Couple(cupid.Lowest(), first, final))
}
