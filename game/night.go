package game

// Attendance holds the seats that took part in each stage of a night. The entry of a
// stage that the night does without repeats the one before.
type Attendance [numStages]Seats

// FullAttendance returns a night that none of the living missed.
func FullAttendance(alive Seats) (a Attendance) {
	a.Set(0, alive)
	return a
}

// Set notes who took part in a stage. Nobody else takes part in a later one.
func (a *Attendance) Set(at Stage, present Seats) {
	for ; at < numStages; at++ {
		a[at] = present
	}
}

// Captain returns who acts for a group at a stage after dusk: its lowest seat
// among those at the stage before. The act is lost if the captain then misses
// the stage.
func (a *Attendance) Captain(group Seats, at Stage) Seat { return (group & a[at-1]).Lowest() }

// Acts holds the target of each role that acted. A group's is under its [Card.Leader].
type Acts map[Card]Seat

// Target returns whom role acted on, or [NoSeat].
func (a Acts) Target(role Card) Seat {
	if t, ok := a[role.Leader()]; ok {
		return t
	}
	return NoSeat
}

// Picks holds the picks of each beat of a night. A seat has at most one in a beat.
type Picks struct {
	First, Final, Third []Vote
}

// In returns the picks of the beat at a stage.
func (p *Picks) In(at Stage) *[]Vote {
	switch at {
	case AtFirst:
		return &p.First
	case AtThird:
		return &p.Third
	}
	return &p.Final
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

// A Cauldron is what the Witch is told before a third beat.
type Cauldron struct {
	Night            int
	Bitten           Seats // the wolves' target, if any, even if the bite will fail
	Healed, Poisoned bool  // that potion is gone
}

// A Potion is what the Witch's pick comes to.
type Potion int

// The potions.
const (
	NoPotion Potion = iota
	Healing
	Poisoning
)

// Potion returns what the Witch does by picking a living player, or [NoSeat].
func (c Cauldron) Potion(witch, pick Seat) Potion {
	bitten := c.Bitten.Has(pick)
	anotherPlayer := pick != witch && pick != NoSeat
	switch {
	case bitten && !c.Healed:
		return Healing
	case !bitten && !c.Poisoned && anotherPlayer:
		return Poisoning
	}
	return NoPotion
}

// A Reading is what a finding says about a player.
type Reading string

// The readings.
const (
	IsWerewolf    Reading = "werewolf"
	IsNotWerewolf Reading = "not-werewolf"
	IsSeer        Reading = "seer"
	IsNotSeer     Reading = "not-seer"
	IsNeither     Reading = "neither"
)

// A Finding is something one seat learned about another at night.
type Finding struct {
	Night int     `json:"-"`
	Seat  Seat    `json:"seat"`
	About Seat    `json:"about"`
	Is    Reading `json:"is"`
}

// After returns the role of the holder of c, once it has had a finding.
func (c Card) After(is Reading) Card {
	for _, e := range c.Power(OnPick).Do {
		if b, ok := e.(Become); ok && b.On == is {
			return b.Card
		}
	}
	return c
}
