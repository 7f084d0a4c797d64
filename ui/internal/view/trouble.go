package view

import (
	"errors"

	"lupus/p2p/api"
	"lupus/ui/internal/screen"
)

// trouble is the page of a device that a table has turned away, or that cannot go on at all.
func (v *viewer) trouble(err error) screen.Page {
	headline := v.Say("app.trouble.stopped")
	wayOut := primary(v.Say("app.trouble.retry"), screen.DoRetry.Action())
	switch {
	case turnedAway(err):
		headline = v.Say("app.trouble.turned-away")
		wayOut = primary(v.Say("app.trouble.home"), screen.DoLeave.Action())
	case errors.Is(err, api.ErrOtherTab):
		headline = v.Say("guest.other-tab")
		wayOut.Label = v.Say("guest.play-here")
	}

	var notes, foot body
	notes.text(screen.HeadlineText, headline)
	notes.text(screen.CentredText, v.Error(err))
	foot.buttons(wayOut)
	foot.buttons(v.saveLog()...)
	p := v.splash()
	p.Trouble = &screen.Trouble{Notes: notes.blocks, Foot: foot.blocks}
	return p
}

func turnedAway(err error) bool {
	_, version := errors.AsType[*api.VersionError](err)
	return version || errors.Is(err, api.ErrRemoved) || errors.Is(err, api.ErrTableFull) ||
		errors.Is(err, api.ErrCrowded) || errors.Is(err, api.ErrNoAnswer)
}

// saveLog returns one button, or none.
func (v *viewer) saveLog() []screen.Button {
	return only(v.state.HasLog, []screen.Button{link(v.Say("app.log.save"), screen.DoSaveLog.Action())})
}
