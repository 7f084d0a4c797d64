package model

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

// A cue is all that sound depends on. It is public, and is what the title of
// every screen shows.
type cue struct {
	table api.TableID // zero outside a game
	game  int
	phase game.Phase
	still bool // the game is not moving, or this device is only catching up with it
}

func cueOf(t *api.Table) cue {
	if t == nil || t.Game == nil {
		return cue{}
	}
	g := t.Game
	if g.Result != nil {
		return cue{table: t.ID, game: g.Number, phase: game.Over}
	}
	still := slices.ContainsFunc(facts.Halts(t), func(h screen.Holdup) bool { return h != screen.Missing })
	return cue{t.ID, g.Number, g.View.Phase, still}
}

var chimes = map[game.Phase]screen.Chime{
	game.Dusk: screen.DuskChime, game.FirstBeat: screen.BeatChime, game.SecondBeat: screen.BeatChime, game.ThirdBeat: screen.BeatChime,
	game.Debate: screen.DawnChime, game.Nomination: screen.DebateEndChime, game.LynchVote: screen.VoteChime, game.LastShot: screen.VoteChime,
	game.Over: screen.EndingChime,
}

// chime returns what rings on the way from the last cue to this one, if anything.
func (c cue) chime(last cue) screen.Chime {
	sameGame := c.table == last.table && c.game == last.game
	switch {
	case !sameGame || c.phase == last.phase || c.still:
		return ""
	case c.phase.AtNight() && !last.phase.AtNight():
		return screen.DuskChime // which can pass between two snapshots
	}
	return chimes[c.phase]
}

// cueSound brings what is heard up to date with what is shown.
func (m *Model) cueSound() {
	last, now := m.cue, cueOf(m.state.ShownTable())
	m.cue = now
	m.state.Sound = screen.Sound{}
	if playsSound(&m.state) {
		m.state.Sound = screen.Sound{Chime: now.chime(last), Drum: now.phase.AtNight() && !now.still}
	}
}

func canSound(s *view.State) bool { return s.Audio.Plays && !s.Away && !s.Settings.Muted }

// playsSound reports whether this device is the one to play. Alone, it is.
func playsSound(s *view.State) bool {
	if !canSound(s) || s.Snapshot == nil {
		return false
	}
	t := s.Snapshot.Table
	return t == nil || t.Speaks && !s.Entrance.Parked
}

// SetAudio says what of a [screen.Sound] the front end can play now. Until it plays any,
// the device is mute, and the table chooses another.
func (m *Model) SetAudio(audio screen.Audio) {
	m.state.Audio = audio
	m.offerSound()
	m.front.Redraw()
}

// offerSound tells the device whether it may be chosen to play.
func (m *Model) offerSound() {
	stance := api.Willing
	if !canSound(&m.state) {
		stance = api.Mute
	}
	m.ask(api.SetSound{Sound: stance}, ignore)
}

func (m *Model) mute(muted bool) {
	m.state.Settings.Muted = muted
	m.offerSound()
}

func (m *Model) takeSound() {
	m.mute(false)
	m.send(api.SetSound{Sound: api.TakeOver})
}
