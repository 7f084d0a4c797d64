package screen

import (
	"math/rand/v2"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
)

// A rehearsal is one night in a pretend village, refereed on this device and
// shown by the real screens. The player has seat 0.
type rehearsal struct {
	table   api.Table // its game has no hand, like a snapshot's
	referee *game.Referee
	prey    game.Seat // whom all the others pick
	called  bool      // by the keeper, for the whole table
	read    bool      // this step's secret has been uncovered
	picked  bool      // in this step
}

// script is a minute long. Its last step stays until the player leaves.
var script = []struct {
	phase  game.Phase
	length time.Duration
}{
	{game.Evening, 12 * time.Second},
	{game.FirstBeat, 18 * time.Second},
	{game.SecondBeat, 16 * time.Second},
	{game.DeadOfNight, 2 * time.Second},
	{game.Debate, dawnTime},
}

func newRehearsal(names []string, card game.Card, now time.Time) *rehearsal {
	rules, _ := api.Settings{NoWiseOldMan: true}.Rules(len(names)) // there is a suggested deck for every size
	cards := rules.Deck.Cards()
	rand.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	mine := slices.Index(cards, card)
	cards[0], cards[mine] = cards[mine], cards[0]
	referee, _ := game.NewReferee(game.NewBoard(rules, 1, game.NoSeat), cards) // these are the deck's cards

	r := &rehearsal{referee: referee, prey: game.Holders(cards, game.Villager).Without(0).Lowest()}
	r.table = api.Table{Game: &api.Game{Number: 1, Names: names, Choice: game.NoSeat, PausedBy: game.NoSeat}}
	r.begin(0, now)
	return r
}

func (r *rehearsal) begin(step int, at time.Time) {
	g, phase, everyone := r.table.Game, script[step].phase, r.referee.Board().Alive
	switch phase {
	case game.FirstBeat:
		r.referee.Dusk(everyone)
	case game.SecondBeat:
		r.referee.Confer(everyone, r.picks())
	case game.Debate:
		present := game.FullAttendance(everyone)
		r.referee.Resolve(present, r.picks(), game.Deeds{Acts: r.referee.Acts(present, r.picks())}, rand.IntN)
		g.Choice = game.NoSeat
	}
	g.Step, g.Clock = step, api.Clock{Length: script[step].length, Deadline: at.Add(script[step].length)}
	g.View = r.referee.View(0, phase)
	g.View.Hand = nil
	r.read, r.picked = false, false
}

func (r *rehearsal) picks() (picks []game.Vote) {
	for s := range r.referee.Board().Alive.Without(r.prey).All() {
		pick := game.Vote{Voter: s, Target: r.prey}
		if s == 0 {
			pick.Target = r.table.Game.Choice
		}
		if pick.Target != game.NoSeat {
			picks = append(picks, pick)
		}
	}
	return picks
}

const (
	doRehearse Verb = "rehearse"
	doPretend  Verb = "pretend" // is no [DoChoose], which might reach a real game
)

func (s *state) doInRehearsal(a Action) {
	switch r := s.rehearsal; {
	case a.Verb == doRehearse && s.canRehearse():
		s.rehearse()
	case a.Verb == doPretend && r != nil && r.table.Game.View.Choices().Has(a.Seat):
		r.table.Game.Choice, r.picked, s.picked = a.Seat, true, pickedNow(r.table.Game.Step)
	}
}

// canRehearse reports whether the device has no real card that a pretend one
// could be taken for.
func (s *state) canRehearse() bool { return gameOf(s.snapshot) == nil }

// rehearse deals one of the three cards that are in every game.
func (s *state) rehearse() {
	cards := []game.Card{game.Villager, game.Werewolf, game.Seer}
	s.rehearsal = newRehearsal(pretendVillage(s.catalog), cards[rand.IntN(len(cards))], time.Now())
	s.sheets, s.secret = nil, secret{}
}

func (s *state) endRehearsal() { s.rehearsal, s.secret = nil, secret{} }

// steerRehearsal ends a rehearsal when the person's place changes, as it does
// at the deal, and begins one at the keeper's call.
func (s *state) steerRehearsal(before, after *api.Snapshot) {
	switch call := rehearsalCall(after); {
	case call != 0 && call != rehearsalCall(before):
		s.rehearse()
		s.rehearsal.called = true
	case s.rehearsal != nil && placeOf(before) != placeOf(after):
		s.endRehearsal()
	}
}

func rehearsalCall(s *api.Snapshot) int {
	if l := lobbyOf(s); l != nil {
		return l.Rehearsal
	}
	return 0
}

// runRehearsal moves a rehearsal on to the present, and lends the player its hand.
func (s *state) runRehearsal(on Display, now time.Time) {
	r := s.rehearsal
	if r == nil {
		return
	}
	g := r.table.Game
	for !now.Before(g.Clock.Deadline) && g.Step+1 < len(script) {
		r.begin(g.Step+1, g.Clock.Deadline)
	}
	if s.onTableScreen(on) && !now.Before(g.Clock.Deadline) {
		s.endRehearsal() // nobody is at a table screen to do it
		return
	}
	s.secret.hand = r.referee.View(0, g.View.Phase).Hand
	r.read = r.read || s.secret.shown == NoteSecret || s.secret.shown == CardSecret && g.View.Phase == game.Evening
}
