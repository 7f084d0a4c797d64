package view

import (
	"errors"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (l lobby) offer() *screen.Offer {
	o := &screen.Offer{Misdeal: l.misdeal(), Deck: screen.Item{Verb: l.changeOrView(), Action: screen.OpenDeckEditor.Action()}}
	o.Pace = l.Pace(l.Settings.Pace)
	o.Warnings, o.Notes = l.trust()
	if why := l.hindrance(); why != "" {
		o.Warnings = append(o.Warnings, why)
	}
	if l.table.Missed {
		o.Notes = append(o.Notes, l.Say("app.wait.missed"))
	}
	o.Crowded = l.Problem != nil && !errors.Is(l.Problem, api.ErrSeatsEmpty)
	if o.Crowded {
		o.Deck.Title = l.Say("app.lobby.no-deck")
		o.Deck.Detail = l.Error(l.Problem)
		return o
	}
	o.Deck.Title = l.Say("app.lobby.cards", words.Count(l.Rules.Players()), words.Text("Pace", o.Pace))
	o.Warnings = append(o.Warnings, l.Warnings(l.Rules.Deck)...)
	o.Notes = append(o.Notes, l.Variants(l.Rules)...)
	o.Timers = l.timers()
	if unusual(l.Settings) {
		o.Notes = append(o.Notes, l.lean())
	}
	o.Deck.Detail = only(l.hasRoomForDeck(o), l.Deck(l.Rules.Deck))
	return o
}

// lean says whom the rules favour, if they make a game.
func (l lobby) lean() string {
	if !l.state.ShowsLean() {
		return ""
	}
	return l.Lean(l.state.Lean)
}

// timers lists them all or, where a phone needs the room for seats or a notice, those that the keeper has set.
func (l lobby) timers() string {
	const roomForAll = 12
	needsRoom := len(l.Members) > roomForAll || l.notices() != nil || l.table.GivenUp != nil
	if l.display.Short && needsRoom {
		return l.Timers(l.Settings.Timers)
	}
	return l.allTimers()
}

func (l lobby) allTimers() string {
	all := l.Settings.Lengths()
	if l.Settings.QuickDay {
		all[protocol.DefenceTimer] = 0
	}
	return l.Timers(all)
}

func (l lobby) changeOrView() string {
	if facts.Keeps(l.Lobby) {
		return l.Say("app.lobby.change")
	}
	return l.Say("app.lobby.view")
}

// hasRoomForDeck reports whether the cards can be listed without pushing the rest
// of an offer off a phone. They are a tap away, and the rest is shown nowhere else.
func (l lobby) hasRoomForDeck(o *screen.Offer) bool {
	const spareLines = 2
	brief := len(o.Warnings) == 0 && o.Timers == "" && len(o.Notes) <= spareLines
	return brief || !l.cramped()
}

func (l lobby) cramped() bool { return len(l.Members) > RoomyTable && l.display.Short }

func (l lobby) misdeal() []string {
	switch {
	case l.table.GivenUp != nil:
		return append(l.GivenUp(l.table.GivenUp), only(l.Redeals > 0, []string{l.Catalog.Redeals(l.Redeals)})...)
	case l.Redeals == 0:
		return nil
	}
	return append(l.Catalog.Misdeal(l.Misdeal), l.Catalog.Redeals(l.Redeals))
}
