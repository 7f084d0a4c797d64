package menu

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/protocol/internal/rulestest"
)

func TestAllTheCardsCompileTogether(t *testing.T) {
	if err := Compiles(game.Cards()); err != nil {
		t.Error(err)
	}
}

// declare gives a card another declaration until the test ends.
func declare(t *testing.T, c game.Card, def game.Def) {
	before := *c.Def()
	t.Cleanup(func() { *c.Def() = before })
	def.Name, def.Side, def.Deck = before.Name, before.Side, before.Deck
	*c.Def() = def
}

func on(when game.When, effects ...game.Effect) game.Power {
	return game.Power{When: when, Do: effects}
}

func TestWhatCannotBeSealedIsRefused(t *testing.T) {
	powers := func(p ...game.Power) game.Def { return game.Def{Powers: p} }
	learn := func(a, b game.Traits) game.Learn {
		return game.Learn{Answers: []game.Answer{{If: a, Is: game.IsWerewolf}, {If: b, Is: game.IsSeer}}}
	}
	turns := on(game.IfBitten, game.Become{Card: game.Werewolf})
	for why, def := range map[string]game.Def{
		"a night has one shield":   powers(on(game.OnPick, game.Shield{})),
		"a night has one bite":     powers(on(game.OnPick, game.Kill{Cause: game.Bite})),
		"cannot have game.Shield":  powers(on(game.Nightly, game.Shield{})),
		"more than one answer":     powers(on(game.OnPick, learn(game.Pack, game.SeemsWolf))),
		"different turns":          powers(on(game.OnPick, game.Kill{Cause: game.Mark}, learn(game.Pack, game.Mason))),
		"two effects":              powers(on(game.IfLynched, game.Escape{}, game.Win{})),
		"only a pick":              powers(game.Power{When: game.IfDead, From: 2, Do: []game.Effect{game.Shoot{}}}),
		"must know the wolves'":    powers(on(game.OnThirdPick, game.Undo{})),
		"two uses for one pick":    powers(on(game.OnPick, game.Accuse{}), game.Power{When: game.OnBothPicks, Until: 1, Do: []game.Effect{game.Link{}}}),
		"would bring its partners": {Traits: game.Mason, Powers: []game.Power{turns}},
		"no bite can set off":      {Immune: game.Bite, Powers: []game.Power{turns}},
		"whom it does not meet":    {Traits: game.Mason, Group: game.Mason},
	} {
		t.Run(why, func(t *testing.T) {
			declare(t, game.Possessed, def)
			if err := Compiles(game.Cards()); err == nil || !strings.Contains(err.Error(), why) {
				t.Errorf("got %v", err)
			}
		})
	}
	declare(t, game.Freemason, powers(on(game.IfLynched, game.Escape{})))
	if err := Compiles(game.Cards()); err == nil || !strings.Contains(err.Error(), "several holders") {
		t.Errorf("a pair with one pardon each: got %v", err)
	}
}

// anyDef makes up a card, which may well not compile.
func anyDef(rng *rand.Rand) game.Def {
	one := func(n int) bool { return rng.IntN(n) == 0 }
	trait := func() game.Traits { return 1 << rng.IntN(4) }
	learn := game.Learn{Answers: []game.Answer{{If: trait(), Is: game.IsWerewolf}}, Otherwise: game.IsNeither}
	if one(2) {
		learn.Answers = append(learn.Answers, game.Answer{If: trait(), Is: game.IsSeer})
	}
	become := game.Become{On: game.IsWerewolf, Card: []game.Card{game.Werewolf, game.Seer, game.Villager}[rng.IntN(3)]}
	gaze, mark := game.Kill{Cause: game.Gaze}, game.Kill{Cause: game.Mark, FromPlayers: rng.IntN(12)}

	var def game.Def
	if one(3) {
		def.Traits = trait() &^ game.Pack
	}
	if one(3) {
		def.Immune = game.Causes(rng.IntN(int(game.Gaze)))
	}
	if one(4) {
		def.DiesOf = game.Gaze
	}
	for when, choices := range [][][]game.Effect{
		game.Nightly: {{game.Meet{Of: trait()}}, {learn}},
		game.OnPick: {
			{learn}, {learn, become}, {learn, game.Accuse{}}, {learn, game.Shield{}}, {learn, gaze},
			{game.Shield{}}, {game.Shield{}, game.Accuse{}}, {game.Accuse{}}, {mark}, {gaze},
		},
		game.OnThirdPick: {{game.LearnTarget{}}, {game.LearnTarget{}, game.Undo{}}, {game.LearnTarget{}, game.Kill{Cause: game.Poison}}},
		game.IfBitten:    {{game.Withstand{}}, {game.Become{Card: become.Card}}},
		game.IfLynched:   {{game.Escape{}}},
		game.IfDead:      {{game.Shoot{}}},
	} {
		if choices == nil || !one(3) {
			continue
		}
		power := on(game.When(when), choices[rng.IntN(len(choices))]...)
		if power.When == game.OnPick && one(2) {
			power.From = rng.IntN(3)
			power.Until = power.From + rng.IntN(2)
		}
		def.Powers = append(def.Powers, power)
	}
	return def
}

// Each game has made-up cards in place of about half of its special ones.
func TestMenusAgreeWithTheRefereeOnAnyDeclarations(t *testing.T) {
	for seed := range uint64(*scale * 600) {
		t.Run("", func(t *testing.T) {
			rng := rand.New(rand.NewPCG(seed, 21))
			rules := rulestest.Any(rng, game.MinPlayers+rng.IntN(8))
			made := slices.DeleteFunc(rules.Deck.Specials(), func(c game.Card) bool { return c.Is(game.Pack) || rng.IntN(2) == 0 })
			for _, c := range made {
				declare(t, c, anyDef(rng))
				for Compiles(rules.Deck.Roles()) != nil || rules.Check() != nil {
					declare(t, c, anyDef(rng))
				}
				t.Logf("%s: %+v", c, *c.Def())
			}
			newTrial(t, rng, rules).play()
		})
	}
}
