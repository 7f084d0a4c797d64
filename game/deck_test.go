package game

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestSuggestedDecks(t *testing.T) {
	// Villager, Werewolf, Seer, Medium, Possessed, Bodyguard, Owl, Freemason, Werehamster, Mythomaniac
	decks := [...]Deck{
		5:  {2, 1, 1, 0, 1},
		6:  {2, 1, 1, 0, 1, 1},
		7:  {4, 2, 1},
		8:  {5, 2, 1},
		9:  {5, 2, 1, 1},
		10: {5, 2, 1, 1, 1},
		11: {5, 2, 1, 1, 1, 1},
		12: {5, 2, 1, 1, 1, 1, 1},
		13: {6, 2, 1, 1, 1, 1, 1},
		14: {5, 2, 1, 1, 1, 1, 1, 2},
		15: {5, 2, 1, 1, 1, 1, 1, 2, 1},
		16: {5, 3, 1, 1, 1, 1, 1, 2, 1},
		17: {5, 3, 1, 1, 1, 1, 1, 2, 1, 1},
		18: {6, 3, 1, 1, 1, 1, 1, 2, 1, 1},
		19: {7, 3, 1, 1, 1, 1, 1, 2, 1, 1},
		20: {8, 3, 1, 1, 1, 1, 1, 2, 1, 1},
		21: {9, 3, 1, 1, 1, 1, 1, 2, 1, 1},
		22: {10, 3, 1, 1, 1, 1, 1, 2, 1, 1},
		23: {11, 3, 1, 1, 1, 1, 1, 2, 1, 1},
		24: {12, 3, 1, 1, 1, 1, 1, 2, 1, 1},
	}
	for n := MinPlayers; n <= MaxPlayers; n++ {
		d, err := NewDeck(n, 0, Suggested(n)...)
		if err != nil || d != decks[n] {
			t.Errorf("%d players: got %v, %v; want %v", n, d, err, decks[n])
		}
		if warned := d.Unadvised(); len(warned) > 0 {
			t.Errorf("%d players: the suggested deck warns of %v", n, warned)
		}
		if r := NewRules(d); r.Check() != nil || r.Gentle != (n < 8) || r.ByTheBook() != (n >= 8) {
			t.Errorf("%d players: %+v: %v", n, r, r.Check())
		}
	}
}

func TestPlainDeckOutgrowsTheBox(t *testing.T) {
	if d, err := NewDeck(24, 0); err != nil || d != (Deck{20, 3, 1}) {
		t.Errorf("got %v, %v; want 20 Villagers, 3 Werewolves and the Seer", d, err)
	}
}

func TestDeckWarnings(t *testing.T) {
	for _, tt := range []struct {
		card Card
		from int
	}{
		{Possessed, 10}, {Bodyguard, 11}, {Owl, 12}, {Freemason, 13}, {Werehamster, 15}, {Mythomaniac, 16},
	} {
		for players, want := range map[int][]Card{tt.from - 1: {tt.card}, tt.from: nil} {
			d, err := NewDeck(players, 0, tt.card)
			if err != nil || !slices.Equal(d.Unadvised(), want) {
				t.Errorf("%s at %d: warns of %v, %v; want %v", tt.card, players, d.Unadvised(), err, want)
			}
		}
	}
}

func TestDeckRefusals(t *testing.T) {
	for _, tt := range []struct {
		players  int
		specials []Card
		reason   string
	}{
		{4, nil, "a table needs 5 to 24 players, not 4"},
		{25, nil, "a table needs 5 to 24 players, not 25"},
		{12, []Card{Werewolf}, "werewolf is not a special card"},
		{12, []Card{200}, "has no card number 200"},
		{12, []Card{Owl, Medium, Owl}, "owl is named twice"},
		{14, []Card{Freemason, Freemason}, "freemason is named twice"},
		{5, []Card{Medium, Owl, Freemason}, "need 6 players, not 5"},
		{6, []Card{Medium, Owl, Freemason, Witch}, "need 8 players, not 6"}, // the seventh place goes to the second wolf
		{13, Specials()[:10], "need 14 players, not 13"},
	} {
		_, err := NewDeck(tt.players, 0, tt.specials...)
		if err == nil || !strings.Contains(err.Error(), tt.reason) {
			t.Errorf("%v at %d: got %v, want %q", tt.specials, tt.players, err, tt.reason)
		}
	}
}

// Screens translate these refusals, so they must be told apart by type.
func TestDeckErrorTypes(t *testing.T) {
	if _, err := NewDeck(4, 0); !errors.Is(err, ErrPlayers) {
		t.Errorf("got %v, want ErrPlayers", err)
	}
	_, err := NewDeck(5, 0, Owl, Medium, Freemason, Witch)
	if crowded, ok := errors.AsType[*CrowdedError](err); !ok || *crowded != (CrowdedError{5, 8, Deck{1, 1, 1, Medium: 1, Owl: 1}}) {
		t.Errorf("got %v, want a CrowdedError", err)
	}
	for _, want := range []WolvesError{{6, 3, 2}, {8, 4, 3}, {24, 7, 6}, {9, -1, 1}} {
		_, err := NewDeck(want.Players, want.Wolves)
		if wolves, ok := errors.AsType[*WolvesError](err); !ok || *wolves != want {
			t.Errorf("got %v, want %+v", err, want)
		}
	}
}

func TestRulesRefusals(t *testing.T) {
	for _, tt := range []struct {
		name   string
		rules  Rules
		reason string
	}{
		{"no cards", Rules{}, "not 0"},
		{"no Seer", Rules{Deck: Deck{6, 2}}, "wrong number"},
		{"no wolf", Rules{Deck: Deck{7, 0, 1}}, "wrong number"},
		{"half are wolves", Rules{Deck: Deck{3, 4, 1}}, "1 to 3 wolves"},
		{"a lone Freemason", Rules{Deck: Deck{6, 2, 1, Freemason: 1}}, "wrong number"},
		{"two Owls", Rules{Deck: Deck{5, 2, 1, Owl: 2}}, "wrong number"},
		{"the Owl on a quick day", Rules{Deck: Deck{5, 2, 1, Owl: 1}, QuickDay: true}, "leave the Owl out"},
		{"the Wise Old Man at nine", Rules{Deck: Deck{6, 2, 1}, WiseOldMan: true}, "tables of eight"},
	} {
		if err := tt.rules.Check(); err == nil || !strings.Contains(err.Error(), tt.reason) {
			t.Errorf("%s: got %v, want %q", tt.name, err, tt.reason)
		}
	}
}

func TestRefereeRefusesAnotherDeck(t *testing.T) {
	deck := Deck{5, 2, 1}
	for name, cards := range map[string][]Card{"stacked": Deck{4, 3, 1}.Cards(), "short": deck.Cards()[1:]} {
		if _, err := NewReferee(NewBoard(NewRules(deck), 0, 0), cards); err == nil {
			t.Errorf("a %s deal was accepted", name)
		}
	}
}
