package p2p

import (
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/status"
)

func TestAnIdleDeviceAdvancesOnlyAtItsRestTick(t *testing.T) {
	const while = 2 * status.Every
	y := gather(t, brisk, 8)
	wantRest := func(where string) {
		advances := 0
		y.watch = func(p *phone) {
			if p == y.phones[5] {
				advances++
			}
		}
		y.run(while)
		y.watch = nil
		if advances > int(while/match.RestTick)+1 {
			t.Errorf("in %s it advances %d times in %v", where, advances, while)
		}
	}
	y.run(status.Every)
	wantRest("a lobby")
	y.deal()
	y.playTo(1, game.Debate)
	y.await(time.Minute, "the debate's clock", func() bool { return y.phones[5].game().Clock.Running() })
	y.run(2 * time.Second)
	wantRest("a debate")
}

func TestALobbyDoesNotRestOnAStatusThatItHasHeldBack(t *testing.T) {
	y := gather(t, brisk, 5)
	y.run(status.Every)
	y.phones[3].mustSend(api.Rename{Name: "First"})
	y.phones[3].mustSend(api.Rename{Name: "Second"})
	y.awaitAll(match.RestTick-match.Tick, "the second name", func(p *phone) bool { return p.lobby().Members[3].Name == "Second" })
}
