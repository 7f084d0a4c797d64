package words

import (
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
)

func TestEveryRoleIsToldWhyItFaredAsItDid(t *testing.T) {
	winners := []game.Side{game.Lovers}
	for _, card := range game.Cards() {
		winners = append(winners, card.Side())
	}
	for _, l := range Languages() {
		for _, winner := range winners {
			g := &api.Game{View: game.View{Board: game.Board{Ending: &game.Ending{Winner: winner}}}}
			whole(t, narrator(l, 1).Line(g, script.Cue{Kind: script.Victory}, nil))
			for _, role := range game.Cards() {
				whole(t, New(l).Say(whyFared(role, role.Side() == winner, winner), Text("Card", "")))
			}
		}
	}
}

func TestEveryActHasItsWordsInTheReplay(t *testing.T) {
	for _, card := range game.Cards() {
		if len(card.Power(game.OnPick).Do) > 0 {
			whole(t, New(English).Say("finale.did."+card.Leader().String()))
		}
	}
}

func TestAQuickDaysVerdictSaysThatTieOrderDecided(t *testing.T) {
	rules := suggested(6)
	rules.QuickDay = true
	rules.TieLynches = true
	for second, tied := range map[game.Seat]bool{1: true, 3: false} {
		b, n := game.NewBoard(rules, 2, 0), narrator(English, 6)
		b.Nightfall()
		b.Dawn(0, 0, nil)
		b.Lynch(game.AllSeats(6), []game.Vote{{Voter: 0, Target: 3}, {Voter: 2, Target: second}}, func(game.Seat) game.Card { return game.Villager })
		told := script.Of(&b, game.Counting)
		verdict := n.Lynch(b.Today())
		said := n.Line(&api.Game{View: game.View{Board: b}}, told[len(told)-1], nil)
		explains := slices.ContainsFunc(verdict, func(line string) bool { return strings.Contains(line, "Welcome card") })
		if explains != tied || strings.Contains(said, " tie") != tied {
			t.Errorf("the verdict is %q, and the voice says %q", verdict, said)
		}
	}
}
