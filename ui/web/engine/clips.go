//go:build js

package engine

import (
	"encoding/binary"
	"syscall/js"

	"lupus/ui/internal/screen"
	"lupus/ui/internal/sound"
)

var chimes = map[screen.Chime]sound.Chime{
	screen.DuskChime: sound.Dusk, screen.BeatChime: sound.Beat, screen.DawnChime: sound.Dawn,
	screen.DebateEndChime: sound.DebateEnd, screen.VoteChime: sound.Vote, screen.EndingChime: sound.Ending,
	screen.DeathChime: sound.Death, screen.CardChime: sound.Card, screen.ShotChime: sound.Shot,
}

// clips are the names of those that the page has. Each is made when it is first
// needed, since most browsers never play any.
type clips map[string]bool

func (c clips) supply(s screen.Sound) {
	if chime, rings := chimes[s.Chime]; rings {
		c.send(string(s.Chime), chime.Samples)
	}
	if s.Chime == screen.BeatChime { // there is time now, and none while the room waits for dawn
		c.send(string(screen.DawnChime), sound.Dawn.Samples)
		c.send(string(screen.DeathChime), sound.Death.Samples)
	}
	if s.Drum {
		c.send("drum", sound.DrumSamples)
	}
}

// send hands the page a clip in a buffer of its own. Sent in a report, as JSON, the
// clips would leave some 20 MB of copies in the tab.
func (c clips) send(name string, samples func() []float32) {
	if c[name] {
		return
	}
	c[name] = true
	data, _ := binary.Append(nil, binary.LittleEndian, samples()) // floats have a fixed size
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	buffer := bytes.Get("buffer")
	js.Global().Call("postMessage", map[string]any{"name": name, "rate": sound.Rate, "samples": buffer}, []any{buffer})
}
