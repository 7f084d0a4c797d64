package sound

import (
	"math"
	"math/rand/v2"
)

// The drum is there to hide the sound of a tap or a sleeve. Those are high and
// brief, so a rattle fills the gaps between its beats and never falls silent.
const (
	pattern  = "B..t..b.B.t.b.t.B..t..b.B.t.btt." // B and b on the skin, t on the rim
	tick     = 0.16                               // seconds for each letter
	drumPeak = 0.55
)

var (
	// The ratios are those of a round membrane.
	skin = []mode{{1, 1, 0.2}, {1.59, 0.6, 0.13}, {2.14, 0.5, 0.1}, {2.65, 0.4, 0.07}, {3.16, 0.3, 0.05}, {4.06, 0.2, 0.035}}
	rim  = []mode{{1, 1, 0.035}, {2.3, 0.5, 0.02}, {3.9, 0.25, 0.012}}
)

func drumLoop() clip {
	loop := rattle(len(pattern) * samples(tick))
	for i, stroke := range pattern {
		switch at := tick * float64(i); stroke {
		case 'B':
			loop.strike(at, 110, 1, skin)
		case 'b':
			loop.strike(at, 146.8, 0.65, skin)
		case 't':
			loop.strike(at, 587.3, 0.45, rim)
		}
	}
	return loop.scale(drumPeak)
}

// rattle returns a loop of soft noise, from about 700 to 4,000 Hz, that is
// shaken once a tick.
func rattle(length int) clip {
	const gain, floor = 0.9, 0.45
	top, bottom := lowPass(4000), lowPass(700)
	out := make(clip, length)
	var dull, duller, rumble float64 // the noise after one, two and three low-pass filters
	for range 2 {                    // the second lap starts with the filters as the first left them
		noise := rand.New(rand.NewPCG(1, 1))
		for i := range out {
			dull += top * (2*noise.Float64() - 1 - dull)
			duller += top * (dull - duller)
			rumble += bottom * (duller - rumble)
			shake := math.Pow(math.Cos(math.Pi*float64(i)/float64(samples(tick))), 4)
			out[i] = float32(gain * (duller - rumble) * (floor + (1-floor)*shake))
		}
	}
	return out
}
