package ui

import (
	"lupus/ui/internal/screen"
	"lupus/ui/internal/sound"
)

// A speaker is what the app needs of a [*sound.Speaker]. Its methods never block.
type speaker interface {
	Ring(sound.Chime)
	Drum(on bool)
}

var chimes = map[screen.Chime]sound.Chime{
	screen.DuskChime: sound.Dusk, screen.BeatChime: sound.Beat, screen.DawnChime: sound.Dawn,
	screen.DebateEndChime: sound.DebateEnd, screen.VoteChime: sound.Vote, screen.EndingChime: sound.Ending,
}

// listen opens the machine's audio off the main goroutine.
func (a *app) listen(open func() (speaker, error)) {
	go func() {
		if s, err := open(); err == nil {
			a.dispatch(func() {
				a.speaker = s
				a.model.SetAudio(screen.Audio{Plays: true})
			})
		}
	}()
}

// play is asked for nothing but silence until there is a speaker.
func (a *app) play(s screen.Sound) {
	if chime, rings := chimes[s.Chime]; rings {
		a.speaker.Ring(chime)
	}
	if s.Drum != a.shown.Sound.Drum {
		a.speaker.Drum(s.Drum)
	}
}
