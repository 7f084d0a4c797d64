package ui

import (
	"context"
	"errors"
	"time"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
)

// A sheet is a question or a list of settings, laid over the page.
type sheet struct {
	title   string
	body    kit.Node
	actions kit.Node
	patient bool         // it shows the progress of a command
	back    func() sheet // the sheet that it was opened from, if the way leads back there
}

func (s sheet) layout(a *app) kit.Node {
	back := kit.If(s.back != nil, kit.Icon(look.Back, a.Say("past.back"), a.goBack))
	title := kit.Row(back, kit.Middle(kit.Strong(s.title).Sized(18).Lines(2)), kit.Icon(look.Close, a.Say("app.close"), a.dismiss))
	return kit.Column(title, kit.Grow(kit.Scroll(s.title, kit.Pad(0, 4, s.body))), s.actions)
}

// opens returns a tap that opens a sheet. Like a page, the sheet is described
// anew for each frame; it closes when the player's [place] changes.
func (a *app) opens(describe func() sheet) func() {
	return a.changes(func() {
		from := a.sheet
		a.sheet = func() sheet {
			s := describe()
			if s.back == nil {
				s.back = from
			}
			return s
		}
	})
}

// goBack leaves a sheet for the one that it was opened from, or else for the
// page. With no sheet open, it leaves a rehearsal.
func (a *app) goBack() {
	a.door.giveUp()
	if a.sheet != nil {
		a.sheet = a.sheet().back
	} else if a.rehearsal != nil {
		a.endRehearsal()
	}
	a.redraw()
}

// dismiss closes the sheet, and gives up what it was waiting for.
func (a *app) dismiss() {
	a.door.giveUp()
	a.sheet = nil
	a.redraw()
}

// confirms returns a tap that closes the sheet and sends a command.
func (a *app) confirms(c command) func() {
	return func() {
		a.send(c)
		a.dismiss()
	}
}

// A toast is a line that shows for a while over everything else.
type toast struct {
	text  string
	bad   bool
	until time.Time
}

const toastTime = 6 * time.Second

// complain tells the player of an error, if there is one that they did not ask for.
func (a *app) complain(err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		a.toast = toast{a.Error(err), true, time.Now().Add(toastTime)}
	}
}

func (a *app) toasted() kit.Node {
	if !a.before(a.toast.until) {
		return nil
	}
	edge := look.Moss
	if a.toast.bad {
		edge = look.Ember
	}
	clear := a.changes(func() { a.toast = toast{} })
	line := kit.Pressable(a.toast.text, clear, kit.Framed(edge, kit.Body(a.toast.text).Sized(14)))
	return kit.Within(textWidth, pageHeight, kit.Pad(margin, kit.Gap, kit.Column(line)))
}
