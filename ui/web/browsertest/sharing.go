package browsertest

import (
	"fmt"
	"slices"
	"strings"

	"lupus/game"
	"lupus/p2p/api"
)

// This file has what only the people on a shared browser do.

// AddPlayers seats more people on the guest's browser, from the lobby or from the sheet that asks for them.
func (g *Guest) AddPlayers(names ...string) {
	g.t.Helper()
	Party{g}.Until(func(s Sight) bool { return s.Sheet == "add-player" }, func(g *Guest, _ Sight) { g.Tap(Verb("open-add-player")) })
	for _, name := range names {
		g.Tab.Enter(name) // the field has the keyboard by itself
		g.Await(func(s Sight) bool { return slices.Contains(strings.Split(s.Text, "\n"), name) })
	}
	Party{g}.Until(func(s Sight) bool { return s.Sheet == "" }, func(g *Guest, _ Sight) { g.Tap(Verb("finish-adding"), Verb("dismiss")) })
}

// TypeCode answers the keypad that is open with a seat's code, twice if it asks, and waits for it to close.
func (g *Guest) TypeCode(seat game.Seat) {
	g.t.Helper()
	Party{g}.Until(func(s Sight) bool { return s.Sheet != "code" }, func(g *Guest, _ Sight) { g.typeCode(seat) })
}

// typeCode repeats the last digit of the seat's number, so a tap that is lost spoils nothing.
func (g *Guest) typeCode(seat game.Seat) {
	for range api.CodeDigits {
		g.Tap(fmt.Sprintf(`[data-digit="%d"]`, seat%10))
	}
}

// readInTurn tries to read a sharer's card.
func (g *Guest) readInTurn(seat game.Seat) {
	s := g.hold("card")
	if s.Uncovered == "" {
		return
	}
	g.Tab.LetGo()
	if s.Seat == seat {
		g.Cards[seat] = s.Uncovered
	}
}
