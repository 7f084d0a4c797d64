package game_test

import (
	"slices"
	"testing"

	"lupus/game"
)

// Seat 0 is the Cursed, 1 the Hunter, and 7 and 8 are the wolves.
func hauntedReferee(t *testing.T, ghostsSee bool) (*game.Referee, []game.Card) {
	const v, w = game.Villager, game.Werewolf
	cards := []game.Card{game.Cursed, game.Hunter, game.Seer, v, v, v, v, w, w}
	deck, err := game.NewDeck(len(cards), 2, game.Cursed, game.Hunter)
	if err != nil {
		t.Fatal(err)
	}
	r, err := game.NewReferee(game.NewBoard(game.Rules{Deck: deck, GhostsSee: ghostsSee}, 0, game.NoSeat), cards)
	if err != nil {
		t.Fatal(err)
	}
	return r, cards
}

// bite plays a night on which only the wolves pick.
func bite(r *game.Referee, prey game.Seat) {
	picks := []game.Vote{{Voter: 7, Target: prey}, {Voter: 8, Target: prey}}
	r.Nightfall(true).Play(func(game.Step) game.Input {
		return game.Input{Present: r.Board().Alive, Picks: picks, Lot: func(int) int { return 0 }}
	})
}

func TestGhostsSeeEveryCardAsItStands(t *testing.T) {
	r, roles := hauntedReferee(t, true)
	all := game.AllSeats(len(roles))
	wantSeeing := func(when string, seats ...game.Seat) {
		t.Helper()
		for s := range all.All() {
			got := r.View(s, game.Debate).Hand.Everyone
			if sees := slices.Contains(seats, s); sees && !slices.Equal(got, roles) || !sees && got != nil {
				t.Errorf("%s, seat %d sees %v", when, s, got)
			}
		}
	}
	bite(r, 1)
	r.TellGhosts(all)
	wantSeeing("before the shot")
	r.Shoot(3)
	r.TellGhosts(all.Without(3))
	wantSeeing("after the shot", 1)
	if got := game.SeatsOf(r.Board().Nominators()...); got != r.Board().Alive {
		t.Errorf("%v nominate", got.List())
	}

	bite(r, 0)
	wantSeeing("once the Cursed has turned")
	roles[0] = game.Werewolf
	r.TellGhosts(all)
	wantSeeing("told afresh", 1, 3)
}

func TestGhostsEitherSeeOrGuess(t *testing.T) {
	for _, see := range []bool{false, true} {
		r, _ := hauntedReferee(t, see)
		bite(r, 3)
		bite(r, game.NoSeat)
		r.TellGhosts(game.SeatsOf(3))
		sees, guesses := r.View(3, game.Debate).Hand.Everyone != nil, r.Board().Allows(game.Guess{Ghost: 3, Night: 2, Target: 7})
		if sees != see || guesses == see {
			t.Errorf("with GhostsSee %v, a ghost sees: %v, and guesses: %v", see, sees, guesses)
		}
	}
}
