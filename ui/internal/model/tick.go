package model

import (
	"cmp"
	"sync"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

// Tick brings the model up to the present, for a display. Call it before each
// [Model.Screen], and again once that screen's Lasts has passed. Draw the screen of
// every tick: each chime is in only one.
func (m *Model) Tick(on screen.Display) {
	m.display = on
	m.now = time.Now()
	followHands(m, tenure(&m.state))
	m.runRehearsal()
	m.leaveOldEnding()
	updateLean(&m.state)
	m.coverHiddenSecret()
	m.cueSound()
}

// Screen returns what to show as of the last tick. It changes nothing.
func (m *Model) Screen() screen.Screen {
	s := view.Render(&m.state, m.display, m.now)
	if !m.movesOn.IsZero() {
		left := m.movesOn.Sub(m.now)
		s.Lasts = min(cmp.Or(s.Lasts, left), left)
	}
	return s
}

// leaveOldEnding takes an unattended table screen on to the next lobby, once it has shown all.
func (m *Model) leaveOldEnding() {
	switch {
	case !showsEndingUnattended(&m.state, m.display):
		m.movesOn = time.Time{}
	case m.movesOn.IsZero():
		m.movesOn = m.now.Add(endingStays)
	case m.now.Before(m.movesOn):
	case m.now.Before(m.state.FinaleOver()):
		m.movesOn = m.state.FinaleOver()
	default:
		m.movesOn = time.Time{}
		m.send(api.PlayAgain{})
	}
}

func showsEndingUnattended(s *view.State, on screen.Display) bool {
	g := facts.Game(s.Snapshot)
	if g == nil {
		return false
	}
	unattended := s.OnTableScreen(on) && s.Snapshot.Table.Watching && s.Sheets == nil
	auditing := facts.HasEnding(g) && !g.Result.Settled
	return unattended && facts.Over(g) && !auditing
}

// coverHiddenSecret covers for good a secret that the screen no longer shows, because its time is
// up or its button has gone. Otherwise it would come back with the button, under no finger.
func (m *Model) coverHiddenSecret() {
	if m.state.Secret.Shown != "" && m.Screen().SecretPanel == nil {
		cover(&m.state.Secret)
	}
}

// lastLean is the latest simulation's result. [Of] keeps no model to hold it.
var lastLean struct {
	sync.Mutex
	of   game.Rules
	lean bot.Lean
}

// updateLean has bots play the lobby's rules, if a screen is to say whom those favour.
func updateLean(s *view.State) {
	if !s.ShowsLean() {
		return
	}
	rules := facts.Lobby(s.Snapshot).Rules
	lastLean.Lock()
	defer lastLean.Unlock()
	if lastLean.of != rules {
		lastLean.of = rules
		lastLean.lean = bot.Leaning(rules)
	}
	s.Lean = lastLean.lean
}
