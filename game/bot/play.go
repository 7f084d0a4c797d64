package bot

import (
	"math/rand/v2"
	"slices"

	"lupus/game"
)

// Play has bots play one whole game before a [game.Referee], with nobody
// absent. The deal, the lots and every choice come from rng. There is no winner
// if the game runs out of rounds. Play panics if the rules do not pass [game.Rules.Check].
func Play(rules game.Rules, s Strategy, rng *rand.Rand) game.Story {
	return play(rules, rng, func(game.Card) game.Player { return New(s, rng) })
}

// play runs a game between the players that hire returns for each card dealt.
func play(rules game.Rules, rng *rand.Rand, hire func(game.Card) game.Player) game.Story {
	t := deal(rules, rng, hire)
	for b := t.Board(); b.Ending == nil && !b.OutOfRounds(); {
		t.night(game.FullAttendance(b.Alive), rng.IntN)
		if b.Ending == nil {
			t.day()
		}
	}
	return t.Story(names[:])
}

// A table is a game in progress.
type table struct {
	*game.Referee
	players []game.Player
	view    game.View // reused, to spare an allocation for each choice
}

func deal(rules game.Rules, rng *rand.Rand, hire func(game.Card) game.Player) *table {
	cards, n := rules.Deck.Cards(), rules.Players()
	rng.Shuffle(n, func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	referee, err := game.NewReferee(game.NewBoard(rules, game.Seat(rng.IntN(n)), game.Seat(rng.IntN(n))), cards)
	if err != nil {
		panic("bot: " + err.Error())
	}
	t := &table{Referee: referee}
	for _, c := range cards {
		t.players = append(t.players, hire(c))
	}
	return t
}

func (t *table) night(present game.Attendance, lot game.Lot) {
	n := t.Nightfall(true)
	n.Play(func(step game.Step) game.Input {
		in := game.Input{Present: present[step.Stage] & n.Awake(), Lot: lot}
		if step.Kind == game.Beat {
			in.Picks = slices.DeleteFunc(t.poll(in.Present, step.Phase), func(v game.Vote) bool { return v.Target == game.NoSeat })
		}
		return in
	})
	t.lastShot()
}

func (t *table) lastShot() {
	if hunter := t.Board().Shooter(); hunter != game.NoSeat {
		t.Shoot(t.ask(hunter, game.LastShot))
	}
}

func (t *table) day() {
	b := t.Board()
	for b.Nominator() != game.NoSeat {
		t.Nominate(t.ask(b.Nominator(), game.Nomination))
	}
	t.Lynch(0, t.poll(b.LynchVoters(), game.LynchVote))
	t.lastShot()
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
