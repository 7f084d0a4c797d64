package game

import "slices"

// A Phase is a part of the game as the players live it.
type Phase int

// The phases, in order. Evening to Counting repeat. Their numbers are neither stored nor sent.
const (
	Dealing     Phase = iota
	Evening           // the living say that they are ready for the night
	Dusk              // the first note is on its way
	FirstBeat         // everyone alive picks a name
	SecondBeat        // partners see each other's picks, and everyone picks again
	DeadOfNight       // the night is being resolved
	ThirdBeat         // with the Witch: everyone alive picks a name, or nobody
	SmallHours        // with the Witch: the night is being resolved after that
	LastShot          // the Hunter's shot and what follows from it; also after Counting, if he dies by day
	Debate
	Nomination // of one seat: see [Board.Nominator]
	Accusation // the suspects are about to be named
	FirstDefence
	SecondDefence
	LynchVote
	Counting // the votes are being turned over
	Over
)

var phaseNames = [...]string{
	Dealing:       "dealing",
	Evening:       "evening",
	Dusk:          "dusk",
	FirstBeat:     "first-beat",
	SecondBeat:    "second-beat",
	DeadOfNight:   "dead-of-night",
	ThirdBeat:     "third-beat",
	SmallHours:    "small-hours",
	LastShot:      "last-shot",
	Debate:        "debate",
	Nomination:    "nomination",
	Accusation:    "accusation",
	FirstDefence:  "first-defence",
	SecondDefence: "second-defence",
	LynchVote:     "lynch-vote",
	Counting:      "counting",
	Over:          "over",
}

func (p Phase) String() string { return phaseNames[p] }

// AtNight reports whether p lies between nightfall and dawn.
func (p Phase) AtNight() bool { return Dusk <= p && p <= SmallHours }

// A Hand is one seat's secrets: all that the rules have told that player.
type Hand struct {
	Card       Card      // as dealt
	Role       Card      // differs from Card once its holder has been told of a [Become]
	Partners   Seats     // those met at dusk so far, ghosts included
	Findings   []Finding // oldest first
	FirstPicks []Vote    // of the partners one decides with, from the second beat to the next dusk

	Beloved  Seats    `json:",omitzero"` // the other lover, if one is a lover and was told
	Matched  Seats    `json:",omitzero"` // the two lovers that Cupid made, if one is he
	Cauldron Cauldron `json:",omitzero"` // the Witch's latest
	Turned   int      `json:",omitzero"` // the night, at dusk or dawn, on which one was told that a bite had changed one's role

	// Everyone is each seat's role, for a ghost who has been told under [Rules.GhostsSee].
	// It is nil again from a dawn that may have changed one, until the ghost is told afresh.
	Everyone []Card `json:",omitzero"`
}

// NewHand returns the hand of a player who has just been dealt c.
func NewHand(c Card) Hand { return Hand{Card: c, Role: c} }

// Learn adds a finding, by which the Mythomaniac may take a new role.
func (h *Hand) Learn(f Finding) {
	h.Findings = append(slices.Clip(h.Findings), f)
	h.Role = h.Role.After(f.Is)
}

// Remind tells the hand its role as it stands on a night.
func (h *Hand) Remind(role Card, night int) {
	if role != h.Role {
		h.Role = role
		h.Turned = night
	}
}

// A View is what one seat may see. It is built from the public board and that
// seat's own hand, never by blanking a fuller picture. Its lists are shared and
// must not be changed.
type View struct {
	Board Board
	Phase Phase
	Seat  Seat  // NoSeat for a watcher
	Hand  *Hand // nil for a watcher, and until the card has been told
}

// Choices returns whom the seat may pick, nominate, vote for or shoot in this phase.
// It is the same whatever the seat's role, and empty if there is no choice.
func (v *View) Choices() Seats {
	b := &v.Board
	alive := b.Alive.Has(v.Seat)
	switch {
	case (v.Phase == FirstBeat || v.Phase == SecondBeat) && alive:
		return b.Targets(v.Seat)
	case v.Phase == Nomination && v.Seat != NoSeat && b.Nominator() == v.Seat:
		return b.Targets(v.Seat)
	case v.Phase == LynchVote && b.LynchVoters().Has(v.Seat):
		return b.Candidates(v.Seat)
	case v.Phase == ThirdBeat && alive, v.Phase == LastShot && b.shooter.Has(v.Seat):
		return b.Alive
	}
	return 0
}

// MayPass reports whether the seat may choose nobody. It may in every choice but
// the first two beats of a night.
func (v *View) MayPass() bool {
	return v.Choices() != 0 && (v.Phase == ThirdBeat || !v.Phase.AtNight())
}

// Speaker returns the suspect whose defence it is, or [NoSeat].
func (v *View) Speaker() Seat {
	if v.Phase != FirstDefence && v.Phase != SecondDefence {
		return NoSeat
	}
	return v.Board.Today().Suspects[v.Phase-FirstDefence]
}

// A Player makes a seat's choices.
type Player interface {
	// Choose returns one of v.Choices(), or NoSeat for none. It is called once
	// in each phase in which there is a choice.
	Choose(v *View) Seat
}

// Turn returns who is nominating, speaking in their defence or taking aim, or [NoSeat].
func (v *View) Turn() Seat {
	switch v.Phase {
	case Nomination:
		return v.Board.Nominator()
	case LastShot:
		return v.Board.Shooter()
	}
	return v.Speaker()
}
