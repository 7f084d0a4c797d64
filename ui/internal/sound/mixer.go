package sound

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"sync"
)

const (
	sampleSize = 2   // bytes
	drumFade   = 0.8 // seconds

	duckDepth = 0.6  // of the volume, lost while a line is said
	duckFade  = 0.15 // seconds
)

// A mixer is a stream of all that is sounding, in 16-bit mono. It ends when all
// is quiet, and can be read again once something sounds.
type mixer struct {
	chimes [numChimes]clip
	drum   clip

	mu       sync.Mutex
	ringing  []clip // what is left of each chime
	drumming bool
	level    float32 // of the drum, from 0 to 1
	at       int     // in the drum's loop
	ducking  bool
	ducked   float32 // from 0 to 1
}

func newMixer() *mixer {
	m := &mixer{drum: drumLoop()}
	for c := range numChimes {
		m.chimes[c] = c.clip()
	}
	return m
}

func (m *mixer) ring(c Chime) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.ringing = append(m.ringing, m.chimes[c])
}

func (m *mixer) setDrum(on bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.drumming = on
}

func (m *mixer) setDuck(on bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.ducking = on
}

func (m *mixer) Read(p []byte) (n int, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for ; n+sampleSize <= len(p); n += sampleSize {
		if len(m.ringing) == 0 && !m.drumming && m.level == 0 {
			return n, io.EOF
		}
		// Rounding off the peaks keeps any pile of chimes from clipping.
		sample := math.Tanh(float64(m.nextVolume() * (m.nextChimes() + m.nextDrum())))
		binary.LittleEndian.PutUint16(p[n:], uint16(int16(sample*math.MaxInt16)))
	}
	return n, nil
}

func (m *mixer) nextChimes() (sum float32) {
	for i, c := range m.ringing {
		sum += c[0]
		m.ringing[i] = c[1:]
	}
	m.ringing = slices.DeleteFunc(m.ringing, func(c clip) bool { return len(c) == 0 })
	return sum
}

func (m *mixer) nextDrum() float32 {
	m.level = fade(m.level, m.drumming, drumFade)
	m.at = (m.at + 1) % len(m.drum)
	return m.drum[m.at] * m.level
}

func (m *mixer) nextVolume() float32 {
	m.ducked = fade(m.ducked, m.ducking, duckFade)
	return 1 - duckDepth*m.ducked
}

// fade moves a level by one sample's share of a fade, up to 1 or down to 0.
func fade(level float32, up bool, seconds float32) float32 {
	step := 1 / (seconds * rate)
	if !up {
		step = -step
	}
	return min(max(level+step, 0), 1)
}
