//go:build js

package engine

import (
	"encoding/binary"
	"math"

	"lupus/ui/internal/screen"
	"lupus/ui/internal/sound"
	"lupus/ui/web/internal/post"
)

var chimes = map[screen.Chime]sound.Chime{
	screen.DuskChime: sound.Dusk, screen.BeatChime: sound.Beat, screen.DawnChime: sound.Dawn,
	screen.DebateEndChime: sound.DebateEnd, screen.VoteChime: sound.Vote, screen.EndingChime: sound.Ending,
}

// clips are the names of those that the page has. Each is made when it is first
// played, since most browsers never play any.
type clips map[string]bool

func (c clips) supply(s screen.Sound) {
	if chime, rings := chimes[s.Chime]; rings {
		c.send(string(s.Chime), chime.Samples)
	}
	if s.Drum {
		c.send(post.Drum, sound.DrumSamples)
	}
}

func (c clips) send(name string, samples func() []float32) {
	if c[name] {
		return
	}
	c[name] = true
	clip := post.Clip{Name: name, Rate: sound.Rate}
	for _, s := range samples() {
		clip.Samples = binary.LittleEndian.AppendUint32(clip.Samples, math.Float32bits(s))
	}
	tell(post.Report{Clip: &clip})
}
