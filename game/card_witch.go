package game

import "slices"

// The Witch learns whom the wolves attack, and has a third beat in which to use
// one of her two potions. Poison kills anyone, shield or no shield.
var witch = power{
	name: "witch", side: Village,
	copies: 1, house: true,

	deaths: nightFacts.poisoned,
}

func (n nightFacts) healed() Seats   { return n.Dosed & n.on(Werewolf) }
func (n nightFacts) poisoned() Seats { return n.Dosed &^ n.on(Werewolf) }

// HasThirdBeat reports whether the nights have a third beat, and so the stages after [AtStrike].
func (r Rules) HasThirdBeat() bool { return r.Deck.Has(Witch) }

// A Cauldron is what the Witch is told before a third beat.
type Cauldron struct {
	Night            int
	Bitten           Seats // the wolves' target, if any, even if the bite will fail
	Healed, Poisoned bool  // on an earlier night
}

// A Potion is what the Witch's pick comes to.
type Potion int

// The potions.
const (
	NoPotion Potion = iota
	Healing
	Poison
)

// Potion returns what the Witch does by picking a living player, or [NoSeat].
func (c Cauldron) Potion(witch, pick Seat) Potion {
	bitten := c.Bitten.Has(pick)
	anotherPlayer := pick != witch && pick != NoSeat
	switch {
	case bitten && !c.Healed:
		return Healing
	case !bitten && !c.Poisoned && anotherPlayer:
		return Poison
	}
	return NoPotion
}

// Scent tells the Witch, if she is present, whom the wolves' act is on.
func (r *Referee) Scent(present Seats, acts Acts) {
	for s := range (r.Group(Witch) & present).All() {
		r.hands[s].Cauldron = r.cauldron(acts)
	}
}

func (r *Referee) cauldron(acts Acts) Cauldron {
	return Cauldron{
		Night: r.board.Night(), Bitten: SeatsOf(acts.Target(Werewolf)),
		Healed:   slices.ContainsFunc(r.nights, func(n NightStory) bool { return n.Healed != nil }),
		Poisoned: slices.ContainsFunc(r.nights, func(n NightStory) bool { return n.Poisoned != nil }),
	}
}

// potionTarget returns the player whom the Witch heals or poisons tonight, or nobody.
func (r *Referee) potionTarget(present Attendance, acts Acts, third []Vote) Seats {
	witch := r.Group(Witch) & present[AtBrew]
	for _, p := range third {
		if witch.Has(p.Voter) && r.cauldron(acts).Potion(p.Voter, p.Target) != NoPotion {
			return SeatsOf(p.Target) & r.board.Alive
		}
	}
	return 0
}
