package ui

import (
	"time"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
)

// briefWait is how long the app may be busy without saying so.
const briefWait = 400 * time.Millisecond

// working is a gauge for work of unknown length: it fills, and starts again. It
// follows the time alone, and so says nothing of whose device is slow.
func (a *app) working() kit.Dial {
	const tick, ticks = 250 * time.Millisecond, 12
	a.before(a.now.Truncate(tick).Add(tick))
	n := a.now.UnixNano() / int64(tick) % ticks
	return kit.Dial{Gauged: true, Full: float32(n+1) / ticks}
}

// busy says that the device is slow to open, or to carry out a command, unless
// a sheet already shows what is under way.
func (a *app) busy() kit.Node {
	l := a.line
	if l.pending == 0 || a.sheet != nil && a.sheet().patient || a.before(l.since.Add(briefWait)) {
		return nil
	}
	gauge := a.working()
	gauge.Caption = a.Say("app.moment")
	return kit.Within(220, pageHeight, kit.Pad(margin, kit.Gap, kit.Column(kit.Framed(look.Edge, gauge))))
}
