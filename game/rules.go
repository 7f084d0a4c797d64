package game

import (
	"errors"
	"slices"
)

// Rules is what a table agrees to play.
type Rules struct {
	Deck       Deck
	Gentle     bool // the wolves meet on night 1 but do not kill
	WiseOldMan bool // the variant for eight, in which a player calls the night

	// House rules.
	QuickDay bool // no nominations or defence: the living vote for anyone, or for nobody
	Reveal   bool // a player's card is shown at death

	TieLynches bool // on a quick day, tie order picks one of the players who tie for most votes
	GhostsSee  bool // a ghost is told every card, and so does not nominate
}

// MaxRounds is the round after which a game that nobody has won is abandoned.
const MaxRounds = 40

// ErrQuickMark is returned for a quick day with the Owl in the deck.
var ErrQuickMark = errors.New("a quick day has no suspects for the Owl to mark: leave the Owl out")

// NewRules returns the usual rules for a deck: eight play with the Wise Old Man,
// and fewer with a gentle first night.
func NewRules(d Deck) Rules {
	return Rules{Deck: d, Gentle: d.Size() < UsualPlayers, WiseOldMan: d.Size() == UsualPlayers}
}

// Players returns the size of the table.
func (r Rules) Players() int { return r.Deck.Size() }

// Check reports why r cannot be played, if it cannot.
func (r Rules) Check() error {
	want, err := NewDeck(r.Players(), r.Deck.Wolves(), r.Deck.Specials()...)
	switch {
	case err != nil:
		return err
	case r.Deck != want:
		return errors.New("the deck has the wrong number of some card")
	case r.WiseOldMan && r.Players() != UsualPlayers:
		return errors.New("the Wise Old Man is for tables of eight")
	case r.QuickDay && AnyCan[Accuse](r.Deck):
		return ErrQuickMark
	case r.TieLynches && !r.QuickDay:
		return errors.New("only a quick day's tie can spare everyone")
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
	usualDeck := d.Size() >= UsualPlayers && d[Villager] >= fewestVillagers && d.Wolves() == UsualWolves(d.Size())
	return usualDeck && !r.QuickDay && !r.Reveal && !r.GhostsSee
}

// Kills reports whether a power kills by a cause, at this table.
func (r Rules) Kills(p Power, cause Causes) bool {
	kill, ok := EffectOf[Kill](p)
	return ok && kill.Cause&cause != 0 && r.Players() >= kill.FromPlayers
}

// causes returns the ways to die in the night at this table.
func (r Rules) causes() (all Causes) {
	for c, n := range r.Deck {
		if n == 0 {
			continue
		}
		for _, p := range Card(c).Def().Powers {
			if kill, ok := EffectOf[Kill](p); ok && r.Players() >= kill.FromPlayers {
				all |= kill.Cause
			}
		}
	}
	return all
}

// causesOverlap reports whether a night could kill one player twice, even with the Deadly Owl acting first.
func (r Rules) causesOverlap() bool {
	twice := func(c Card) bool { return c.Dies(Gaze) && c.Dies(Bite|Mark) }
	return r.HasThirdBeat() || slices.ContainsFunc(r.Deck.Roles(), twice)
}

// MarkKills reports whether the Owl's mark kills.
func (r Rules) MarkKills() bool { return r.causes()&Mark != 0 }

// HasThirdBeat reports whether the nights have a third beat, and so the stages up to [AtBrew].
func (r Rules) HasThirdBeat() bool { return AnyCan[LearnTarget](r.Deck) }

// ChangesUnasked reports whether a player's role can change while their device is away.
func (r Rules) ChangesUnasked() bool {
	return slices.ContainsFunc(r.Deck.Roles(), func(c Card) bool { return Does[Become](c.Power(IfBitten)) })
}

// OnlyLynchKillsWolves reports whether the deck has no card by which a wolf could die otherwise.
func (r Rules) OnlyLynchKillsWolves() bool {
	causes := r.causes()
	mortal := func(c Card) bool { return c.Is(Pack) && c.Dies(causes) }
	return !AnyCan[Shoot](r.Deck) && !AnyCan[Link](r.Deck) && !slices.ContainsFunc(r.Deck.Roles(), mortal)
}
