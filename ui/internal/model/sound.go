package model

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

// heard is all that chimes and the drum depend on. It is public, and every screen shows it.
type heard struct {
	table api.TableID // zero outside a game
	game  int
	still bool // the game is not moving, or this device is only catching up with it
	night bool

	told   int  // cues of the script
	turned int  // votes of the present scene
	mine   bool // by day, it is this seat's turn
}

var chimes = map[script.Kind]screen.Chime{
	script.Nightfall: screen.DuskChime, script.FirstPick: screen.BeatChime, script.FinalPick: screen.BeatChime, script.ThirdPick: screen.BeatChime,
	script.Dawn: screen.DawnChime, script.Death: screen.DeathChime, script.Grief: screen.DeathChime, script.Lynch: screen.DeathChime,
	script.Shown: screen.CardChime, script.Shot: screen.ShotChime, script.Aim: screen.VoteChime, script.Vote: screen.VoteChime,
	script.Pardoned: screen.CardChime, script.Victory: screen.EndingChime,
}

// listen returns how a table stands, and what rings on the way there from the last time.
func listen(t *api.Table, last heard, now time.Time) (h heard, chime screen.Chime) {
	if t == nil || t.Game == nil {
		return h, ""
	}
	g, place := t.Game, script.At(t, now)
	h = heard{table: t.ID, game: g.Number, night: place.AtNight(), told: len(place.Told), turned: place.Turned}
	h.still = g.Result == nil && slices.ContainsFunc(facts.Halts(t), func(h screen.Holdup) bool { return h != screen.Missing })
	h.mine = g.View.Seat != game.NoSeat && g.View.Turn() == g.View.Seat && len(place.Untold) == 0

	switch sameGame := h.table == last.table && h.game == last.game; {
	case !sameGame || h.still:
		return h, ""
	case h.turned > last.turned:
		return h, screen.CardChime
	case h.told > last.told && g.OneDevice && place.Told[h.told-1].Kind == script.FinalPick:
		return h, "" // it was made in the turns of the first
	case h.told > last.told:
		return h, chimeOf(place.Told, last.told)
	}
	return h, ""
}

// chimeOf returns the chime of the cues from an index on. Where several have passed at once,
// as they do with no scenes, the end or a change of light stands for them all.
func chimeOf(told script.Script, from int) screen.Chime {
	latest := told[len(told)-1]
	if from == len(told)-1 && latest.Kind == script.End && told[max(from-1, 0)].Kind == script.Victory {
		return "" // that has rung
	}
	if latest.Kind == script.End {
		return screen.EndingChime
	}
	for _, c := range slices.Backward(told[from:]) {
		if c.Kind == script.Nightfall || c.Kind == script.Dawn {
			return chimes[c.Kind]
		}
	}
	if latest.Kind == script.Nominate && told[from-1].Kind == script.Debate {
		return screen.DebateEndChime
	}
	return chimes[latest.Kind]
}

// cueSound brings what is heard and felt up to date with what is shown.
func (m *Model) cueSound() {
	s, last := &m.state, m.heard
	now, chime := listen(s.ShownTable(), last, m.now)
	m.heard = now
	s.Buzz = now.mine && !now.still && (!last.mine || now.told != last.told)

	var table *api.Table // a rehearsal has no voice, since each phone has a night of its own
	if s.Snapshot != nil {
		table = s.Snapshot.Table
	}
	m.voice.Follow(table, speaks(s, table), m.now)
	s.Sound = screen.Sound{}
	if !playsSound(s) {
		m.voice.Hush()
		return
	}
	s.Sound = screen.Sound{Chime: chime, Drum: now.night && !now.still, Speech: m.voice.Speech()}
}

// speaks returns those of a table's languages in which this device is to speak.
func speaks(s *view.State, t *api.Table) []words.Language {
	if t == nil || t.Game == nil || !playsSound(s) {
		return nil
	}
	wanted := words.VoiceLanguages(t.Game.Telling.Voice, s.Catalog.Language())
	return slices.DeleteFunc(wanted, func(l words.Language) bool { return !slices.Contains(s.Audio.Voices, l) })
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
	m.ask(api.SetSound{Sound: stance, Voices: voices(&m.state)}, ignore)
}

func voices(s *view.State) api.Voices {
	can := func(l words.Language) bool { return slices.Contains(s.Audio.Voices, l) }
	return api.Voices{English: can(words.English), Korean: can(words.Korean), Own: can(s.Catalog.Language())}
}

func (m *Model) mute(muted bool) {
	m.state.Settings.Muted = muted
	m.offerSound()
}

func (m *Model) takeSound() {
	m.mute(false)
	m.send(api.SetSound{Sound: api.TakeOver, Voices: voices(&m.state)})
}
