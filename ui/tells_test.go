package ui

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p"
	"lupus/ui/words"
)

// seventeen is the smallest table at which all ten cards are dealt.
var seventeen = slices.Concat(twelve, cast{"Kai", "Noor", "Ivo", "Hana", "Pia"})

// holding gives the player the hand that a card would have by a moment, and
// leaves the public side alone.
func (c cast) holding(card game.Card, m moment) func(*p2p.Game) {
	ref, _ := c.playTo(card, m)
	hand := *ref.View(0, m.phase).Hand
	if card == game.Mythomaniac && (m.night > 2 || m.night == 2 && !m.phase.AtNight()) {
		hand.Learn(game.Finding{Night: 2, About: 3, Is: game.IsWerewolf})
		hand.Partners = ref.Group(game.Werewolf)
	}
	return func(g *p2p.Game) { g.View.Hand = &hand }
}

func (r *rig) pixels() []byte { return r.capture().(*image.NRGBA).Pix }

func TestCoveredScreensAreTheSameForEveryRole(t *testing.T) {
	alive := func(*p2p.Game) {}
	compare := func(name string, m moment, state func(*p2p.Game)) {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				var pixels []byte
				var buttons []string
				for _, card := range game.Cards() {
					r.show(seventeen.at(game.Villager, m, state, seventeen.holding(card, m)))
					if pixels == nil {
						pixels, buttons = r.pixels(), r.buttons()
					} else if !bytes.Equal(r.pixels(), pixels) || !slices.Equal(r.buttons(), buttons) {
						r.Errorf("the %s's screen differs from a Villager's", card)
					}
					r.button(holdCard)
				}
			})
		})
	}
	compare("dealing", dealing, alive)
	for phase := game.Evening; phase < game.Over; phase++ {
		m := moment{night: 2, phase: phase, turns: 2}
		compare(phase.String(), m, alive)
		compare(phase.String()+"-ghost", m, asGhost)
	}
	compare("dawn", debate, atDawn)
	compare("my-turn", myTurn, alive)
	compare("paused", firstBeat, paused)
	compare("missing", firstBeat, missing)
}

func TestEveryRoleNeedsTheSameTapsAtNight(t *testing.T) {
	withRig(t, func(r *rig) {
		for night := 1; night <= 2; night++ {
			for phase := game.Dusk; phase.AtNight(); phase++ {
				m := moment{night: night, phase: phase}
				var buttons []string
				for _, card := range game.Cards() {
					s := seventeen.at(game.Villager, m, seventeen.holding(card, m))
					r.show(s)
					if buttons == nil {
						buttons = r.buttons()
					} else if got := r.buttons(); !slices.Equal(got, buttons) {
						r.Errorf("%v: the %s can press %q, a Villager %q", m, card, got, buttons)
					}
					g := s.Table.Game
					for target := range g.View.Choices().All() {
						r.tap(seventeen[target])
						r.told(fmt.Sprint("choose ", g.Step, target))
					}
				}
			}
		}
	})
}

func TestUncoveredSecretsGlowAlike(t *testing.T) {
	for _, language := range words.Languages() {
		for _, c := range []struct {
			paper string
			at    moment
		}{
			{"card", dealt},
			{"card", moment{night: 2, phase: game.Debate}},
			{"card", moment{night: 4, phase: game.Debate}},
			{"note", moment{night: 2, phase: game.FirstBeat}},
			{"note", moment{night: 2, phase: game.SecondBeat}},
			{"note", moment{night: 2, phase: game.Debate}},
		} {
			t.Run(fmt.Sprintf("%s-%s-%d-%s", language, c.paper, c.at.night, c.at.phase), func(t *testing.T) {
				withRig(t, func(r *rig) {
					r.app.SetLanguage(language)
					var glows []float64
					for _, card := range game.Cards() {
						r.show(seventeen.at(game.Villager, c.at, seventeen.holding(card, c.at)))
						release := r.press(r.app.Say("app.secret.hold-" + c.paper))
						glows = append(glows, brightness(r.pixels()))
						release()
					}
					spread := slices.Max(glows)/slices.Min(glows) - 1
					r.Logf("the brightest is %.2f%% brighter than the dimmest", 100*spread)
					if spread == 0 || spread >= 0.02 {
						r.Errorf("of white, by card: %.4f", glows)
					}
				})
			})
		}
	}
}

// brightness returns the mean luma of RGBA pixels, from 0 to 1.
func brightness(pixels []byte) float64 {
	var sum float64
	for p := range slices.Chunk(pixels, 4) {
		sum += 0.2126*float64(p[0]) + 0.7152*float64(p[1]) + 0.0722*float64(p[2])
	}
	return sum / 0xff / float64(len(pixels)/4)
}
