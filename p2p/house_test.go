package p2p

import (
	"fmt"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// housed has the three house cards, and every option.
var housed = api.Settings{Pace: api.Brisk, Custom: true, Specials: []game.Card{game.Hunter, game.Cupid, game.Witch}, NoWiseOldMan: true, QuickDay: true, Reveal: true, Gentle: true}

func TestTimersAreSetOneByOneAndAMajorityAddsAMinute(t *testing.T) {
	y := gather(t, api.Settings{Pace: api.Brisk, Timers: protocol.Timers{protocol.DebateTimer: 240, protocol.BeatTimer: 7}}, 5)
	y.deal()
	for _, c := range []struct {
		phase  game.Phase
		length time.Duration
	}{{game.FirstBeat, 7 * time.Second}, {game.Debate, 4 * time.Minute}} {
		y.playTo(1, c.phase)
		if y.phones[4].game().Clock.Length != c.length {
			t.Errorf("the %s lasts %v, want %v", c.phase, y.phones[4].game().Clock.Length, c.length)
		}
	}
	before := y.phones[4].left()
	for _, p := range y.phones[:3] {
		y.expect("a vote for a minute", p.send(api.Prolong{}), nil)
	}
	y.see(time.Second, "a longer debate", func(g *api.Game) bool { return g.Minutes == 1 && g.Clock.Length == 5*time.Minute })
	for _, p := range y.phones {
		if gained := p.left() - before; gained < 58*time.Second || gained > 61*time.Second {
			t.Errorf("%s has gained %v", p.name, gained)
		}
	}
	y.finish(protocol.Verified)
}

func TestBotsPlayASmallTableOnlyIfItIsMeantToBeOne(t *testing.T) {
	for players, deals := range map[int]bool{0: false, 5: true} {
		t.Run(fmt.Sprint(players), func(t *testing.T) {
			y := &party{room: newRoom(t, 1)}
			y.newPhone("Host").must(func(n *node) error {
				return n.host(api.Opening{Joiner: api.Joiner{Name: "Host", Bot: true}, Settings: api.Settings{Players: players, Pace: api.Instant}, Bots: 3})
			})
			guest := y.admit(api.Joiner{Name: "Guest", Bot: true})
			until := y.now.Add(time.Minute)
			y.await(2*time.Minute, "a minute", func() bool { return y.now.After(until) })
			if (guest.game() != nil) != deals {
				t.Fatalf("dealt: %t, want %t", !deals, deals)
			}
			if !deals {
				return
			}
			y.see(time.Minute, "the audit", audited)
			for _, p := range y.phones {
				p.mustSend(api.PlayAgain{})
			}
			y.see(time.Minute, "a rematch", func(g *api.Game) bool { return g.Number == 2 })
		})
	}
}
