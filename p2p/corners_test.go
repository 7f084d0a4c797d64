package p2p

import (
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
)

// These are short games for the corners of sharing and leaving that a storm seldom reaches.

func TestATableThatEveryoneHasLeftCanStillPlayAgain(t *testing.T) {
	y := gatherSharing(t, gentle, 5)
	y.dealSharing()
	y.playTo(1, game.Debate)
	p := y.phones[0]
	for seat := range game.AllSeats(5).All() {
		p.mustSend(api.SkipTurn{Step: p.game().Step, Seat: seat})
	}
	for seat := range game.AllSeats(5).All() {
		y.expect("a code", p.unlock(seat), nil)
		y.expect("leaving", p.send(api.Depart{Seat: seat}), nil)
		y.run(time.Second)
	}
	y.playUntil("the audit", audited)
	y.toLobby()
	y.expectNames("Player 0, Player 1, Player 2, Player 3, Player 4")
	if name := p.node.session.joiner.Name; name != "Player 0" {
		t.Errorf("the phone goes by %s", name)
	}
}

func TestASeatThatWasHandedOverIsNotMissedByAPhoneThatIsBehind(t *testing.T) {
	y := gatherSharing(t, gentle, 1, 2, 1, 1)
	y.inDebate()
	goes, slow := y.phones[2], y.phones[3]
	if slow.leads() {
		goes, slow = slow, goes
	}
	seat := goes.game().View.Seat
	goes.mustSend(api.OfferSeat{Seat: seat, On: true})
	y.run(time.Second)
	y.phones[1].mustSend(api.AskForSeat{Seat: seat, Code: "1234"})
	y.tap = func(_, to *phone, data []byte) bool {
		return to != slow || !forVoters(data) && !is(frame.Excerpt, data)
	}
	y.approveAll(y.phones[0], goes)
	y.run(2 * time.Second)
	if missed := slow.game().Presence.Unreachable; goes.match().People() != 0 || slow.match().Machine().Holder(seat) != goes.node.key || missed != 0 {
		t.Errorf("%v misses %v", slow, missed.List())
	}
}

func TestAPhoneWhosePersonHasLeftWatchesTheGameAfterOneThatItGaveUp(t *testing.T) {
	y := gatherSharing(t, gentle, 1, 2, 1, 1)
	y.inDebate()
	screen, stays := y.phones[0], y.phones[1]
	screen.mustSend(api.Depart{Seat: 0})
	y.run(time.Second)
	each(y.phones[2:], (*phone).kill)
	y.see(3*time.Minute, "the offer to give up", func(g *api.Game) bool { return g.Presence.CanGiveUp })
	screen.mustSend(api.GiveUp{})
	stays.mustSend(api.GiveUp{})
	y.awaitSmallerLobby(2)
	for range 3 {
		stays.must(addBot)
	}
	y.awaitLobby(5)
	y.deal()
	if g := screen.game(); g.Number != 2 || g.View.Seat != game.NoSeat {
		t.Errorf("it has seat %d of game %d", g.View.Seat, g.Number)
	}
}

func TestTheLastPhoneAtATableOpensALobbyThoughItsPersonHasGone(t *testing.T) {
	for name, goHome := range map[string]func(*party){
		"from the village": func(y *party) { y.phones[0].mustSend(api.Depart{Seat: 0}) },
		"and handed over": func(y *party) {
			y.phones[0].mustSend(api.OfferSeat{Seat: 0, On: true})
			y.run(time.Second)
			y.phones[1].mustSend(api.AskForSeat{Seat: 0, Code: "1234"})
			y.approveAll(y.phones[2:]...)
		},
	} {
		t.Run(name, func(t *testing.T) {
			y := gatherSharing(t, gentle, 1, 2, 1, 1)
			y.inDebate()
			last := y.phones[0]
			goHome(y)
			y.await(10*time.Second, "a phone with nobody on it", last.match().WentHome)
			each(y.phones[1:], (*phone).kill)
			y.see(3*time.Minute, "the offer to give up", func(g *api.Game) bool { return g.Presence.CanGiveUp })
			last.mustSend(api.GiveUp{})
			y.admit(api.Joiner{Name: "Mina"})
			y.expectNames("Player 0, Mina")
		})
	}
}
