package screen

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// Sound is what this device plays along with a screen.
type Sound struct {
	Chime Chime // to ring once, now; empty for none
	Drum  bool
}

// A Chime marks a turn in the game.
type Chime string

// The chimes.
const (
	DuskChime      Chime = "dusk"
	BeatChime      Chime = "beat"
	DawnChime      Chime = "dawn"
	DebateEndChime Chime = "debate-end"
	VoteChime      Chime = "vote"
	EndingChime    Chime = "ending"
)

type audio struct {
	present bool // the front end can play
	last    cue
}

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
	still := slices.ContainsFunc(haltsOf(t), func(h Holdup) bool { return h != Missing })
	return cue{t.ID, g.Number, g.View.Phase, still}
}

var chimes = map[game.Phase]Chime{
	game.Dusk: DuskChime, game.FirstBeat: BeatChime, game.SecondBeat: BeatChime, game.ThirdBeat: BeatChime,
	game.Debate: DawnChime, game.Nomination: DebateEndChime, game.LynchVote: VoteChime, game.LastShot: VoteChime,
	game.Over: EndingChime,
}

// chime returns what rings on the way from the last cue to this one, if anything.
func (c cue) chime(last cue) Chime {
	switch {
	case c.table != last.table || c.game != last.game || c.phase == last.phase || c.still:
		return ""
	case c.phase.AtNight() && !last.phase.AtNight():
		return DuskChime // which can pass between two snapshots
	}
	return chimes[c.phase]
}

// sound brings what is heard up to date with what is shown.
func (s *state) sound() Sound {
	last, now := s.audio.last, cueOf(s.shownTable())
	s.audio.last = now
	return only(s.playsSound(), Sound{now.chime(last), now.phase.AtNight() && !now.still})
}

func (s *state) canSound() bool { return s.audio.present && !s.away && !s.settings.Muted }

// playsSound reports whether this device is the one to play. Alone, it is.
func (s *state) playsSound() bool {
	if !s.canSound() || s.snapshot == nil {
		return false
	}
	return s.snapshot.Table == nil || s.snapshot.Table.Speaks && !s.door.shut
}

// HasAudio says that the front end can now play a [Sound]. Until then the
// device is mute, and the table chooses another.
func (m *Model) HasAudio() {
	m.audio.present = true
	m.offerSound()
	m.front.Redraw()
}

// LostAudio undoes [Model.HasAudio].
func (m *Model) LostAudio() {
	m.audio.present = false
	m.offerSound()
	m.front.Redraw()
}

// offerSound tells the device whether it may be chosen to play.
func (m *Model) offerSound() {
	stance := api.Willing
	if !m.canSound() {
		stance = api.Mute
	}
	m.ask(api.SetSound{Sound: stance}, func(error) {}) // a stopped device has its own screen
}

func (m *Model) mute(muted bool) {
	m.settings.Muted = muted
	m.offerSound()
}

func (m *Model) takeSound() {
	m.mute(false)
	m.send(api.SetSound{Sound: api.TakeOver})
}

// A SoundMenu mutes this device, or moves the table's sound to it.
type SoundMenu struct {
	None     string // says that the device has no audio, in place of the rest
	Switch   *Toggle
	TakeOver *Button
}

func (f *frame) soundMenu() SoundMenu {
	if !f.audio.present {
		return SoundMenu{None: f.Say("learn.sound.none")}
	}
	t, about := f.snapshot.Table, f.Say("learn.sound.about")
	switch {
	case t == nil:
	case t.Speaks:
		about = f.Say("learn.sound.here")
	case t.Speaker != "":
		about = f.Say("learn.sound.there", words.Name(t.Speaker))
	}
	return SoundMenu{
		Switch:   new(toggle(f.Say("learn.sound.title"), about, !f.settings.Muted, setSound)),
		TakeOver: only(t != nil && !t.Speaks && !t.Practice, new(secondary(f.Say("learn.sound.take"), doTakeSound.action()))),
	}
}
