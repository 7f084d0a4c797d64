package term

import (
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/words"
)

// atDebate returns the first debate of a game that players may leave.
func atDebate(changes ...func(*api.Game)) *api.Table {
	s := newScript(game.Villager)
	s.dusk()
	s.dawn(4)
	mayDepart := func(g *api.Game) { g.MayDepart = true }
	return s.at(game.Debate, append(changes, mayDepart)...)
}

func TestDepartingTakesTheWordTwice(t *testing.T) {
	d := newDesk(t, 200, words.English)
	d.show(atDebate())
	d.enter("depart", "table", "depart")
	d.shows("Mina would leave the village for good", "type offer")
	d.gave(t, nil)
	d.enter("떠나기")
	d.gave(t, api.Depart{Seat: 0})

	d.show(atDebate(func(g *api.Game) { g.Departing = game.SeatsOf(0) }))
	d.enter("leave")
	d.shows("has yet to hear")
	d.gave(t, nil)
	d.show(atDebate(func(g *api.Game) {
		g.Departures.Departed = game.SeatsOf(0)
		g.Presence.Spare = 1
	}))
	d.shows("Mina has left the village", "type leave", "only 1 more device can go")
	d.hides("moved")
}

func TestASharerLeavesOnlyByTheirCode(t *testing.T) {
	d := newDesk(t, 200, words.English)
	for _, holding := range []func(*api.Game){coveredFor(0, ""), heldFor(api.ReadNote)} {
		d.show(atDebate(holding))
		d.enter("depart", "depart", "offer")
		d.shows("That takes your code")
		d.gave(t, nil)
	}
	d.show(atDebate(heldFor("")))
	d.enter("leave")
	d.shows("Mina and Joon would all lose their seats")
	d.enter("depart", "depart")
	d.gave(t, api.Depart{Seat: 0})
	d.show(atDebate(coveredFor(1, ""), func(g *api.Game) {
		g.Departures.Departed = game.SeatsOf(0)
		g.Sharing.Seats = game.SeatsOf(1)
	}))
	d.shows("Mina has left the village", "Talk.")
	d.hides("now plays")
}

func TestOfferingASeatAndLettingGo(t *testing.T) {
	withRig(t, func(r *rig) {
		r.client.JSON = true
		r.join(mina, atDebate())
		r.enter("offer")
		r.gave(t, api.OfferSeat{Seat: 0, On: true})
		r.enter("offer OFF")
		r.gave(t, api.OfferSeat{Seat: 0})
		r.enter("release ada")
		r.gave(t, nil)
		r.show(atDebate(func(g *api.Game) {
			g.Offered = game.SeatsOf(1)
			g.Departures.LongAway = game.SeatsOf(6)
			g.Departures.Votes[6] = game.SeatsOf(2)
		}))
		r.enter("release ada")
		r.gave(t, api.LetGo{Seat: 6})
		r.says(`{"event":"release","seat":6,"seats":[2]}`, `{"event":"departures","departed":[],"let_go":[],"long_away":[6],"offered":[1]}`)

		s := newScript(game.Villager)
		s.dusk()
		s.Leave(game.SeatsOf(3))
		s.dawn(4)
		r.show(s.at(game.Debate, func(g *api.Game) { g.Number = 2 }))
		r.says(`{"event":"death","seat":3,"cause":"left","by":3}`)
	})
}

func TestADeviceIsAskedToVoteOnlyIfItsVoiceHasNot(t *testing.T) {
	d := newDesk(t, 200, words.English)
	voted := func(seat game.Seat) *api.Table {
		return atDebate(func(g *api.Game) {
			g.Voice = game.SeatsOf(1)
			g.Departures.LongAway = game.SeatsOf(6)
			g.Departures.Votes[6] = game.SeatsOf(seat)
			g.Presence = api.Presence{Unreachable: game.SeatsOf(6), Missing: game.SeatsOf(6), GoingOn: game.SeatsOf(seat), WentOn: seat == 1}
			g.Requests = []api.SeatRequest{{Seat: 6, Name: "Ada", ID: protocol.Hash{1}, Approvals: game.SeatsOf(seat)}}
		})
	}
	asks := []string{"type release", "Type go on", "type approve"}
	d.show(voted(0))
	d.shows(asks...)
	d.show(voted(1))
	for _, ask := range asks {
		d.hides(ask)
	}
}

func TestASeatedTerminalTakesInANeighbour(t *testing.T) {
	d := newDesk(t, 200, words.English)
	flat := func(g *api.Game) { g.Askable = game.SeatsOf(1) }
	lent := func(g *api.Game) { g.Sharing.Seats, g.Shared = game.SeatsOf(0), nil }
	d.show(atDebate(flat))
	d.enter("seat joon")
	d.shows("would know Joon's card", "Mina: choose a code")
	d.enter("1111", "1111")
	d.gave(t, api.SetCode{Seat: 0, Code: "1111"})
	d.show(atDebate(flat, coveredFor(0, ""), lent))
	d.shows("Joon: choose a code")
	d.enter("2222", "2222")
	d.gave(t, api.AskForSeat{Seat: 1, Code: "2222"})
	d.enter("seat nobody")
	d.gave(t, api.AskForSeat{Seat: game.NoSeat})
	d.show(atDebate(coveredFor(0, "")))
	d.shows("now plays Joon's seat", "Mina and Joon share a")
}

func TestARivalForAnOfferedSeatMakesApprovalTakeTheNumber(t *testing.T) {
	d := newDesk(t, 200, words.English)
	for id := range byte(2) {
		d.show(atDebate(func(g *api.Game) {
			g.Offered = game.SeatsOf(1)
			g.Requests = []api.SeatRequest{{Seat: 1, Name: "Ivo", ID: protocol.Hash{id + 1}, Beside: game.SeatsOf(6)}}
		}))
	}
	d.enter("approve")
	d.shows("Several devices have asked", "also knows the cards of Ada")
	d.gave(t, nil)
}
