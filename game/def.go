package game

import "slices"

// A Def declares a card. It leaves out what does not apply.
type Def struct {
	Name string // in a [Story]
	Side Side
	Deck DeckRule

	Traits Traits // what other cards' powers may ask of it
	Group  Traits // its holders decide their pick with all who have this trait, and act through a captain
	Immune Causes // that would kill another card
	DiesOf Causes // that would not: see [Gaze]
	Powers []Power
}

// A DeckRule says how a special card is added to the base deck. It is zero for the cards of that.
// One that is in the [Pack] takes a Werewolf's place, and any other a Villager's.
type DeckRule struct {
	Copies        uint8
	House         bool // it is not in the rulebook
	AdvisedFrom   int  // the smallest table for which the rulebook advises it
	SuggestedFrom int  // the smallest table whose suggested deck has it; 0 for none
}

// Traits are facts about a card that a power can ask for.
type Traits uint8

// The traits.
const (
	Pack      Traits = 1 << iota // it counts as a wolf when the table asks whether the game is over
	SeemsWolf                    // to the Seer and the Medium
	SeerKind
	Mason
)

// Causes are ways to die in the night.
type Causes uint8

// The causes.
const (
	Bite   Causes = 1 << iota // the only one that a shield or a potion can stop
	Mark                      // a pick that also accuses
	Poison                    // of a third pick
	Gaze                      // kills only a card that says so
)

// A Power is some effects, and when they come about.
type Power struct {
	When        When
	From, Until int // the first and the last night of a pick; 0 for no limit
	Do          []Effect
}

// When is the occasion of a power. A card has at most one power for each.
type When int

// The occasions, and the effects that each can have.
const (
	Nightly      When = iota // at dusk: Meet, or Learn of the player last lynched
	OnPick                   // on another living player: Kill, Shield, Accuse, Learn and Become
	OnBothPicks              // Link
	OnThirdPick              // LearnTarget, and each once a game Undo and Kill by Poison
	IfBitten                 // by a bite that would kill: Withstand, or Become
	IfLynched                // Escape, or Win
	IfDead                   // Shoot
	IfAliveAtEnd             // Win
)

// An Effect is one of the types below.
type Effect interface{ effect() }

type (
	// Meet tells the holder which other living players have a trait. They are not told of the holder.
	Meet struct{ Of Traits }

	// Learn gives the holder a [Finding]: the first of at most two answers that fits.
	Learn struct {
		Answers   []Answer
		Otherwise Reading
	}

	// Kill kills at dawn, at a table of at least so many players.
	Kill struct {
		Cause       Causes
		FromPlayers int
	}

	// Shield stops tonight's bite.
	Shield struct{}

	// Accuse makes one of tomorrow's suspects: see [Board.NameSuspects].
	Accuse struct{}

	// Become gives the holder another role from dawn. After a Learn, it does so on one reading.
	Become struct {
		On   Reading
		Card Card
	}

	// Link makes two lovers. They die together, see [Board.Grieve], and may win together, see [Board.End].
	Link struct{}

	// LearnTarget tells the holder whom the wolves attack, before the third pick.
	LearnTarget struct{}

	// Undo stops the bite, if the third pick is on the wolves' target.
	Undo struct{}

	// Withstand stops the first bite that would kill. Nobody is told.
	Withstand struct{}

	// Escape stops the first lynch, and shows the card.
	Escape struct{}

	// Shoot shows the card, and lets its holder kill one living player.
	Shoot struct{}

	// Win gives the game to the card's own side. After a lynch, it ends the game at once.
	Win struct{}
)

// An Answer is what a [Learn] says of a card with a trait.
type Answer struct {
	If Traits
	Is Reading
}

func (Meet) effect()        {}
func (Learn) effect()       {}
func (Kill) effect()        {}
func (Shield) effect()      {}
func (Accuse) effect()      {}
func (Become) effect()      {}
func (Link) effect()        {}
func (LearnTarget) effect() {}
func (Undo) effect()        {}
func (Withstand) effect()   {}
func (Escape) effect()      {}
func (Shoot) effect()       {}
func (Win) effect()         {}

// noDef stands in for a card that [Card.Check] refuses.
var noDef = Def{Side: Village}

// Def returns a card's declaration. Only a test may change it.
func (c Card) Def() *Def {
	if c >= numCards {
		return &noDef
	}
	return &defs[c]
}

// Power returns what a card does on an occasion. It has no effects if the card does nothing.
func (c Card) Power(when When) Power {
	for _, p := range c.Def().Powers {
		if p.When == when {
			return p
		}
	}
	return Power{When: when}
}

// On reports whether the power has any effect on a night.
func (p Power) On(night int) bool {
	return len(p.Do) > 0 && p.From <= night && (p.Until == 0 || night <= p.Until)
}

// EffectOf returns a power's first effect of a type.
func EffectOf[E Effect](p Power) (e E, found bool) {
	for _, effect := range p.Do {
		if e, ok := effect.(E); ok {
			return e, true
		}
	}
	return e, false
}

// Does reports whether a power has an effect of a type.
func Does[E Effect](p Power) bool {
	_, found := EffectOf[E](p)
	return found
}

// Can reports whether any of a card's powers has an effect of a type.
func Can[E Effect](c Card) bool { return slices.ContainsFunc(c.Def().Powers, Does[E]) }

// WhoCan returns the first card of a deck that has an effect of a type.
func WhoCan[E Effect](d Deck) (c Card, found bool) {
	for c, n := range d {
		if n > 0 && Can[E](Card(c)) {
			return Card(c), true
		}
	}
	return 0, false
}

// AnyCan reports whether a card of a deck has an effect of a type.
func AnyCan[E Effect](d Deck) bool {
	_, found := WhoCan[E](d)
	return found
}

// Is reports whether a card has any of some traits.
func (c Card) Is(t Traits) bool { return c.Def().Traits&t != 0 }

// Dies reports whether a cause kills the holder of a card, if nothing stops it.
func (c Card) Dies(of Causes) bool {
	deadly := (Bite | Mark | Poison | c.Def().DiesOf) &^ c.Def().Immune
	return deadly&of != 0
}

// Meets reports whether the holder of c is told of others at dusk.
func (c Card) Meets() bool { return Can[Meet](c) }

// KnowsPack reports whether the holder of c is told the wolves at dusk.
func (c Card) KnowsPack() bool {
	meet, _ := EffectOf[Meet](c.Power(Nightly))
	return meet.Of&Pack != 0
}

// Confers reports whether the holder of c decides with others at night.
func (c Card) Confers() bool { return c.Def().Group != 0 }

// Leader returns the card under which the acts of c's group are told: the first of them.
func (c Card) Leader() Card {
	for first := range c {
		if first.Is(c.Def().Group) {
			return first
		}
	}
	return c
}

// Becomes returns the roles that the holder of c can come to have.
func (c Card) Becomes() (roles []Card) {
	for _, p := range c.Def().Powers {
		for _, e := range p.Do {
			if b, ok := e.(Become); ok {
				roles = append(roles, b.Card)
			}
		}
	}
	return roles
}
