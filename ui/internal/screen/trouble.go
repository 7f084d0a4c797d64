package screen

import (
	"errors"

	"lupus/p2p"
)

// Trouble is the page of a device that a table has turned away, or that cannot
// go on at all.
type Trouble struct {
	Headline string
	Cause    string
	WayOut   Button
	SaveLog  *Button
}

func (f *frame) trouble(err error) Page {
	t := &Trouble{f.Say("app.trouble.stopped"), f.Error(err), primary(f.Say("app.trouble.retry"), doRetry.action()), f.saveLog()}
	if turnedAway(err) {
		t.Headline, t.WayOut = f.Say("app.trouble.turned-away"), primary(f.Say("app.trouble.home"), DoLeave.action())
	} else if errors.Is(err, p2p.ErrOtherTab) {
		t.Headline, t.WayOut.Label = f.Say("guest.other-tab"), f.Say("guest.play-here")
	}
	p := f.splash()
	p.Trouble = t
	return p
}

func turnedAway(err error) bool {
	_, version := errors.AsType[*p2p.VersionError](err)
	return version || errors.Is(err, p2p.ErrRemoved) || errors.Is(err, p2p.ErrTableFull) ||
		errors.Is(err, p2p.ErrCrowded) || errors.Is(err, p2p.ErrNoAnswer)
}
