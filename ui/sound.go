package ui

import (
	"lupus/ui/internal/screen"
	"lupus/ui/internal/sound"
	"lupus/ui/words"
)

// A speaker is what the app needs of a [*sound.Speaker]. Its methods never block.
type speaker interface {
	Ring(sound.Chime)
	Drum(on bool)
	Duck(on bool)
}

// An announcer is what the app needs of a [*voice.Voice].
type announcer interface {
	Languages() []words.Language
	Follow(speech *screen.Speech, done func(screen.Speech))
	Close()
}

var chimes = map[screen.Chime]sound.Chime{
	screen.DuskChime: sound.Dusk, screen.BeatChime: sound.Beat, screen.DawnChime: sound.Dawn,
	screen.DebateEndChime: sound.DebateEnd, screen.VoteChime: sound.Vote, screen.EndingChime: sound.Ending,
	screen.DeathChime: sound.Death, screen.CardChime: sound.Card, screen.ShotChime: sound.Shot,
}

// listen opens the machine's audio off the main goroutine, and then its speech, which may take longer.
func (a *app) listen(openSpeaker func() (speaker, error), openVoice func() announcer) {
	go func() {
		s, err := openSpeaker()
		if err != nil {
			return
		}
		a.dispatch(func() {
			a.speaker = s
			a.model.SetAudio(screen.Audio{Plays: true})
		})
		v := openVoice()
		a.dispatch(func() {
			a.voice = v
			a.model.SetAudio(screen.Audio{Plays: true, Voices: v.Languages()})
		})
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
	if a.voice != nil {
		a.speaker.Duck(s.Speech != nil)
		a.voice.Follow(s.Speech, func(said screen.Speech) {
			a.dispatch(func() { a.model.Do(said.Done) })
		})
	}
}
