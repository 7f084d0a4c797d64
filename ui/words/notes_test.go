package words

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"lupus/game"
	"lupus/game/gametest"
)

func rulesWith(t *testing.T, players int, specials ...game.Card) game.Rules {
	t.Helper()
	deck, err := game.NewDeck(players, 0, specials...)
	if err != nil {
		t.Fatal(err)
	}
	rules := game.NewRules(deck)
	rules.Gentle = false
	return rules
}

// A village has a card at its last seat, beside Villagers, two wolves and the Seer.
type village struct {
	*game.Referee
	me game.Seat
}

func villageWith(t *testing.T, card game.Card, others ...game.Card) village {
	t.Helper()
	if slices.Contains(game.Specials(), card) {
		others = append(others, card)
	}
	rules := rulesWith(t, 12, others...)
	cards := rules.Deck.Cards()
	mine, last := slices.Index(cards, card), len(cards)-1
	cards = append(slices.Delete(cards, mine, mine+1), card)
	r, err := game.NewReferee(game.NewBoard(rules, 0, 0), cards)
	if err != nil {
		t.Fatal(err)
	}
	return village{r, game.Seat(last)}
}

// night plays one in which the wolves bite a seat, and the player picks a wolf. It returns the
// player's view at each note. The player may be away at dawn.
func (v village) night(bitten game.Seat, awayAtDawn bool) (views []game.View) {
	picks := gametest.Picks(v.Referee, game.Acts{game.Werewolf: bitten})
	if !v.Role(v.me).Is(game.Pack) {
		picks = append(picks, game.Vote{Voter: v.me, Target: v.With(game.Pack).Lowest()})
	}
	input := func(step game.Step) game.Input {
		in := gametest.Picking(game.Picks{First: picks})(step)
		if awayAtDawn && step.Stage == game.AtWaking {
			in.Present = in.Present.Without(v.me)
		}
		return in
	}
	tonight := v.Nightfall(true)
	for _, p := range []game.Phase{game.FirstBeat, game.SecondBeat, game.ThirdBeat, game.Debate} {
		if p == game.ThirdBeat && !v.Board().Rules.HasThirdBeat() {
			continue
		}
		tonight.PlayUntil(p, input)
		view := v.View(v.me, p)
		view.Board = view.Board.Clone()
		view.Hand = new(*view.Hand)
		views = append(views, view)
	}
	return views
}

func (v village) lynch(s game.Seat) {
	for v.Board().Nominator() != game.NoSeat {
		v.Nominate(s)
	}
	v.Lynch(0, []game.Vote{{Voter: v.With(game.Pack).Lowest(), Target: s}})
}

// twoNights has the wolves bite the player on the first, if the card has a power for that.
func (v village) twoNights(awayAtDawn bool) []game.View {
	bitten := game.Seat(2)
	if v.Role(v.me).Power(game.IfBitten).On(1) {
		bitten = v.me
	}
	views := v.night(bitten, awayAtDawn)
	v.lynch(0)
	return append(views, v.night(1, false)...)
}

func notesOf(l Language, views []game.View) (notes []string) {
	for _, v := range views {
		notes = append(notes, narrator(l, v.Board.Rules.Players()).Note(&v))
	}
	return notes
}

func TestEveryCardsNotesAreAboutAsLongAsAVillagers(t *testing.T) {
	for _, card := range game.Cards() {
		for _, awayAtDawn := range []bool{false, true} {
			var beside []game.Card
			if slices.Contains(game.Specials(), card) {
				beside = append(beside, card)
			}
			his, villagers := villageWith(t, card).twoNights(awayAtDawn), villageWith(t, game.Villager, beside...).twoNights(awayAtDawn)
			for _, l := range Languages() {
				notes, usual := notesOf(l, his), notesOf(l, villagers)
				whole(t, notes...)
				for i := range notes {
					a, b := utf8.RuneCountInString(notes[i]), utf8.RuneCountInString(usual[i])
					if 2*max(a, b) > 3*min(a, b) {
						t.Errorf("the %s's %q is unlike %q", card, notes[i], usual[i])
					}
				}
			}
		}
	}
}

func TestNotesFollowFromWhatACardDoes(t *testing.T) {
	const firstDusk, firstDawn, secondDusk, secondDawn = 0, 2, 3, 5
	const nothing = "The night told you nothing. Listen to what the others make of it."
	const turned = "A bite has made you a Werewolf. Keep it secret: you have changed sides."
	for _, c := range []struct {
		card       game.Card
		awayAtDawn bool
		note       int
		want       string
	}{
		{game.ShadowWolf, false, firstDusk, "You hunt by night with J. Pick the player you want to kill."},
		{game.Sorcerer, false, firstDusk, "The lamps go out, one by one. Pick the player you take for the Seer."},
		{game.Sorcerer, false, firstDawn, "I is not the Seer. Only you decide when to tell the table."},
		{game.Elder, false, firstDawn, nothing},
		{game.Cursed, false, firstDawn, turned},
		{game.Cursed, false, secondDusk, "You hunt by night with I and J. Pick the player you want to kill."},
		{game.Cursed, false, secondDawn, nothing},
		{game.Cursed, true, firstDawn, nothing},
		{game.Cursed, true, secondDusk, "Bitten, you now hunt with I and J. Pick the player you want to kill."},
		{game.Cursed, true, secondDawn, turned},
	} {
		view := villageWith(t, c.card).twoNights(c.awayAtDawn)[c.note]
		if got := New(English).Narrator(strings.Split("ABCDEFGHIJKL", "")).Note(&view); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestALoverWhoTurnsIsToldOfBoth(t *testing.T) {
	view := villageWith(t, game.Cursed, game.Cupid).twoNights(false)[2]
	view.Hand.Beloved = game.SeatsOf(0)
	if got := narrator(English, 12).Note(&view); got != "A bite has made you a Werewolf. You are in love with Mina." {
		t.Errorf("got %q", got)
	}
}
