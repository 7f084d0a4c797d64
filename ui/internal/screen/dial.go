package screen

import (
	"time"

	"lupus/p2p/api"
	"lupus/ui/words"
)

// A Dial is a figure with a caption, and perhaps a gauge: a clock, a count or a code.
type Dial struct {
	Figure  string
	Caption string
	Gauged  bool
	Full    float32 // of the gauge, from 0 to 1
	Dim     bool    // it should not draw the eye
	Code    bool    // the figure is the join code
}

func gauge(figure string, done, total float32) Dial {
	return Dial{Figure: figure, Gauged: true, Full: done / total}
}

// countdown shows a clock, and has the next frame drawn when its second changes.
func (f *frame) countdown(c api.Clock) Dial {
	if c.Length == 0 {
		return Dial{}
	}
	left := c.Left(f.now)
	if c.Running() && left > 0 {
		f.before(f.now.Add((left-1)%time.Second + 1))
	}
	return gauge(words.Countdown(left), float32(left), float32(c.Length))
}

// working is a gauge for work of unknown length: it fills, and starts again. It
// follows the time alone, and so says nothing of whose device is slow.
func (f *frame) working() Dial {
	const tick, ticks = 250 * time.Millisecond, 12
	f.before(f.now.Truncate(tick).Add(tick))
	return gauge("", float32(f.now.UnixNano()/int64(tick)%ticks+1), ticks)
}
