package model

import (
	"context"
	"slices"

	"lupus/p2p/api"
	"lupus/ui/about"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

func push(s *view.State, sheet view.OpenSheet) { s.Sheets = append(s.Sheets, sheet) }

func openLicence(s *view.State, a screen.Action) {
	notices := about.Notices()
	if i := slices.IndexFunc(notices, func(n about.Notice) bool { return n.Work == a.Text }); i >= 0 {
		push(s, view.LicenceSheet{Notice: notices[i]})
	}
}

func openLesson(s *view.State, a screen.Action) {
	if sheet := (view.LessonSheet{Number: a.Number}); sheet.Exists() {
		push(s, sheet)
	}
}

func openPastGame(s *view.State, a screen.Action) {
	if g, found := facts.PastGame(s.Snapshot, a.Text); found {
		push(s, view.PastGameSheet{Game: g})
	}
}

func openShare(s *view.State, a screen.Action) {
	if facts.Report(s.Snapshot, a.Text) != nil {
		push(s, view.ShareSheet{PastID: a.Text})
	}
}

func openRename(s *view.State, _ screen.Action) {
	s.NewName = ""
	push(s, view.RenameSheet{})
}

func openApproval(s *view.State, a screen.Action) {
	requests := facts.Game(s.Snapshot).Requests
	if i := slices.IndexFunc(requests, func(r api.SeatRequest) bool { return r.ID == a.ID }); i >= 0 {
		push(s, view.ApprovalSheet{Request: requests[i]})
	}
}

// await shows a sheet in place of any others. The context ends if the person closes it.
func (m *Model) await(sheet view.OpenSheet) (context.Context, context.CancelFunc) {
	m.dismiss()
	push(&m.state, sheet)
	ctx, cancel := context.WithCancel(m.loop.ctx)
	m.stopWaiting = cancel
	return ctx, cancel
}

// goBack leaves a sheet for the one that it was opened from, or else for the
// page. With no sheet open, it leaves a rehearsal.
func (m *Model) goBack(screen.Action) {
	switch open := len(m.state.Sheets); {
	case open > 1:
		m.state.Sheets = m.state.Sheets[:open-1]
	case open == 1:
		m.dismiss()
	case m.rehearsal != nil:
		m.setRehearsal(nil)
	}
}

// dismiss closes every sheet, and gives up what they were waiting for.
func (m *Model) dismiss() {
	m.stopWaiting()
	m.state.Sheets = nil
}

// putAway closes what has led up to a command.
func (m *Model) putAway() {
	m.state.Moving = ""
	m.dismiss()
}

// give sends a command that the person has chosen.
func (m *Model) give(c api.Command) {
	m.putAway()
	m.send(c)
}
