package view

import (
	"time"

	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func gauge(figure string, done, total float32) screen.Dial {
	return screen.Dial{Figure: figure, Gauged: true, Full: done / total}
}

// countdown shows a clock. The screen lasts until its second changes.
func (v *viewer) countdown(c api.Clock) screen.Dial {
	if c.Length == 0 {
		return screen.Dial{}
	}
	left := c.Left(v.now)
	if c.Running() && left > 0 {
		restOfSecond := (left-1)%time.Second + 1
		v.expireBy(v.now.Add(restOfSecond))
	}
	return gauge(words.Countdown(left), float32(left), float32(c.Length))
}

// working is a gauge for work of unknown length: it fills, and starts again. It
// follows the time alone, and so says nothing of whose device is slow.
func (v *viewer) working() screen.Dial {
	const steps = 12
	v.expireBy(v.now.Truncate(gaugeStep).Add(gaugeStep))
	step := v.now.UnixNano()/int64(gaugeStep)%steps + 1
	return gauge("", float32(step), steps)
}
