package game

// A power is all that the rules say about one card. Each card has its own in a
// file card_NAME.go, and leaves out what does not apply to it.
type power struct {
	name string // in a [Story]
	side Side

	// A special card is one that a table may add to the base deck.
	copies        uint8 // how many it adds; 0 for a card of the base deck
	house         bool  // it is not in the rulebook
	advisedFrom   int   // the smallest table for which the rulebook advises it
	suggestedFrom int   // the smallest table whose suggested deck has it; 0 for none

	meets   bool // its holders learn at dusk who the others are
	confers bool // they decide together
	guesses bool // its pick does nothing, and so can be an honest guess at a wolf
	spared  bool // it is not prey: neither a bite nor the Deadly Owl kills it

	// learnsAtDusk returns whom its holder reads before picking, or NoSeat.
	learnsAtDusk func(*Board) Seat
	// acts returns the stage at which it acts on its pick tonight, if it does.
	acts func(*Board) (at Stage, acts bool)
	// finds says that its holders read the player they act on.
	finds bool
	// reads returns what its holder learns of a card, if not just whether it is a wolf.
	reads func(subject Card) Reading
	// becomes returns its holder's role after a finding.
	becomes func(Reading) Card
	// deaths returns who dies tonight by this card's rule.
	deaths func(nightFacts) Seats
}

var powers = [numCards]power{
	Villager:    villager,
	Werewolf:    werewolf,
	Seer:        seer,
	Medium:      medium,
	Possessed:   possessed,
	Bodyguard:   bodyguard,
	Owl:         owl,
	Freemason:   freemason,
	Werehamster: werehamster,
	Mythomaniac: mythomaniac,
	Hunter:      hunter,
	Cupid:       cupid,
	Witch:       witch,
}

// noPower stands in for a card that [Card.Check] refuses.
var noPower = power{side: Village}

func (c Card) power() *power {
	if c >= numCards {
		return &noPower
	}
	return &powers[c]
}

// nightFacts are what deaths are worked out from: a night's deeds, and the table as it stood at dusk.
type nightFacts struct {
	Deeds
	referee *Referee
	prey    Seats // the living whose role is not spared
}

// on returns the player whom role acted on, if any.
func (n nightFacts) on(role Card) Seats { return SeatsOf(n.Acts.Target(role)) }
