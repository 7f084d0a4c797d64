package game

// Leave kills those of some seats who still live, in seat order. They are then among the
// [Board.Fallen], so it comes right after a dawn, or a lynch that does not end the game.
func (b *Board) Leave(gone Seats) {
	b.Gone |= gone & (b.Alive | b.fallen)
	for s := range (gone & b.Alive).All() {
		b.announce(Aftermath{Kind: Left, Seat: s, By: s})
	}
}

// Leave notes that some players have left the village. They die at the next dawn or day's end.
func (r *Referee) Leave(gone Seats) { r.leaving |= gone }

// Leavers returns all who have left. It is for the driver to see that they make no more moves.
func (r *Referee) Leavers() Seats { return r.leaving }
