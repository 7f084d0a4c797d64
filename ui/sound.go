package ui

import (
	"lupus/game"
	"lupus/p2p"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/sound"
	"lupus/ui/words"
)

// A speaker is what the app needs of a [*sound.Speaker]. Its methods never block.
type speaker interface {
	Ring(sound.Chime)
	Drum(on bool)
}

// audio is the state of the app's sound.
type audio struct {
	speaker  speaker // nil until it has opened, and for good if there is none
	away     bool    // a phone has put the app behind another
	last     cue
	drumming bool
}

// A cue is all that sound depends on. It is public, and is what the title of
// every screen shows.
type cue struct {
	table p2p.TableID // zero outside a game
	game  int
	phase game.Phase
	still bool // the game is not moving, or this device is only catching up with it
}

func cueOf(t *p2p.Table) cue {
	if t == nil || t.Game == nil {
		return cue{}
	}
	g := t.Game
	c := cue{table: t.ID, game: g.Number, phase: g.View.Phase}
	c.still = g.PausedBy != game.NoSeat || g.Split != nil || g.Presence.MustWake > 0 || g.Presence.CatchingUp
	if g.Result != nil {
		c.phase, c.still = game.Over, false
	}
	return c
}

var chimes = map[game.Phase]sound.Chime{
	game.Dusk: sound.Dusk, game.FirstBeat: sound.Beat, game.SecondBeat: sound.Beat,
	game.Debate: sound.Dawn, game.Nomination: sound.DebateEnd, game.LynchVote: sound.Vote, game.Over: sound.Ending,
}

// chime returns what rings on the way from the last cue to this one, if anything.
func (c cue) chime(last cue) (chime sound.Chime, rings bool) {
	switch {
	case c.table != last.table || c.game != last.game || c.phase == last.phase || c.still:
		return chime, false
	case c.phase.AtNight() && !last.phase.AtNight():
		return sound.Dusk, true // which can pass between two snapshots
	}
	chime, rings = chimes[c.phase]
	return chime, rings
}

func (c cue) drums() bool { return c.phase.AtNight() && !c.still }

// listen opens the machine's audio off the main goroutine. Without any, the
// device stays mute, and the table chooses another.
func (a *app) listen(open func() (speaker, error)) {
	go func() {
		if s, err := open(); err == nil {
			a.dispatch(a.changes(func() {
				a.audio.speaker = s
				a.offerSound()
			}))
		}
	}()
}

func (a *app) muted() bool { return a.host.Preferences().Bool(prefMuted) }

func (a *app) canSound() bool { return a.audio.speaker != nil && !a.audio.away && !a.muted() }

// setAway hands the sound on at once when a phone leaves the app, which may
// then be frozen with the drum still going. A laptop plays on without the focus.
func (a *app) setAway(away bool) {
	a.audio.away = away
	a.offerSound()
	a.sound()
}

// offerSound tells the device whether it may be chosen to play.
func (a *app) offerSound() {
	stance := p2p.Willing
	if !a.canSound() {
		stance = p2p.Mute
	}
	a.call(func(d Device) error { return d.SetSound(stance) }, func(error) {}) // a stopped device has its own screen
}

// playsSound reports whether this device is the one to play. Alone, it is.
func (a *app) playsSound() bool {
	if !a.canSound() || a.snapshot == nil {
		return false
	}
	return a.snapshot.Table == nil || a.snapshot.Table.Speaks && !a.door.shut
}

// sound brings what is heard up to date with what is shown.
func (a *app) sound() {
	now, plays := cueOf(a.shownTable()), a.playsSound()
	if chime, rings := now.chime(a.audio.last); rings && plays {
		a.audio.speaker.Ring(chime)
	}
	if drums := plays && now.drums(); drums != a.audio.drumming {
		a.audio.speaker.Drum(drums)
		a.audio.drumming = drums
	}
	a.audio.last = now
}

// soundItems returns the part of the menu that mutes this device, or moves the
// table's sound to it.
func (a *app) soundItems() kit.Node {
	if a.audio.speaker == nil {
		return aside(a.Say("learn.sound.none"))
	}
	mute := func(muted bool) {
		a.host.Preferences().SetBool(prefMuted, muted)
		a.offerSound()
	}
	muted, t := a.muted(), a.snapshot.Table
	about := a.Say("learn.sound.about")
	switch {
	case t == nil:
	case t.Speaks:
		about = a.Say("learn.sound.here")
	case t.Speaker != "":
		about = a.Say("learn.sound.there", words.Name(t.Speaker))
	}
	takeOver := a.changes(func() {
		mute(false)
		a.send(func(d Device) error { return d.SetSound(p2p.TakeOver) })
	})
	return kit.Column(
		kit.Toggle(a.Say("learn.sound.title"), !muted, a.changes(func() { mute(!muted) }), kit.Small(about)),
		kit.If(t != nil && !t.Speaks && !t.Practice, kit.Secondary(a.Say("learn.sound.take"), takeOver)),
	)
}
