package game

import "slices"

// GhostsNominate reports whether the dead still have a say by day.
func (r Rules) GhostsNominate() bool { return !r.QuickDay && !r.GhostsSee }

// MayChangeRoles reports whether the current night can give anyone another role, for all that the table knows.
func (b *Board) MayChangeRoles() bool {
	copies := func(c Card) bool { return Does[Become](c.Power(OnPick)) && b.UsesPick(c) }
	return b.Rules.ChangesUnasked() || slices.ContainsFunc(b.Rules.Deck.Roles(), copies)
}

// TellGhosts tells the ghosts among some seats every card as it stands, if the rules have
// [Rules.GhostsSee]. It tells nothing while a shot is due, or once the game is over.
func (r *Referee) TellGhosts(present Seats) {
	b := &r.board
	if !b.Rules.GhostsSee || b.Shooter() != NoSeat || b.Ending != nil {
		return
	}
	for s := range (present &^ b.Alive).All() {
		r.hands[s].Everyone = slices.Clone(r.roles)
	}
}

// outdateGhosts takes back, at dawn, what may no longer be true.
func (r *Referee) outdateGhosts() {
	if !r.board.Rules.GhostsSee || !r.board.MayChangeRoles() {
		return
	}
	for s := range r.hands {
		r.hands[s].Everyone = nil
	}
}
