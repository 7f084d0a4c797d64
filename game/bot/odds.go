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
		logit += f.weight * f.of(&r)
	}
	return 1 / (1 + math.Exp(-logit))
}

// A factor is one term of the village's log odds.
type factor struct {
	name   string
	weight float64
	of     func(*game.Rules) float64
}

var factors = []factor{
	{"constant", 4.43, func(*game.Rules) float64 { return 1 }},
	{"players", -0.92, func(r *game.Rules) float64 { return math.Log(float64(r.Players())) }},
	{"wolves", 0.64, func(r *game.Rules) float64 { return math.Log(float64(r.Deck.Wolves())) }},
	{"share of wolves", -15.56, func(r *game.Rules) float64 { return float64(r.Deck.Wolves()) / float64(r.Players()) }},
	{"odd first day", 0.04, rule(func(r *game.Rules) bool { return r.Gentle == (r.Players()%2 == 1) })},
	{"gentle", 0.14, rule(func(r *game.Rules) bool { return r.Gentle })},
	{"quick day", -0.45, rule(func(r *game.Rules) bool { return r.QuickDay })},
	{"ties spare", 0.00, rule(func(r *game.Rules) bool { return r.QuickDay && !r.TieLynches })},
	{"silent ghosts", -0.14, rule(func(r *game.Rules) bool { return r.GhostsSee && !r.QuickDay })},
	{"reveal", 0.49, flat(func(r *game.Rules) bool { return r.Reveal })},
	{"deadly mark", 0.26, flat(func(r *game.Rules) bool { return r.DeadlyOwl() })},
	{"share of wolves unseen", -0.38, unseenWolves},

	{"seems a wolf", -0.09, holders(func(c game.Card) bool { return c.Is(game.SeemsWolf) && !c.Is(game.Pack) })},
	{"helps the pack", -0.11, holders(helpsPack)},
	{"helps, and learns", -0.19, holders(func(c game.Card) bool { return helpsPack(c) && (game.Can[game.Learn](c) || c.KnowsPack()) })},
	{"meets friends", 0.06, holders(func(c game.Card) bool { return c.Side() == game.Village && c.Meets() && !c.Confers() })},
	{"reads the lynched", 0.06, does[game.Learn](game.Nightly)},
	{"shields", 0.05, does[game.Shield](game.OnPick)},
	{"accuses", -0.03, does[game.Accuse](game.OnPick)},
	{"copies", -0.17, does[game.Become](game.OnPick)},
	{"links", -0.14, does[game.Link](game.OnBothPicks)},
	{"heals", 0.31, does[game.Undo](game.OnThirdPick)},
	{"shoots", 0.27, does[game.Shoot](game.IfDead)},
	{"withstands", 0.12, does[game.Withstand](game.IfBitten)},
	{"turns", -0.49, does[game.Become](game.IfBitten)},
	{"escapes", 0.05, does[game.Escape](game.IfLynched)},
	{"wins if lynched", -0.67, func(r *game.Rules) float64 { return count(r, doing[game.Win](game.IfLynched)) }},
	{"wins if alive", -1.68, does[game.Win](game.IfAliveAtEnd)},
}

func helpsPack(c game.Card) bool { return c.Side() == game.Wolves && !c.Is(game.Pack) }

func unseenWolves(r *game.Rules) float64 {
	unseen := func(c game.Card) bool { return c.Is(game.Pack) && !c.Is(game.SeemsWolf) }
	return count(r, unseen) / float64(r.Deck.Wolves())
}

// sway is how much one card or rule counts at a table: less at a larger one.
func sway(r *game.Rules) float64 { return math.Sqrt(game.UsualPlayers / float64(r.Players())) }

// flat is a factor that is 1 where something holds, at any size.
func flat(holds func(*game.Rules) bool) func(*game.Rules) float64 {
	return func(r *game.Rules) float64 {
		if holds(r) {
			return 1
		}
		return 0
	}
}

func rule(holds func(*game.Rules) bool) func(*game.Rules) float64 {
	return func(r *game.Rules) float64 { return sway(r) * flat(holds)(r) }
}

func holders(such func(game.Card) bool) func(*game.Rules) float64 {
	return func(r *game.Rules) float64 { return sway(r) * count(r, such) }
}

func does[E game.Effect](when game.When) func(*game.Rules) float64 { return holders(doing[E](when)) }

func doing[E game.Effect](when game.When) func(game.Card) bool {
	return func(c game.Card) bool { return game.Does[E](c.Power(when)) }
}

func count(r *game.Rules, such func(game.Card) bool) (n float64) {
	for c, copies := range r.Deck {
		if copies > 0 && such(game.Card(c)) {
			n += float64(copies)
		}
	}
	return n
}
