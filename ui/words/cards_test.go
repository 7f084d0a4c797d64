package words

import (
	"slices"
	"strings"
	"testing"

	"lupus/game"
)

// wordsNeeded returns what a card's table must hold, going by what the rules
// let the card do.
func wordsNeeded(t *testing.T, card game.Card) []string {
	needed := []string{"name", "summary", "action", "gist", "tip"}
	if card != card.Leader() {
		return needed
	}
	if card.Meets() {
		needed = append(needed, "partners")
	}
	var specials []game.Card
	if slices.Contains(game.Specials(), card) {
		specials = append(specials, card)
	}
	deck, err := game.NewDeck(game.MaxPlayers, 0, specials...)
	if err != nil {
		t.Fatal(err)
	}
	if deck[card] > 1 {
		needed = append(needed, "several")
	}
	b := game.NewBoard(game.NewRules(deck), 0, 0)
	for range 3 {
		b.Nightfall()
		if b.UsesPick(card) {
			needed = append(needed, "task", "act")
			break
		}
	}
	if game.Can[game.Win](card) || game.Can[game.Link](card) {
		needed = append(needed, "wins")
	}
	if game.Can[game.Link](card) {
		needed = append(needed, "task", "again")
	}
	for _, copier := range game.Cards() {
		if game.Does[game.Become](copier.Power(game.OnPick)) && (copier == card || slices.Contains(copier.Becomes(), card)) {
			needed = append(needed, "become")
		}
	}
	return needed
}

// A language that lacks a message falls back on English, so this reads the files.
func TestEveryCardHasItsWords(t *testing.T) {
	for _, l := range Languages() {
		c, defined := New(l), messages(t, l)
		for _, card := range game.Cards() {
			for _, what := range wordsNeeded(t, card) {
				if id := cardID(card, what); defined[id] == nil {
					t.Errorf("%s is missing in %s", id, l.Name())
				}
			}
			for _, p := range card.Def().Powers {
				if learn, ok := game.EffectOf[game.Learn](p); ok {
					for _, a := range append(slices.Clone(learn.Answers), game.Answer{Is: learn.Otherwise}) {
						whole(t, narrator(l, 1).finding(game.Finding{Is: a.Is}))
					}
				}
			}
			whole(t, c.Card(card), c.Summary(card, suggested(5)), c.Goal(card, suggested(5)), c.Action(card, suggested(24)), c.Tip(card), c.Side(card.Side()), c.Winner(card.Side()))
		}
	}
}

func TestANameMeansOneCard(t *testing.T) {
	meanings := make(map[string]game.Card)
	for _, card := range game.Cards() {
		for _, name := range CardNames(card) {
			if other, taken := meanings[name]; taken && other != card {
				t.Errorf("%q means both %s and %s", name, other, card)
			}
			meanings[name] = card
		}
	}
	if meanings["Freemasons"] != game.Freemason || meanings["천리안"] != game.Seer {
		t.Errorf("names are missing from %v", meanings)
	}
}

func TestACardsWordsFollowTheDeck(t *testing.T) {
	c := New(English)
	gentle := rulesWith(t, 8, game.ShadowWolf)
	gentle.Gentle = true
	for _, want := range []struct {
		card   game.Card
		rules  game.Rules
		ending string
	}{
		{game.Seer, suggested(17), "is a Werewolf or not."},
		{game.Seer, rulesWith(t, 8, game.Lycan), "You are told wrong about the Lycan."},
		{game.Medium, rulesWith(t, 8, game.Lycan, game.ShadowWolf), "You are told wrong about the Shadow Wolf and Lycan."},
		{game.Mythomaniac, rulesWith(t, 8, game.Lycan, game.ShadowWolf), "Otherwise you stay human."},
		{game.Werewolf, rulesWith(t, 8, game.ShadowWolf), "the most picked dies."},
		{game.ShadowWolf, rulesWith(t, 5, game.ShadowWolf), "take you for human."},
		{game.ShadowWolf, gentle, "Nobody is bitten on night 1."},
	} {
		if got := c.Action(want.card, want.rules); !strings.HasSuffix(got, want.ending) {
			t.Errorf("with %s, the %s reads %q", c.Deck(want.rules.Deck), want.card, got)
		}
	}
}

func TestAFamilyReadsOfNoLynchOnACard(t *testing.T) {
	c, rules := New(English).Told(family), suggested(8)
	for _, card := range game.Cards() {
		all := sentences(c.Summary(card, rules), c.Goal(card, rules), c.Action(card, rules), c.Narrator(nil).Gist(card, rules), c.Tip(card))
		if strings.Contains(all, "lynch") {
			t.Errorf("the %s reads %q", card, all)
		}
	}
}
