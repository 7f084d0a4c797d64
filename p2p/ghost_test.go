package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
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
	y.phones[living].start()
	y.finish(protocol.Verified)
}
