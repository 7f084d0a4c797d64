package game_test

import (
	"encoding/json"
	"flag"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lupus/game"
	"lupus/game/bot"
)

// TestAnyGame plays any deck of the rulebook's cards with any moves, legal or not, and any absences.
// Pass -rapid.seed to try other games.
func TestAnyGame(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		g := anyDeal(t)
		for g.Board().Ending == nil {
			g.night()
			if g.Board().Ending == nil {
				g.day()
			}
		}
		g.checkWinners()
		g.checkStory()
	})
}

type anyGame struct {
	t *rapid.T
	*game.Referee
	names []string
}

func anyDeal(t *rapid.T) anyGame {
	n := rapid.IntRange(game.MinPlayers, game.MaxPlayers).Draw(t, "players")
	specials := rapid.Permutation(game.Suggested(game.MaxPlayers)).Draw(t, "specials")
	specials = specials[rapid.IntRange(0, len(specials)).Draw(t, "left out"):]
	deck, err := game.NewDeck(n, 0, specials...)
	for ; err != nil; deck, err = game.NewDeck(n, 0, specials...) {
		specials = specials[1:]
	}
	rules := game.NewRules(deck)
	rules.Gentle, rules.Reveal = rapid.Bool().Draw(t, "gentle"), rapid.Bool().Draw(t, "reveal")
	g := anyGame{t: t}
	for i := range n {
		g.names = append(g.names, bot.Name(i))
	}
	board := game.NewBoard(rules, game.Seat(g.lot(n)), game.Seat(g.lot(n)))
	g.Referee, err = game.NewReferee(board, rapid.Permutation(deck.Cards()).Draw(t, "deal"))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (g anyGame) lot(n int) int { return rapid.IntRange(0, n-1).Draw(g.t, "lot") }

// votes has every seat, ghosts too, point at any seat or at none.
func (g anyGame) votes() []game.Vote {
	n := len(g.names)
	var votes []game.Vote
	for voter, target := range rapid.SliceOfN(rapid.IntRange(-1, n-1), n, n).Draw(g.t, "targets") {
		votes = append(votes, game.Vote{Voter: game.Seat(voter), Target: game.Seat(target)})
	}
	return votes
}

func (g anyGame) night() {
	b := g.Board()
	alive, wolves, welcome := b.Alive, g.Group(game.Werewolf), b.Welcome
	var present game.Attendance
	here := alive
	for at := range present {
		here = here.Without(game.Seat(g.lot(4 * len(g.names))))
		present[at] = here
	}
	ghosts := g.hands(^alive)

	g.Nightfall(true).Play(func(step game.Step) game.Input {
		return game.Input{Present: present[step.Stage], Picks: g.votes(), Lot: g.lot}
	})

	switch deaths := b.Today().Deaths; {
	case deaths.Len() > 3 || deaths&^alive != 0 || deaths&wolves != 0 || b.Alive != alive&^deaths:
		g.t.Fatalf("%v died out of %v, with the wolves at %v", deaths.List(), alive.List(), wolves.List())
	case deaths == 0 && b.Welcome != welcome || deaths != 0 && !deaths.Has(b.Welcome):
		g.t.Fatalf("the Welcome card went from %d to %d when %v died", welcome, b.Welcome, deaths.List())
	case !reflect.DeepEqual(ghosts, g.hands(^alive)):
		g.t.Fatalf("a ghost learned something")
	}
	g.checkEnding()
}

// hands returns what some seats know for good, which first picks are not.
func (g anyGame) hands(seats game.Seats) []game.Hand {
	var hands []game.Hand
	for s := range (seats & game.AllSeats(len(g.names))).All() {
		hand := *g.View(s, game.Debate).Hand
		hand.FirstPicks = nil
		hands = append(hands, hand)
	}
	return hands
}

func (g anyGame) day() {
	b := g.Board()
	alive, nominations := b.Alive, g.votes()
	var heard game.Seats
	for s := b.Nominator(); s != game.NoSeat; s = b.Nominator() {
		heard = heard.With(s)
		g.Nominate(nominations[s].Target)
	}
	g.Lynch(0, g.votes())

	r := b.Today()
	switch suspects := game.SeatsOf(r.Suspects[:]...); {
	case heard.Len() != len(g.names):
		g.t.Fatalf("only %v had a turn to nominate", heard.List())
	case (suspects & alive).Len() != 2:
		g.t.Fatalf("the suspects %v are not two of the living", r.Suspects)
	case !suspects.Has(r.Lynched) || b.Alive != alive.Without(r.Lynched):
		g.t.Fatalf("%d was lynched out of %v, leaving %v", r.Lynched, r.Suspects, b.Alive.List())
	}
	g.checkEnding()
}

func (g anyGame) checkEnding() {
	b, wolves := g.Board(), g.Group(game.Werewolf).Len()
	others := b.Alive.Len() - wolves
	if over := b.Ending != nil; over != (wolves == 0 || wolves >= others) {
		g.t.Fatalf("over is %t with %d wolves and %d others", over, wolves, others)
	}
}

func (g anyGame) checkWinners() {
	e := g.Board().Ending
	if (e.Winner == game.Hamster) != (g.Group(game.Werehamster) != 0) {
		g.t.Fatalf("%s won with the Werehamster at %v", e.Winner, g.Group(game.Werehamster).List())
	}
	for s, hand := range g.hands(game.AllSeats(len(g.names))) {
		if e.Winners.Has(game.Seat(s)) != (hand.Role.Side() == e.Winner) {
			g.t.Fatalf("seat %d is a %s, and %v won as %s", s, hand.Role, e.Winners.List(), e.Winner)
		}
	}
}

var nulls = regexp.MustCompile(`"\w+":null`)

func (g anyGame) checkStory() {
	story := g.Story(g.names)
	data, err := json.Marshal(story)
	if err != nil {
		g.t.Fatal(err)
	}
	if slices.ContainsFunc(nulls.FindAllString(string(data), -1), func(null string) bool { return null != `"owl":null` }) {
		g.t.Fatalf("more than the Owl's mark is null in %s", data)
	}
	var back game.Story
	if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(back, story) {
		g.t.Fatalf("read back %+v, %v; want %+v", back, err, story)
	}
}
