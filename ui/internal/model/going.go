package model

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

// asOwner gives a command that only a seat's own player may. A shared device first takes their
// code, and is covered again at once, since they may be about to hand it back.
func asOwner(m *Model, seat game.Seat, c api.Command, then func(error)) {
	if facts.Game(m.state.Snapshot).Sharing == nil {
		m.putAway()
		m.ask(c, then)
		return
	}
	askCode(m, seat, func() {
		var answer error
		m.ask(c, func(err error) { answer = err })
		m.ask(api.PutDown{}, func(error) { then(answer) }) // covering clears any toast, so this comes after
	})
}

func offerSeat(m *Model, a screen.Action) {
	asOwner(m, a.Seat, api.OfferSeat{Seat: a.Seat, On: a.On}, m.complain)
}

func depart(m *Model, a screen.Action) {
	g := facts.Game(m.state.Snapshot)
	othersStay := facts.Staying(g).Without(a.Seat) != 0
	asOwner(m, a.Seat, api.Depart{Seat: a.Seat}, func(err error) {
		m.complain(err)
		if err == nil && othersStay { // otherwise the page says so
			m.reassure(m.Catalog().Narrator(g.Names).About("going.depart.done", a.Seat))
		}
	})
}

// askForSeat needs codes only on a device that someone plays on: first theirs, and then the newcomer's.
func askForSeat(m *Model, a screen.Action) {
	ask := func(code string) api.Command { return api.AskForSeat{Seat: a.Seat, Code: code} }
	welcome := func() { openCodePad(m, view.CodeSheet{Seat: a.Seat, Choose: true}, codeUse{command: ask}) }
	switch g := facts.Game(m.state.Snapshot); {
	case g.View.Seat == game.NoSeat:
		m.give(ask(""))
	case g.Sharing == nil:
		chooseCode(m, g.View.Seat, welcome)
	default:
		welcome()
	}
}

// cancelRequest gives a device that was lent back to its only person, whose code uncovers it.
func cancelRequest(m *Model, _ screen.Action) {
	m.ask(api.AskForSeat{Seat: game.NoSeat}, func(err error) {
		m.complain(err)
		g := facts.Game(m.state.Snapshot)
		if err != nil || g == nil || g.Sharing == nil {
			return
		}
		if people := g.Sharing.Seats; people.Len() == 1 && g.Sharing.Unlockable == people {
			askCode(m, people.Lowest(), nil)
		}
	})
}
