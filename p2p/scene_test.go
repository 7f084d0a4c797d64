package p2p

import (
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
)

// scene returns the scene on a phone's screen, or nil.
func (p *phone) scene() *script.Cue { return script.At(p.node.snapshot().Table, p.node.now()).Scene() }

// The script's people tap as a terminal's can, without waiting for the scenes.
func TestEveryDevicePlaysEverySceneBeforeItsCountdown(t *testing.T) {
	y := dealt(t)
	y.admit(api.Joiner{Watch: true})
	type showing struct {
		phone *phone
		day   int
		kind  script.Kind
	}
	shown := map[showing]time.Duration{}
	y.awaitAll(10*time.Minute, "the second night", func(p *phone) bool {
		g := p.game()
		if g == nil {
			return false
		}
		if cue := p.scene(); cue != nil {
			shown[showing{p, cue.Day, cue.Kind}] += glance
			if p.left() != g.Clock.Length {
				t.Fatalf("%s has %v of %v left during %s", p.name, p.left(), g.Clock.Length, cue.Kind)
			}
		}
		y.act(p, g)
		return g.View.Board.Night() == 2
	})
	for _, p := range y.phones {
		for kind, want := range map[script.Kind]time.Duration{
			script.Dawn: 2 * time.Second, script.Death: 2500 * time.Millisecond, script.Suspects: 3 * time.Second, script.Lynch: 2500 * time.Millisecond,
		} {
			if got := shown[showing{p, 1, kind}]; (got - want).Abs() > time.Second/2 {
				t.Errorf("%s shows %s for %v, not %v", p.name, kind, got, want)
			}
		}
	}
}

func TestAPhoneThatWasAwayReplaysNoScene(t *testing.T) {
	for name, bareMajority := range map[string]bool{"with everyone there": false, "as the majority's last device": true} {
		t.Run(name, func(t *testing.T) {
			y := dealt(t)
			y.playUntil("the first dawn", inPhase(game.Debate))
			p := y.phones[7]
			p.kill()
			y.run(20 * time.Second)
			if bareMajority {
				each(y.phones[:3], (*phone).kill)
			}
			p.start()
			for range 200 {
				y.run(glance)
				if cue := p.scene(); cue != nil {
					t.Fatalf("it plays %s", cue.Kind)
				}
			}
			y.see(10*time.Second, "the debate going on", func(g *api.Game) bool { return g.Clock.Running() && g.Scenes.Length == 0 })
		})
	}
}
