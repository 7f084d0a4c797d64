package sound

import (
	"math"
	"math/rand/v2"
)

// cardTurn is a brush and a tap. It is over well before the next vote turns.
func cardTurn() clip {
	out := make(clip, samples(0.35))
	out.burst(0, 3500, 0.9, 0.025)
	out.strike(0.07, 587.3, 0.6, rim)
	return out.scale(0.45)
}

// gunshot is a crack, a thump, and their echo from the hills.
func gunshot() clip {
	out := make(clip, samples(2.5))
	out.burst(0, 4500, 2.5, 0.035)
	out.burst(0, 900, 3, 0.16)
	out.strike(0, 73.4, 0.35, skin)
	out.burst(0.28, 600, 0.9, 0.3)
	return out.scale(0.7)
}

// burst adds noise at a time, dulled above a pitch. It decays as a [mode] does, and must fit in the clip.
func (c clip) burst(at, hertz, gain, decay float64) {
	noise, cut := rand.New(rand.NewPCG(1, uint64(hertz))), lowPass(hertz)
	var dull, duller float64
	for i := range samples(audible * decay) {
		dull += cut * (2*noise.Float64() - 1 - dull)
		duller += cut * (dull - duller)
		seconds := float64(i) / rate
		c[samples(at)+i] += float32(gain * duller * swell(seconds/attack) * math.Exp(-seconds/decay))
	}
}

// lowPass returns how far a filter moves towards each sample, to dull what is above a pitch.
func lowPass(hertz float64) float64 { return 1 - math.Exp(-2*math.Pi*hertz/rate) }
