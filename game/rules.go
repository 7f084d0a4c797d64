package game

import "errors"

// Rules is what a table agrees to play.
type Rules struct {
	Deck       Deck
	Gentle     bool // the wolves meet on night 1 but do not kill
	WiseOldMan bool // the variant for eight, in which a player calls the night

	// House rules.
	QuickDay bool // no nominations or defence: the living vote for anyone, or for nobody
	Reveal   bool // a player's card is shown at death
}

// MaxRounds is the round after which a game that nobody has won is abandoned.
const MaxRounds = 40

// ErrQuickOwl is returned for a quick day with the Owl in the deck.
var ErrQuickOwl = errors.New("a quick day has no suspects for the Owl to mark: leave the Owl out")

// NewRules returns the usual rules for a deck: eight play with the Wise Old Man,
// and fewer with a gentle first night.
func NewRules(d Deck) Rules {
	return Rules{Deck: d, Gentle: d.Size() < UsualPlayers, WiseOldMan: d.Size() == UsualPlayers}
}

// Players returns the size of the table.
func (r Rules) Players() int { return r.Deck.Size() }

// Check reports why r cannot be played, if it cannot.
func (r Rules) Check() error {
	want, err := NewDeck(r.Players(), int(r.Deck[Werewolf]), r.Deck.Specials()...)
	switch {
	case err != nil:
		return err
	case r.Deck != want:
		return errors.New("the deck has the wrong number of some card")
	case r.WiseOldMan && r.Players() != UsualPlayers:
		return errors.New("the Wise Old Man is for tables of eight")
	case r.QuickDay && r.Deck.Has(Owl):
		return ErrQuickOwl
	}
	return nil
}

// ByTheBook reports whether rules that can be played have no house rule.
func (r Rules) ByTheBook() bool {
	const fewestVillagers = 5
	d := r.Deck
	for _, c := range d.Specials() {
		if c.House() {
			return false
		}
	}
	usualDeck := d.Size() >= UsualPlayers && d[Villager] >= fewestVillagers && int(d[Werewolf]) == UsualWolves(d.Size())
	return usualDeck && !r.QuickDay && !r.Reveal
}

// OnlyLynchKillsWolves reports whether the deck has no card by which a wolf could die otherwise.
func (r Rules) OnlyLynchKillsWolves() bool {
	return !r.Deck.Has(Hunter) && !r.Deck.Has(Cupid) && !r.Deck.Has(Witch)
}
