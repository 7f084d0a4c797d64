package words

import (
	"slices"
	"testing"

	"lupus/game"
)

// wordsNeeded returns what a card's table must hold, going by what the rules
// let the card do.
func wordsNeeded(t *testing.T, card game.Card) []string {
	needed := []string{"name", "summary", "action", "gist", "tip"}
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
	for _, is := range []game.Reading{game.IsWerewolf, game.IsSeer, game.IsNeither} {
		hand := game.NewHand(game.Mythomaniac)
		hand.Learn(game.Finding{Is: is})
		if hand.Role == card {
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
