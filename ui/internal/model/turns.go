package model

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

func tenure(s *view.State) screen.Tenure { return facts.Tenure(facts.Game(s.Snapshot)) }

// inSameHands makes a handler that does nothing if a shared device has been passed on, covered
// or taken up since the screen that was pressed.
func inSameHands(handle handler) handler {
	return func(m *Model, a screen.Action) {
		if a.Tenure == tenure(&m.state) {
			handle(m, a)
		}
	}
}

// whileInSameHands keeps the device's answer to one person from reaching the next.
func whileInSameHands(s *view.State, then func(error)) func(error) {
	asked := tenure(s)
	return func(err error) {
		if tenure(s) == asked {
			then(err)
		}
	}
}

func takeTurn(m *Model, a screen.Action) {
	m.putAway()
	m.ask(api.TakeTurn{Step: a.Step, Seat: a.Seat}, whileInSameHands(&m.state, m.complain))
}

func skipTurn(m *Model, a screen.Action) { m.give(api.SkipTurn{Step: a.Step, Seat: a.Seat}) }

func openSkipTurn(s *view.State, a screen.Action) { push(s, view.SkipTurnSheet{Seat: a.Seat}) }

// putDown covers a shared device at once, and keeps it so until the device has done the same.
// That is told even if nobody holds it yet, since a turn or a code may be on its way there.
func putDown(m *Model) {
	if g := facts.Game(m.state.Snapshot); g == nil || g.Sharing == nil && !hasCodePad(&m.state) {
		return
	}
	if hasCodePad(&m.state) {
		m.dismiss()
	}
	sendPutDown(m)
	followHands(m, tenure(&m.state))
}

func sendPutDown(m *Model) {
	m.puttingDown++
	m.ask(api.PutDown{}, func(error) { m.puttingDown-- })
}

// followHands covers a shared device where the device itself has yet to, and forgets all that
// was done on it if it is no longer in the hands that it was in.
func followHands(m *Model, was screen.Tenure) {
	s := &m.state
	g := facts.Game(s.Snapshot)
	until := facts.HeldUntil(g)
	overdue := !until.IsZero() && !time.Now().Before(until)
	if overdue && m.puttingDown == 0 {
		sendPutDown(m) // or a device whose clock has slipped would uncover again, in the next person's hands
	}
	if overdue || m.puttingDown > 0 && facts.IsHeld(g) {
		takeBack(g, overdue)
		s.Secret.Hand = nil
	}
	if tenure(s) == was {
		return
	}
	s.ChangedHands = time.Now()
	s.Secret = view.SecretState{Hand: s.Secret.Hand}
	s.Marked = game.NoSeat
	s.Pick = view.PickState{}
	s.Toast = view.ToastState{}
	s.ByPlayer = false
	if justLent := was == "" && facts.Stage(g) == screen.Resting; !justLent { // the newcomer's pad may be up already
		s.Sheets = nil
	}
}

// takeBack makes the model's own copy of a game what the device will show once it is covered.
func takeBack(g *api.Game, timeIsUp bool) {
	sharing := *g.Sharing
	if timeIsUp {
		sharing.Queue = sharing.Queue.Without(sharing.Holder)
		sharing.Turn = nil
	}
	sharing.Holder = game.NoSeat
	sharing.Until = time.Time{}
	g.Sharing = &sharing
	g.Choice = game.NoSeat
	g.Guesses = nil
	g.Moved = true
}
