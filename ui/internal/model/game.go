package model

import (
	"time"

	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

// mark notes a choice that is yet to be confirmed.
func (m *Model) mark(a screen.Action) {
	if facts.Game(m.state.Snapshot).Step != a.Step {
		return
	}
	m.state.Marked = a.Seat
	m.ask(api.Mark{Step: a.Step, Target: a.Seat}, ignore) // the screen promises only a mark that the device holds
}

func (m *Model) choose(a screen.Action) {
	g := facts.Game(m.state.Snapshot)
	if g != nil && g.OneDevice && m.lastChoice.action == a && time.Since(m.lastChoice.at) < doubleTap {
		return // one turn takes two picks there, and a double tap is only the first
	}
	m.lastChoice = choice{a, time.Now()}
	final := facts.PicksFinal(g)
	m.putAway()
	m.ask(api.Choose{Step: a.Step, Target: a.Seat}, whileInSameHands(&m.state, func(err error) {
		m.complain(err)
		if err == nil {
			m.state.Pick = pickedNow(a.Step)
			m.state.Pick.Final = final
		}
	}))
}

// A choice is a tap that has chosen someone, and when it came.
type choice struct {
	action screen.Action
	at     time.Time
}

func pickedNow(step int) view.PickState {
	return view.PickState{Step: step, Until: time.Now().Add(pickShows)}
}

// press uncovers a secret: while it is held or, if the person prefers taps, for a glimpse.
func press(s *view.State, a screen.Action) {
	switch which := screen.Secret(a.Text); {
	case !s.Settings.Timed:
		s.Secret.Shown = which
		s.Secret.Since = time.Now()
		s.Secret.Until = time.Time{}
	case s.Secret.Shown != which:
		s.Secret.Shown = which
		s.Secret.Until = time.Now().Add(glimpse)
	default: // a second tap
		cover(&s.Secret)
	}
}

func release(s *view.State, _ screen.Action) {
	if !s.Settings.Timed {
		cover(&s.Secret)
	}
}

func cover(s *view.SecretState) { s.Shown = "" }
