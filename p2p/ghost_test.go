package p2p

import (
	"slices"
	"testing"
	"time"

	"filippo.io/age"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

func TestGhostsSeeTheCardsThroughRestartsAndMoves(t *testing.T) {
	y := gather(t, api.Settings{Pace: api.Brisk, GhostsSee: true}, 8)
	y.deal()
	watcher := y.admit(api.Joiner{Watch: true})
	first, second := y.secondNight()
	sees := func(p *phone) bool {
		g := p.game()
		return g != nil && g.View.Hand != nil && slices.Equal(g.View.Hand.Everyone, y.cards)
	}
	for _, p := range y.present() {
		if seat := p.game().View.Seat; sees(p) != (seat == first || seat == second) {
			t.Errorf("seat %d holds %+v", seat, p.game().View.Hand)
		}
	}
	ghost := y.phones[first]
	y.expect("a guess", ghost.choose(y.board().Alive.Lowest()), api.ErrNotNow)

	ghost.kill()
	ghost.start()
	y.await(time.Minute, "the cards, from the saved game", func() bool { return sees(ghost) })

	y.playTo(2, game.Debate)
	ghost.kill()
	y.moveSeat(first, watcher)
	living := y.board().Alive.Lowest()
	ghost.start()
	y.phones[living].kill()
	y.see(30*time.Second, "the empty seat", func(g *api.Game) bool { return g.Presence.Unreachable.Has(living) && !g.Presence.CatchingUp })
	if barred := ghost.game().Barred; barred != watcher.game().View.Board.Alive {
		t.Errorf("the device that was told is barred from %v", barred.List())
	}
	y.expect("asking for a living seat", ghost.askForSeat(living), api.ErrGhostSaw)
	y.expectForgedRequestIgnored(y.corrupt(ghost), living)
	y.phones[living].start()
	y.finish(protocol.Verified)
}

// expectForgedRequestIgnored has a modified app ask for a seat all the same.
func (y *party) expectForgedRequestIgnored(c *cheat, seat game.Seat) {
	y.t.Helper()
	identity, err := age.GenerateX25519Identity()
	y.expect("making a recipient", err, nil)
	s := c.node.status()
	s.Game.Application = &status.Application{Request: protocol.Application{Seat: seat, Key: c.node.key, Recipient: identity.Recipient().String()}}
	quit := c.indulge(withholding(func(_ *phone, data []byte) bool { return isStatus(data) }))
	defer quit()
	answered := false
	c.indulge(vice{hears: func(_ *phone, data []byte) []byte {
		answered = answered || is(frame.NumberShares, data)
		return data
	}})
	for range 4 {
		c.forge(frame.New(frame.Status, s), y.present()...)
		y.run(time.Second)
	}
	if answered {
		y.t.Error("the table draws a number for a request that cannot be approved")
	}
}
