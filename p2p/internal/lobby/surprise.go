package lobby

import (
	"math/rand/v2"

	"lupus/game"
	"lupus/p2p/api"
)

// drawDeck gives a table that plays a surprise a deck for its head count, unless it has one.
// The deck is public, so the lot need be no secret.
func (d *Draft) drawDeck() {
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	d.Settings.Settings = d.Settings.Draw(d.players(), rng)
}

// keptDraw returns the deck that stays through a change of settings. None does if
// another is asked for, or if it was drawn to be even under other rules.
func (d *Draft) keptDraw(chosen api.Settings) []game.Card {
	if !chosen.Surprises() || len(chosen.Drawn) == 0 {
		return nil
	}
	chosen.Drawn = d.Settings.Drawn // the chooser may have seen an older one
	was, _ := d.Settings.Rules(d.players())
	is, err := chosen.Rules(d.players())
	is.WiseOldMan = was.WiseOldMan // ceremony
	if err != nil || is != was {
		return nil
	}
	return chosen.Drawn
}
