package sound

import (
	"math"
	"math/cmplx"
)

const rate = 44100 // samples a second

func samples(seconds float64) int { return int(seconds * rate) }

// A clip is samples between -1 and 1.
type clip []float32

// A mode is one of the ways in which a struck thing rings.
type mode struct {
	ratio float64 // to the thing's pitch
	gain  float64
	decay float64 // seconds to fall by a factor of e
}

const (
	attack  = 0.004 // seconds: any shorter, and a strike clicks
	audible = 7     // decays, after which a mode is 60 dB down
)

// swell rises smoothly from 0 to 1 as x does, and stays there.
func swell(x float64) float64 {
	if x >= 1 {
		return 1
	}
	return (1 - math.Cos(math.Pi*x)) / 2
}

// strike adds a blow at a time. What rings past the clip's end comes round to
// its start, so that a loop has no seam.
func (c clip) strike(at, hertz, gain float64, modes []mode) {
	start := samples(at)
	for _, m := range modes {
		wave := complex(gain*m.gain, 0)
		turn := cmplx.Exp(complex(-1/m.decay, 2*math.Pi*hertz*m.ratio) / rate)
		for i := range samples(audible * m.decay) {
			c[(start+i)%len(c)] += float32(imag(wave) * swell(float64(i)/(attack*rate)))
			wave *= turn
		}
	}
}

// peak returns the height of the highest sample.
func (c clip) peak() (peak float32) {
	for _, s := range c {
		peak = max(peak, s, -s)
	}
	return peak
}

// scale sets the clip's peak.
func (c clip) scale(peak float32) clip {
	by := peak / c.peak()
	for i := range c {
		c[i] *= by
	}
	return c
}
