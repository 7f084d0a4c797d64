package bot

import (
	"math/rand/v2"

	"lupus/game"
)

// Play has bots play one whole game before a [game.Referee], with nobody
// absent. The deal, the lots and every choice come from rng. Play panics if
// the rules do not pass [game.Rules.Check].
func Play(rules game.Rules, s Strategy, rng *rand.Rand) game.Story {
	return play(rules, rng, func(game.Card) game.Player { return New(s, rng) })
}

// A table is a game in progress.
type table struct {
	*game.Referee
	players []game.Player
	view    game.View // reused, to spare an allocation for each choice
}

// play runs a game between the players that hire returns for each card dealt.
func play(rules game.Rules, rng *rand.Rand, hire func(game.Card) game.Player) game.Story {
	cards, n := rules.Deck.Cards(), rules.Players()
	rng.Shuffle(n, func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	referee, err := game.NewReferee(game.NewBoard(rules, game.Seat(rng.IntN(n)), game.Seat(rng.IntN(n))), cards)
	if err != nil {
		panic("bot: " + err.Error())
	}
	t, names := &table{Referee: referee}, make([]string, n)
	for s, c := range cards {
		t.players, names[s] = append(t.players, hire(c)), Name(s)
	}
	for t.Board().Ending == nil {
		if t.night(rng.IntN); t.Board().Ending == nil {
			t.day()
		}
	}
	return t.Story(names)
}

func (t *table) night(lot game.Lot) {
	alive := t.Board().Alive
	t.Dusk(alive)
	picks := t.poll(alive, game.FirstBeat)
	t.Confer(alive, picks)
	for i, p := range picks {
		if final := t.ask(p.Voter, game.SecondBeat); final != game.NoSeat {
			picks[i].Target = final
		}
	}
	present := game.FullAttendance(alive)
	t.Dawn(present, picks, t.Acts(present, picks), lot)
}

func (t *table) day() {
	b := t.Board()
	for b.Nominator() != game.NoSeat {
		t.Nominate(t.ask(b.Nominator(), game.Nomination))
	}
	t.Lynch(t.poll(b.Voters(), game.LynchVote))
}

func (t *table) poll(voters game.Seats, p game.Phase) []game.Vote {
	votes := make([]game.Vote, 0, voters.Len())
	for s := range voters.All() {
		votes = append(votes, game.Vote{Voter: s, Target: t.ask(s, p)})
	}
	return votes
}

func (t *table) ask(s game.Seat, p game.Phase) game.Seat {
	t.view = t.View(s, p)
	return t.players[s].Choose(&t.view)
}
