package ui

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/sound"
	"lupus/ui/words"
)

// An ear is a speaker that writes down what it plays.
type ear struct {
	heard  []string
	ducked bool
}

// A mouth is a voice that holds each line until the test has it finish.
type mouth struct {
	languages []words.Language
	saying    *screen.Speech
	done      func(screen.Speech)
}

func (m *mouth) Languages() []words.Language { return m.languages }
func (m *mouth) Close()                      {}

func (m *mouth) Follow(speech *screen.Speech, done func(screen.Speech)) {
	m.saying = speech
	m.done = done
}

func noVoice() announcer { return new(mouth) }

var chimeNames = map[sound.Chime]string{
	sound.Dusk: "dusk", sound.Beat: "beat", sound.Dawn: "dawn", sound.DebateEnd: "bell", sound.Vote: "vote", sound.Ending: "peal",
	sound.Death: "toll", sound.Card: "card", sound.Shot: "shot",
}

func (e *ear) Ring(c sound.Chime) { e.heard = append(e.heard, chimeNames[c]) }
func (e *ear) Drum(on bool)       { e.heard = append(e.heard, fmt.Sprint("drum ", on)) }
func (e *ear) Duck(on bool)       { e.ducked = on }

// plugIn gives the app a speaker, and returns a check of what it has played since the last.
func (r *rig) plugIn() (hears func(want ...string)) {
	e := new(ear)
	r.app.listen(func() (speaker, error) { return e, nil }, noVoice)
	r.settle()
	return func(want ...string) {
		r.Helper()
		if !slices.Equal(e.heard, want) {
			r.Errorf("heard %q, want %q", e.heard, want)
		}
		e.heard = nil
	}
}

func (r *rig) offers(want api.Sound) {
	r.Helper()
	if got := r.device.Sound(); got != want {
		r.Errorf("the device's sound is set to %d, want %d", got, want)
	}
}

func TestEveryChimeHasItsTune(t *testing.T) {
	withRig(t, func(r *rig) {
		hears := r.plugIn()
		for _, m := range sample.FirstRound {
			r.show(sample.Speaking(sample.Eight.At(game.Seer, m)))
		}
		hears("dusk", "drum true", "beat", "beat", "dawn", "drum false", "bell", "vote", "peal")
	})
}

func TestOnlyTheChosenDeviceSoundsAndOnlyWhileTheGameMoves(t *testing.T) {
	const card = game.Seer
	withRig(t, func(r *rig) {
		hears := r.plugIn()
		r.show(sample.Eight.At(card, sample.Dealt))
		r.show(sample.Eight.At(card, sample.FirstBeat))
		hears()
		r.show(sample.Speaking(sample.Eight.At(card, sample.FirstBeat)))
		hears("drum true")
		r.show(sample.Speaking(sample.Eight.At(card, sample.FirstBeat, sample.Paused)))
		hears("drum false")
		r.show(sample.Speaking(sample.Eight.At(card, sample.Debate, func(g *api.Game) { g.Presence.CatchingUp = true })))
		hears()
	})
}

func TestTheMenuMutesAndTakesOver(t *testing.T) {
	withRig(t, func(r *rig) {
		hears := r.plugIn()
		r.offers(api.Willing)
		r.show(sample.Speaking(sample.Eight.At(game.Seer, sample.FirstBeat)))
		for _, silence := range []func(){func() { r.app.model.Background(true) }, func() { r.tap("Menu", "Sound") }} {
			r.app.model.Foreground()
			silence()
			r.settle()
			r.offers(api.Mute)
			hears("drum true", "drum false")
		}

		elsewhere := sample.Eight.At(game.Seer, sample.FirstBeat)
		elsewhere.Table.Speaker = "Joon"
		r.show(elsewhere)
		r.sees("Joon's device plays")
		r.tap("Play the sound here")
		r.offers(api.TakeOver)
	})
}

func TestAMachineWithoutAudioPlaysOn(t *testing.T) {
	withRig(t, func(r *rig) {
		opened := make(chan error)
		r.app.listen(func() (speaker, error) { return nil, <-opened }, noVoice)
		r.show(sample.Speaking(sample.Eight.At(game.Seer, sample.FirstBeat)))
		r.tap("Menu") // while the audio is still opening
		opened <- errors.New("no such device")
		r.settle()
		r.sees("This device has no sound")
		r.offers(api.Mute)
	})
}

func TestTheWindowSaysEachLineOverALoweredDrum(t *testing.T) {
	withRig(t, func(r *rig) {
		e, m := new(ear), &mouth{languages: words.Languages()}
		r.app.listen(func() (speaker, error) { return e, nil }, func() announcer { return m })
		r.settle()
		r.show(sample.Speaking(sample.Eight.At(game.Seer, sample.Debate, func(g *api.Game) { g.Telling.Voice = protocol.BothVoices })))
		for _, l := range words.Languages() {
			if m.saying == nil || m.saying.Language != l || !e.ducked {
				r.Fatalf("it says %+v, with the rest lowered %t; want a line in %s", m.saying, e.ducked, l)
			}
			go m.done(*m.saying)
			r.settle()
		}
		if m.saying != nil || e.ducked {
			r.Errorf("it goes on to say %+v, with the rest lowered %t", m.saying, e.ducked)
		}
	})
}

func TestTheMenuSaysWhatTheSpeakerCannotSay(t *testing.T) {
	withRig(t, func(r *rig) {
		r.plugIn()
		s := sample.Eight.At(game.Seer, sample.Debate)
		s.Table.Unvoiced = 1
		r.show(s)
		r.tap("Menu")
		r.sees("has no voice for the table's language")
		s = sample.Eight.At(game.Seer, sample.Debate, func(g *api.Game) { g.Telling.Voice = protocol.BothVoices })
		s.Table.Unvoiced = 1
		r.show(s)
		r.sees("only one of the two languages")
	})
}
