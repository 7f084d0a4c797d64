package ui

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"path"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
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
	compare("dealt", sample.Dealt, alive)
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
	compare("turn-card", sample.Dealt, sample.InTurn(api.ReadCard))
	compare("turn-pick", sample.FirstBeat, sample.InTurn(api.Pick))
	compare("turn-note", sample.Debate, sample.InTurn(api.ReadNote))
	compare("turn-vote", sample.LynchVote, sample.InTurn(api.Vote))
	compare("paused", sample.FirstBeat, sample.Paused)
	compare("missing", sample.FirstBeat, sample.Missing)
}

func TestUncoveredSecretsGlowAlike(t *testing.T) {
	// How much more of each measure one card may have than another. On a small secret,
	// a step or two of a dim red evens the brightness.
	small := map[string]float64{"brightness": 0.02, "red": 0.15, "green": 0.04, "blue": 0.04}
	large := map[string]float64{"brightness": 0.02, "red": 0.02, "green": 0.02, "blue": 0.02, "light": 0.1}
	for _, language := range words.Languages() {
		for _, c := range []struct {
			secret string
			large  bool
			at     sample.Moment
		}{
			{"card", true, sample.Dealt},
			{"card", true, sample.Moment{Night: 4, Phase: game.Debate}},
			{"card", false, sample.Moment{Night: 2, Phase: game.Debate}},
			{"card", false, sample.Moment{Night: 4, Phase: game.Debate}},
			{"note", false, sample.Moment{Night: 2, Phase: game.FirstBeat}},
			{"note", false, sample.Moment{Night: 2, Phase: game.SecondBeat}},
			{"note", false, sample.Moment{Night: 2, Phase: game.Debate}},
			{"note", false, sample.Moment{Night: 1, Phase: game.SecondBeat, House: sample.AllHouse}},
			{"note", false, sample.ThirdBeat},
			{"note", false, sample.ChainDawn}, // at which Cupid is no lover himself
			{"note", false, sample.Moment{Night: 1, Phase: game.Debate, House: sample.AllHouse}},
		} {
			t.Run(fmt.Sprintf("%s-%s-%t-%d-%s-%d", language, c.secret, c.large, c.at.Night, c.at.Phase, c.at.House), func(t *testing.T) {
				withRig(t, func(r *rig) {
					r.speak(language)
					r.app.model.Do(screen.Action{Verb: screen.SetLarge, On: c.large})
					glows := map[string][]float64{}
					for _, card := range game.Cards() {
						r.show(sample.Seventeen.At(game.Villager, c.at, sample.Seventeen.Holding(card, c.at)))
						release := r.press(r.catalog.Say("app.secret.hold-" + c.secret))
						for measure, value := range glow(r.pixels()) {
							glows[measure] = append(glows[measure], value)
						}
						r.savePicture(fmt.Sprintf("%s-%s.png", path.Base(t.Name()), card))
						release()
					}
					limits := small
					if c.large {
						limits = large
					}
					for measure, limit := range limits {
						spread := slices.Max(glows[measure])/slices.Min(glows[measure]) - 1
						r.Logf("%s differs by %.2f%%", measure, 100*spread)
						if spread == 0 || spread >= limit {
							r.Errorf("%s, by card: %.4f", measure, glows[measure])
						}
					}
				})
			})
		}
	}
}

// glow returns the mean red, green, blue and brightness of RGBA pixels, and the light
// that a screen sheds for them, each from 0 to 1.
func glow(pixels []byte) map[string]float64 {
	var counts [3][256]float64
	for p := range slices.Chunk(pixels, 4) {
		for channel := range counts {
			counts[channel][p[channel]]++
		}
	}
	means := func(gamma float64) (rgb [3]float64) {
		for channel := range counts {
			for value, n := range counts[channel] {
				rgb[channel] += n * math.Pow(float64(value)/0xff, gamma) / float64(len(pixels)/4)
			}
		}
		return rgb
	}
	luma := func(rgb [3]float64) float64 { return 0.2126*rgb[0] + 0.7152*rgb[1] + 0.0722*rgb[2] }
	rgb := means(1)
	return map[string]float64{"red": rgb[0], "green": rgb[1], "blue": rgb[2], "brightness": luma(rgb), "light": luma(means(2.2))}
}
