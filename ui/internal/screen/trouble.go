package screen

import (
	"errors"

	"lupus/p2p/api"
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
	} else if errors.Is(err, api.ErrOtherTab) {
		t.Headline, t.WayOut.Label = f.Say("guest.other-tab"), f.Say("guest.play-here")
	}
	p := f.splash()
	p.Trouble = t
	return p
}

func turnedAway(err error) bool {
	_, version := errors.AsType[*api.VersionError](err)
	return version || errors.Is(err, api.ErrRemoved) || errors.Is(err, api.ErrTableFull) ||
		errors.Is(err, api.ErrCrowded) || errors.Is(err, api.ErrNoAnswer)
}
