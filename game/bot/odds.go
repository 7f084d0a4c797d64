package bot

import (
	"math"

	"lupus/game"
)

// Odds estimates how often the village wins between [Smart] bots, without playing. It is a
// logistic model of the table and of what its cards do, so a card made of known effects needs
// no line here. TestFitOdds prints the weights.
func Odds(r game.Rules) float64 {
	logit := 0.0
	for _, f := range factors {
		logit += (f.weight + f.growth*size(&r)) * f.of(&r)
	}
	return 1 / (1 + math.Exp(-logit))
}

// A factor is one term of the village's log odds.
type factor struct {
	name   string
	weight float64 // at a table of twelve
	growth float64 // of the weight, with [size]
	of     func(*game.Rules) float64
}

// size is 0 at a table of twelve, and 1 at one of twice that.
func size(r *game.Rules) float64 { return math.Log2(float64(r.Players()) / 12) }

var factors = []factor{
	{"constant", 2.25, -0.18, func(*game.Rules) float64 { return 1 }},
	{"wolves", 0.27, 0.28, func(r *game.Rules) float64 { return math.Log(float64(r.Deck.Wolves())) }},
	{"share of wolves", -15.83, -2.81, wolfShare},
	{"parity", 0.06, -0.08, rule(func(r *game.Rules) bool { return r.Gentle == (r.Players()%2 == 1) })},
	{"gentle", 0.12, -0.13, rule(func(r *game.Rules) bool { return r.Gentle })},
	{"quick day", -0.02, -0.17, rule(func(r *game.Rules) bool { return r.QuickDay })},
	{"ties spare", -0.22, 0.11, rule(func(r *game.Rules) bool { return r.QuickDay && !r.TieLynches })},
	{"silent ghosts", -0.05, -0.02, rule(func(r *game.Rules) bool { return r.GhostsSee && !r.QuickDay })},
	{"reveal", -0.29, 0.00, rule(func(r *game.Rules) bool { return r.Reveal })},
	{"reveal, by wolves", 4.87, 4.29, func(r *game.Rules) float64 { return wolfShare(r) * one(r.Reveal) }},
	{"reveal, and quick", -0.30, -0.25, rule(func(r *game.Rules) bool { return r.Reveal && r.QuickDay })},
	{"third side, by wolves", 2.16, 0.36, func(r *game.Rules) float64 { return wolfShare(r) * holders(game.Can[game.Win])(r) }},
	{"deadly mark", 0.80, -0.50, rule(func(r *game.Rules) bool { return r.MarkKills() })},
	{"share of wolves unseen", -0.39, 0.03, unseenWolves},

	{"seems a wolf", -0.03, -0.07, holders(func(c game.Card) bool { return c.Is(game.SeemsWolf) && !c.Is(game.Pack) })},
	{"helps the pack", -0.09, 0.05, holders(helpsPack)},
	{"helps, and learns", -0.14, 0.10, holders(func(c game.Card) bool { return helpsPack(c) && (game.Can[game.Learn](c) || c.KnowsPack()) })},
	{"meets friends", 0.05, -0.05, holders(func(c game.Card) bool { return c.Side() == game.Village && c.Meets() && !c.Confers() })},
	{"reads the lynched", 0.00, 0.12, does[game.Learn](game.Nightly)},
	{"shields", 0.10, -0.05, does[game.Shield](game.OnPick)},
	{"accuses", -0.02, 0.08, does[game.Accuse](game.OnPick)},
	{"copies", -0.15, 0.07, does[game.Become](game.OnPick)},
	{"links", -0.18, 0.16, does[game.Link](game.OnBothPicks)},
	{"heals", 0.30, -0.23, does[game.Undo](game.OnThirdPick)},
	{"shoots", 0.19, -0.10, does[game.Shoot](game.IfDead)},
	{"withstands", 0.10, -0.12, does[game.Withstand](game.IfBitten)},
	{"turns", -0.30, -0.03, does[game.Become](game.IfBitten)},
	{"escapes", 0.06, -0.03, does[game.Escape](game.IfLynched)},
	{"wins if lynched", -0.90, -0.21, does[game.Win](game.IfLynched)},
	{"wins if alive", -1.60, 0.16, does[game.Win](game.IfAliveAtEnd)},
}

func wolfShare(r *game.Rules) float64 { return float64(r.Deck.Wolves()) / float64(r.Players()) }

func helpsPack(c game.Card) bool { return c.Side() == game.Wolves && !c.Is(game.Pack) }

func unseenWolves(r *game.Rules) float64 {
	unseen := func(c game.Card) bool { return c.Is(game.Pack) && !c.Is(game.SeemsWolf) }
	return holders(unseen)(r) / float64(r.Deck.Wolves())
}

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func rule(holds func(*game.Rules) bool) func(*game.Rules) float64 {
	return func(r *game.Rules) float64 { return one(holds(r)) }
}

// does counts the players whose card has an effect on an occasion.
func does[E game.Effect](when game.When) func(*game.Rules) float64 {
	return holders(func(c game.Card) bool { return game.Does[E](c.Power(when)) })
}

// holders counts the players who are dealt some kind of card.
func holders(such func(game.Card) bool) func(*game.Rules) float64 {
	return func(r *game.Rules) (n float64) {
		for c, copies := range r.Deck {
			if copies > 0 && such(game.Card(c)) {
				n += float64(copies)
			}
		}
		return n
	}
}
