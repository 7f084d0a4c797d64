package game

// A Stage is a part of the night in which every living player's device sends
// one message. A device that misses a stage sits out the rest of the night.
type Stage int

// The stages, in order. A night ends with AtStrike unless it [Rules.HasThirdBeat].
const (
	AtDusk    Stage = iota // partners meet and the Medium reads
	AtFirst                // first picks
	AtFinal                // final picks
	AtAim                  // acts on which other acts depend
	AtStrike               // all other acts, and findings
	AtScent                // the Witch learns the wolves' target
	AtThird                // third picks
	AtBrew                 // her potion
	numStages = iota
)

// Attendance holds the seats that took part in each stage of a night. On a
// night without [AtAim], its entry repeats that of [AtFinal].
type Attendance [numStages]Seats

// FullAttendance returns a night that none of the living missed.
func FullAttendance(alive Seats) (a Attendance) {
	for at := range a {
		a[at] = alive
	}
	return a
}

// Captain returns who acts for a group at a stage after dusk: its lowest seat
// among those at the stage before. The act is lost if the captain then misses
// the stage.
func (a *Attendance) Captain(group Seats, at Stage) Seat { return (group & a[at-1]).Lowest() }

// Acts holds the target of each role that acted in a night.
type Acts map[Card]Seat

// Target returns whom role acted on, or [NoSeat].
func (a Acts) Target(role Card) Seat {
	if t, ok := a[role]; ok {
		return t
	}
	return NoSeat
}

// Picks holds the picks of each beat of a night. A seat has at most one in a beat.
type Picks struct {
	First, Final, Third []Vote
}

// Deeds are all that was done in a night.
type Deeds struct {
	Acts   Acts
	Lovers Seats // the two that Cupid has made
	Dosed  Seats // by the Witch: healed if the wolves' target, and otherwise poisoned
}

// ActsAt returns the stage at which role acts tonight, if it has a target to
// choose. It depends on public facts alone. Cupid and the Witch have rules of
// their own: see [Deeds].
func (b *Board) ActsAt(role Card) (at Stage, acts bool) {
	if when := role.power().acts; when != nil && b.Rules.Deck.Has(role) {
		return when(b)
	}
	return 0, false
}

// HasAimStage reports whether any card in the deck could act [AtAim] tonight.
func (b *Board) HasAimStage() bool {
	for _, role := range Cards() {
		if at, acts := b.ActsAt(role); acts && at == AtAim {
			return true
		}
	}
	return b.IsCupidsNight()
}

// Decide returns the choice of a group, which may be a group of one, given its
// members' final picks: the most picked living player outside the group, by tie
// order if need be, or [NoSeat] if there is none.
func (b *Board) Decide(group Seats, picks []Vote) Seat {
	var t Tally
	var picked Seats
	for _, p := range picks {
		if group.Has(p.Voter) && (b.Alive &^ group).Has(p.Target) {
			t[p.Target]++
			picked = picked.With(p.Target)
		}
	}
	return b.mostVoted(&t, picked)
}

// A Reading is what a finding says about a player.
type Reading string

// The Seer and the Medium read the first two; the Mythomaniac all but the second.
const (
	IsWerewolf    Reading = "werewolf"
	IsNotWerewolf Reading = "not-werewolf"
	IsSeer        Reading = "seer"
	IsNeither     Reading = "neither"
)

// Read returns what the holder of one role learns about the holder of another.
func Read(reader, subject Card) Reading {
	if reads := reader.power().reads; reads != nil {
		return reads(subject)
	}
	if subject == Werewolf {
		return IsWerewolf
	}
	return IsNotWerewolf
}

// A Finding is something one seat learned about another at night.
type Finding struct {
	Night int     `json:"-"`
	Seat  Seat    `json:"seat"`
	About Seat    `json:"about"`
	Is    Reading `json:"is"`
}
