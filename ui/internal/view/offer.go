package view

import (
	"errors"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (l lobby) offer() screen.Offer {
	o := screen.Offer{
		Misdeal:    l.misdeal(),
		Deck:       screen.Item{Verb: l.changeOrView(), Action: screen.OpenDeckEditor.Action()},
		Crowded:    l.crowded(),
		Changed:    l.state.RulesWere != nil,
		Fault:      only(!facts.Closed(l.table), l.hindrance()),
		Missed:     only(l.table.Missed, l.Say("app.wait.missed")),
		FairPlay:   l.fairPlay(),
		SmallPrint: l.smallPrint(),
	}
	if o.Crowded {
		o.Deck.Title = l.Say("app.lobby.no-deck")
		o.Deck.Detail = l.Error(l.Problem)
		return o
	}
	o.Deck.Title = l.Say("app.lobby.cards", words.Count(l.Rules.Players()), words.Text("Pace", o.SmallPrint.Pace))
	o.Deck.Detail = l.Deck(l.Rules.Deck)
	for _, card := range game.Cards() {
		if l.Rules.Deck.Has(card) {
			o.Piles = append(o.Piles, screen.Pile{Card: card, Count: int(l.Rules.Deck[card])})
		}
	}
	return o
}

// crowded reports whether the settings make no game for those who are seated.
func (l lobby) crowded() bool {
	return l.Problem != nil && !errors.Is(l.Problem, api.ErrSeatsEmpty) && !errors.Is(l.Problem, api.ErrGhostsAlone)
}

func (l lobby) smallPrint() screen.SmallPrint {
	trust := l.trust()
	t := screen.SmallPrint{
		Pace:     l.Pace(l.Settings.Pace),
		Warnings: nonEmpty(slices.Concat([]string{trust.outnumbered}, trust.crowds, []string{l.hindrance()})),
		Notes:    nonEmpty(slices.Concat([]string{trust.awake, trust.wholeKey}, trust.shared, trust.bots, trust.guests, []string{only(l.table.Missed, l.Say("app.wait.missed"))})),
	}
	if !l.crowded() {
		t.Warnings = append(t.Warnings, l.Warnings(l.Rules.Deck)...)
		t.Notes = nonEmpty(slices.Concat(t.Notes, l.Variants(l.Rules), []string{l.lean()}))
		t.Timers = l.allTimers()
	}
	return t
}

// lean says whom the rules favour, if they make a game.
func (l lobby) lean() string {
	if !l.state.ShowsLean() {
		return ""
	}
	return l.Lean(l.state.Lean)
}

func (l lobby) allTimers() string { return l.timersOf(l.Settings) }

func (l lobby) timersOf(s api.Settings) string {
	all := s.Lengths()
	if s.QuickDay {
		all[protocol.DefenceTimer] = 0
	}
	return l.Timers(all)
}

func (l lobby) changeOrView() string {
	if l.SetsRules() {
		return l.Say("app.lobby.change")
	}
	return l.Say("app.lobby.view")
}

func (l lobby) misdeal() []string {
	switch {
	case l.table.GivenUp != nil:
		return append(l.GivenUp(l.table.GivenUp), only(l.Redeals > 0, []string{l.Catalog.Redeals(l.Redeals)})...)
	case l.Redeals == 0:
		return nil
	}
	return append(l.Catalog.Misdeal(l.Misdeal), l.Catalog.Redeals(l.Redeals))
}
