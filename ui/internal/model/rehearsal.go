package model

import (
	"math/rand/v2"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

// A rehearsal is one night in a pretend village, refereed on this device and
// shown by the real screens. The player has seat 0.
type rehearsal struct {
	view.RehearsalState
	referee *game.Referee
	night   *game.Night // nil until it falls
	prey    game.Seat   // whom all the others pick
}

func newRehearsal(names []string, card game.Card, now time.Time) *rehearsal {
	settings := api.Settings{NoWiseOldMan: true}
	if card.House() {
		settings.Custom = true
		settings.Specials = []game.Card{card}
	}
	rules, _ := settings.Rules(len(names)) // the village has room for any one card
	cards := rules.Deck.Cards()
	rand.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	mine := slices.Index(cards, card)
	cards[0], cards[mine] = cards[mine], cards[0]
	referee, _ := game.NewReferee(game.NewBoard(rules, 1, game.NoSeat), cards) // these are the deck's cards

	r := &rehearsal{referee: referee, prey: game.Holders(cards, game.Villager).Without(0).Lowest()}
	r.Table = api.Table{Game: &api.Game{Number: 1, Names: names, Choice: game.NoSeat, PausedBy: game.NoSeat}}
	r.begin(0, now)
	return r
}

// begin starts one of the steps.
func (r *rehearsal) begin(step int, at time.Time) {
	g, phase := r.Table.Game, rehearsalSteps[step].phase
	if phase == game.FirstBeat {
		r.night = r.referee.Nightfall(true)
	}
	if r.night != nil {
		r.night.PlayUntil(phase, func(game.Step) game.Input {
			return game.Input{Present: r.night.Alive, Picks: r.picks(), Lot: rand.IntN}
		})
	}
	if phase == game.Debate {
		g.Choice = game.NoSeat
	}
	g.Step = step
	g.Clock = api.Clock{Length: rehearsalSteps[step].length, Deadline: at.Add(rehearsalSteps[step].length)}
	g.View = r.referee.View(0, phase)
	g.View.Hand = nil
	r.Read = false
	r.Picked = false
}

func (r *rehearsal) picks() (picks []game.Vote) {
	for s := range r.referee.Board().Alive.Without(r.prey).All() {
		pick := game.Vote{Voter: s, Target: r.prey}
		if s == 0 {
			pick.Target = r.Table.Game.Choice
		}
		if pick.Target != game.NoSeat {
			picks = append(picks, pick)
		}
	}
	return picks
}

func pretend(s *view.State, a screen.Action) {
	r := s.Rehearsal
	if r == nil || !r.Table.Game.View.Choices().Has(a.Seat) {
		return
	}
	r.Table.Game.Choice = a.Seat
	r.Picked = true
	s.Pick = pickedNow(r.Table.Game.Step)
}

// rehearsable returns the three basic cards, and a deck's house cards but for one that needs a third pick.
func rehearsable(d game.Deck) []game.Card {
	house := slices.DeleteFunc(d.Specials(), func(c game.Card) bool { return !c.House() || c.Power(game.OnThirdPick).On(1) })
	return append(house, game.Villager, game.Werewolf, game.Seer)
}

// rehearse deals a pretend card that suits a table, which may be nil.
func (m *Model) rehearse(t *api.Table) {
	rules, _ := facts.Rules(t)
	cards := rehearsable(rules.Deck)
	m.setRehearsal(newRehearsal(view.PretendVillage(m.Catalog()), cards[rand.IntN(len(cards))], time.Now()))
	m.state.Sheets = nil
}

// setRehearsal begins a rehearsal or, with nil, ends one.
func (m *Model) setRehearsal(r *rehearsal) {
	m.rehearsal = r
	m.state.Secret = view.SecretState{}
	m.state.Rehearsal = nil
	if r != nil {
		m.state.Rehearsal = &r.RehearsalState
	}
}

// steerRehearsal begins a rehearsal when the keeper asks for one. It ends one when
// the person's place changes, as it does at the deal.
func (m *Model) steerRehearsal(before, next *api.Snapshot) {
	switch n := tableRehearsals(next); {
	case n != 0 && n != tableRehearsals(before):
		m.rehearse(next.Table)
		m.rehearsal.ForTable = true
	case m.rehearsal != nil && facts.PlaceOf(before) != facts.PlaceOf(next):
		m.setRehearsal(nil)
	}
}

// tableRehearsals returns a number that changes each time the keeper asks for a rehearsal, or 0.
func tableRehearsals(s *api.Snapshot) int {
	if l := facts.Lobby(s); l != nil {
		return l.Rehearsal
	}
	return 0
}

// runRehearsal moves a rehearsal on to the present, and lends the player its hand.
func (m *Model) runRehearsal() {
	r := m.rehearsal
	if r == nil {
		return
	}
	g := r.Table.Game
	stepIsOver := func() bool { return !m.now.Before(g.Clock.Deadline) }
	for stepIsOver() && g.Step+1 < len(rehearsalSteps) {
		r.begin(g.Step+1, g.Clock.Deadline)
	}
	if stepIsOver() && m.state.OnTableScreen(m.display) {
		m.setRehearsal(nil) // nobody is at a table screen to do it
		return
	}
	m.state.Secret.Hand = r.referee.View(0, g.View.Phase).Hand
	shown := m.state.Secret.Shown
	readsCard := shown == screen.CardSecret && g.View.Phase == game.Evening
	if shown == screen.NoteSecret || readsCard {
		r.Read = true
	}
}
