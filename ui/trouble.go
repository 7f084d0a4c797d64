package ui

import (
	"errors"

	"lupus/p2p"
	"lupus/ui/internal/kit"
)

// trouble is the screen for a device that a table has turned away, or that
// cannot go on at all.
func (a *app) trouble(err error) page {
	p := a.splash()
	if turnedAway(err) {
		p.notes = kit.Column(headline(a.Say("app.trouble.turned-away")), kit.Body(a.Error(err)).Centred())
		p.actions = kit.Primary(a.Say("app.trouble.home"), a.sends(Device.Leave))
		return p
	}
	p.notes = kit.Column(headline(a.Say("app.trouble.stopped")), kit.Body(a.Error(err)).Centred())
	p.actions = kit.Primary(a.Say("app.trouble.retry"), a.changes(a.connect))
	return p
}

func turnedAway(err error) bool {
	_, version := errors.AsType[*p2p.VersionError](err)
	return version || errors.Is(err, p2p.ErrRemoved) || errors.Is(err, p2p.ErrTableFull) ||
		errors.Is(err, p2p.ErrCrowded) || errors.Is(err, p2p.ErrNoAnswer)
}
