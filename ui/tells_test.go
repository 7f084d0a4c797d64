package ui

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/words"
)

func (r *rig) pixels() []byte { return r.capture().(*image.NRGBA).Pix }

func TestCoveredScreensAreTheSameForEveryRole(t *testing.T) {
	alive := func(*api.Game) {}
	compare := func(name string, m sample.Moment, state func(*api.Game)) {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				var pixels []byte
				var buttons []string
				for _, card := range game.Cards() {
					r.show(sample.Seventeen.At(game.Villager, m, state, sample.Seventeen.Holding(card, m)))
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
	compare("dealing", sample.Dealing, alive)
	for phase := game.Evening; phase < game.Over; phase++ {
		m := sample.Moment{Night: 2, Phase: phase, Turns: 2}
		compare(phase.String(), m, alive)
		compare(phase.String()+"-ghost", m, sample.AsGhost)
	}
	for name, m := range map[string]sample.Moment{"third": sample.ThirdBeat, "shot": sample.LastShot, "chain": sample.ChainDawn, "quick": sample.QuickVote} {
		compare(name, m, alive)
	}
	compare("dawn", sample.Debate, sample.AtDawn)
	compare("my-turn", sample.MyTurn, alive)
	compare("paused", sample.FirstBeat, sample.Paused)
	compare("missing", sample.FirstBeat, sample.Missing)
}

func TestUncoveredSecretsGlowAlike(t *testing.T) {
	for _, language := range words.Languages() {
		for _, c := range []struct {
			secret string
			at     sample.Moment
		}{
			{"card", sample.Dealt},
			{"card", sample.Moment{Night: 2, Phase: game.Debate}},
			{"card", sample.Moment{Night: 4, Phase: game.Debate}},
			{"note", sample.Moment{Night: 2, Phase: game.FirstBeat}},
			{"note", sample.Moment{Night: 2, Phase: game.SecondBeat}},
			{"note", sample.Moment{Night: 2, Phase: game.Debate}},
			{"note", sample.Moment{Night: 1, Phase: game.SecondBeat, House: sample.AllHouse}},
			{"note", sample.ThirdBeat},
			{"note", sample.Moment{Night: 1, Phase: game.Debate, House: sample.AllHouse}},
		} {
			t.Run(fmt.Sprintf("%s-%s-%d-%s-%d", language, c.secret, c.at.Night, c.at.Phase, c.at.House), func(t *testing.T) {
				withRig(t, func(r *rig) {
					r.speak(language)
					var glows []float64
					for _, card := range game.Cards() {
						r.show(sample.Seventeen.At(game.Villager, c.at, sample.Seventeen.Holding(card, c.at)))
						release := r.press(r.catalog.Say("app.secret.hold-" + c.secret))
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
