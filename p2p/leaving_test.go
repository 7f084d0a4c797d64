package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// gentle keeps everyone alive until the first lynch.
var gentle = api.Settings{Pace: api.Brisk, Custom: true, NoWiseOldMan: true, Gentle: true}

func (y *party) inDebate() {
	y.t.Helper()
	y.dealSharing()
	y.playTo(1, game.Debate)
	y.see(time.Minute, "the notes read", func(g *api.Game) bool { return g.Sharing == nil || g.Sharing.Queue == 0 })
}

// approveAll has some phones approve the one request, once they show it.
func (y *party) approveAll(phones ...*phone) {
	y.t.Helper()
	for _, p := range phones {
		y.await(20*time.Second, "the request", func() bool { return len(p.game().Requests) == 1 })
		p.approve()
	}
}

func (y *party) diedOfLeaving(seat game.Seat) bool {
	return slices.Contains(slices.Collect(y.board().Aftermaths()), game.Aftermath{Kind: game.Left, Seat: seat, By: seat})
}

func TestNobodyWaitsForOneWhoHasLeftAndTheNextLobbyLacksThem(t *testing.T) {
	y := gatherSharing(t, gentle, 1, 1, 1, 1, 1, 1, 1, 1)
	y.inDebate()
	villagers := y.holding(game.Villager).List()
	stays, goes := villagers[0], villagers[1]
	y.spared = game.SeatsOf(stays, goes)
	y.expect("for another", y.phones[stays].send(api.Depart{Seat: goes}), api.ErrNotNow)

	// The first is cut off as she taps, and restarts.
	y.phones[stays].island = 1
	y.phones[stays].mustSend(api.Depart{Seat: stays})
	y.reload(y.phones[stays])
	y.phones[stays].island = 0
	y.phones[goes].mustSend(api.Depart{Seat: goes})
	y.see(30*time.Second, "both departures", func(g *api.Game) bool { return g.Departures.Departed == y.spared && g.Departing == 0 })
	y.phones[goes].leave()

	y.playUntil("the lynch", func(g *api.Game) bool {
		if p := g.Presence; p.Missing|p.Unreachable|p.Away != 0 || g.Askable != 0 {
			t.Fatalf("the table misses someone: %+v", p)
		}
		return g.View.Board.Rounds[0].Voted
	})
	y.finish(protocol.Verified)
	if !y.diedOfLeaving(stays) || !y.diedOfLeaving(goes) {
		t.Errorf("the aftermaths are %v", slices.Collect(y.board().Aftermaths()))
	}
	y.toLobby()
	y.awaitLobby(6)
	if table := y.phones[stays].table(); !table.Watching || table.Lobby.Me >= 0 {
		t.Errorf("the phone that stayed: %+v", table)
	}
}

func TestAPhoneGoesOnForItsOtherPersonWhenItsOwnLeaves(t *testing.T) {
	y := gatherSharing(t, gentle, 2, 1, 1, 1, 1, 1, 1)
	y.inDebate()
	p := y.phones[0]
	y.expect("her code", p.unlock(0), nil)
	y.expect("leaving", p.send(api.Depart{Seat: 0}), nil)
	y.see(10*time.Second, "the departure", func(g *api.Game) bool { return g.Departures.Departed.Has(0) })
	y.expectCovered(p)
	if g := p.game(); g.View.Seat != 1 || g.Voice != game.SeatsOf(0) || g.Quorum != 4 {
		t.Fatalf("the phone speaks to %d, votes as %v of %d", g.View.Seat, g.Voice.List(), g.Quorum)
	}
	y.finish(protocol.Verified)
	y.toLobby()
	y.expectNames("Player 1, Player 2, Player 3, Player 4, Player 5, Player 6, Player 7")
	y.dealSharing()
	if g := p.game(); g.Sharing != nil || g.View.Hand == nil {
		t.Errorf("in the next game: %+v", g.Sharing)
	}
}

func TestAFlatPhonesSeatMovesToANeighbourAndItsVoiceStays(t *testing.T) {
	y := gatherSharing(t, gentle, 1, 1, 1, 1, 1, 1, 1, 1)
	y.inDebate()
	flat, neighbour := y.phones[3], y.phones[4]
	y.expect("a seat that is held", neighbour.send(api.AskForSeat{Seat: 3, Code: codeOfSeat(3)}), api.ErrSeatHeld)
	flat.kill()
	y.see(20*time.Second, "the empty seat", func(g *api.Game) bool { return g.Askable == game.SeatsOf(3) })
	y.expect("before the owner has a code", neighbour.send(api.AskForSeat{Seat: 3, Code: codeOfSeat(3)}), api.ErrNoCode)
	neighbour.mustSend(api.SetCode{Seat: 4, Code: codeOfSeat(4)})
	y.expectCovered(neighbour)
	y.expect("with no code", neighbour.askForSeat(3), api.ErrCodeForm)
	neighbour.mustSend(api.AskForSeat{Seat: 3, Code: "9999"})
	neighbour.mustSend(api.AskForSeat{Seat: game.NoSeat})
	neighbour.mustSend(api.AskForSeat{Seat: 3, Code: codeOfSeat(3)})
	y.expect("putting in another code", neighbour.send(api.AskForSeat{Seat: 3, Code: "0007"}), api.ErrWrongCode)

	y.approveAll(y.phones[0], y.phones[1], y.phones[2])
	y.run(2 * time.Second)
	if r := y.phones[0].game().Requests[0]; r.Approvals != game.SeatsOf(0, 1, 2, 4) || r.Beside != game.SeatsOf(4) {
		t.Fatalf("one approval short: %+v", r)
	}
	y.approveAll(y.phones[5])
	y.see(10*time.Second, "the move", func(g *api.Game) bool {
		return len(g.Shared) == 1 && g.Step == y.phones[0].game().Step && g.Clock.Length > 0
	})
	y.awaitTurn(neighbour, game.NoSeat)
	y.expectCovered(neighbour)
	y.expect("her code", neighbour.unlock(3), nil)
	if g := neighbour.game(); g.View.Hand.Card != y.cards[3] || g.Voice != game.SeatsOf(4) || g.Quorum != 5 || g.Presence.Spare != 1 {
		t.Fatalf("she holds %+v; the phone votes as %v of %d, with %d to spare", g.View.Hand, g.Voice.List(), g.Quorum, g.Presence.Spare)
	}
	y.finish(protocol.Verified)
	each(y.present(), func(p *phone) { p.mustSend(api.ToLobby{}) })
	if l := y.awaitLobby(8); l.Devices != 7 || l.Members[3].Sharers != game.SeatsOf(3, 4) {
		t.Errorf("the next lobby: %+v", l)
	}
}

func TestANeighboursRequestEndsWhenThePlayerIsBack(t *testing.T) {
	y := gatherSharing(t, api.Settings{Custom: true, NoWiseOldMan: true, Gentle: true}, 1, 1, 2, 1, 1, 1)
	y.inDebate()
	y.phones[1].kill()
	y.see(20*time.Second, "the empty seat", func(g *api.Game) bool { return g.Askable.Has(1) })
	y.phones[2].mustSend(api.AskForSeat{Seat: 1, Code: "1234"})
	y.approveAll(y.phones[0])
	y.run(2 * time.Second)
	y.phones[2].mustSend(api.AskForSeat{Seat: game.NoSeat})
	y.expect("another code once some have approved", y.phones[2].send(api.AskForSeat{Seat: 1, Code: "0007"}), api.ErrWrongCode)
	y.phones[2].mustSend(api.AskForSeat{Seat: 1, Code: "1234"})
	y.run(5 * time.Second)
	y.approveAll(y.phones[0])
	y.phones[1].start()
	y.see(20*time.Second, "her return", func(g *api.Game) bool { return g.Presence.Unreachable == 0 && len(g.Requests) == 0 })
	y.phones[1].kill()
	y.run(20 * time.Second)
	if got := y.phones[0].game(); len(got.Requests) > 0 || !got.Askable.Has(1) {
		t.Errorf("when she is gone again, the requests are %+v", got.Requests)
	}
}

func TestAPlayerHandsHerSeatOverWithoutCallingBack(t *testing.T) {
	y := gatherSharing(t, api.Settings{Custom: true, NoWiseOldMan: true, Gentle: true}, 1, 1, 1, 1, 1)
	y.inDebate()
	goes, spare := y.phones[2], y.admit(api.Joiner{Watch: true})
	goes.mustSend(api.OfferSeat{Seat: 2, On: true})
	y.see(20*time.Second, "the offer", func(g *api.Game) bool { return g.Offered == game.SeatsOf(2) && !g.Presence.CatchingUp })
	goes.mustSend(api.OfferSeat{Seat: 2})
	y.see(5*time.Second, "the offer's end", func(g *api.Game) bool { return g.Offered == 0 })
	y.expect("asking then", spare.askForSeat(2), api.ErrSeatHeld)

	goes.mustSend(api.OfferSeat{Seat: 2, On: true})
	y.reload(goes)
	y.see(20*time.Second, "the offer", func(g *api.Game) bool { return g.Offered == game.SeatsOf(2) })
	y.expect("asking", spare.askForSeat(2), nil)
	y.approveAll(y.phones[0], goes, y.phones[1])
	y.await(10*time.Second, "the move", func() bool { return spare.game().View.Hand != nil })
	if g := goes.game(); g.View.Hand != nil || g.Voice != 0 || g.Offered != 0 || spare.game().Voice != game.SeatsOf(2) {
		t.Fatalf("the old phone shows %+v, and votes as %v", g.View.Hand, g.Voice.List())
	}
	y.finish(protocol.Verified)
	y.toLobby()
	y.run(10 * time.Second)
	y.awaitLobby(5)
	if spare.lobby().Me != 2 || goes.lobby().Me >= 0 {
		t.Errorf("the next lobby is %s", namesIn(spare.lobby()))
	}
}

func TestATableLetsGoOfOneWhoWasAwayAllNight(t *testing.T) {
	y := gatherSharing(t, gentle, 1, 1, 1, 1, 1, 1, 1, 1)
	y.deal()
	gone := y.holding(game.Villager).Lowest()
	y.spared = game.SeatsOf(gone)
	y.phones[gone].kill()
	y.playTo(1, game.FirstBeat)
	y.expect("before the night is over", y.present()[0].send(api.LetGo{Seat: gone}), api.ErrNotNow)
	y.playTo(1, game.Debate)
	each(y.present()[:4], func(p *phone) { p.mustSend(api.LetGo{Seat: gone}) })
	y.see(5*time.Second, "four votes", func(g *api.Game) bool { return g.Departures.Votes[gone].Len() == 4 && g.Departures.LetGo == 0 })
	y.expect("a second tap", y.present()[0].send(api.LetGo{Seat: gone}), nil)
	y.present()[4].mustSend(api.LetGo{Seat: gone})
	y.finish(protocol.Verified)
	if !y.diedOfLeaving(gone) {
		t.Errorf("the aftermaths are %v", slices.Collect(y.board().Aftermaths()))
	}
}

func TestAReleasedGameHasNoSharingAndNoLeaving(t *testing.T) {
	y := &party{room: thaw(t, "testdata/v2-table.zip", 1)}
	p := y.phones[1]
	seat := p.game().View.Seat
	y.expect("leaving", p.send(api.Depart{Seat: seat}), api.ErrOldGame)
	y.expect("a code", p.send(api.SetCode{Seat: seat, Code: "1234"}), api.ErrOldGame)
}
