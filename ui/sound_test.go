package ui

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p"
	"lupus/ui/internal/sound"
)

func (f *fake) SetSound(s p2p.Sound) error {
	f.set(func(f *fake) { f.sound = s })
	return nil
}

// An ear is a speaker that writes down what it plays.
type ear struct{ heard []string }

var chimeNames = map[sound.Chime]string{
	sound.Dusk: "dusk", sound.Beat: "beat", sound.Dawn: "dawn", sound.DebateEnd: "bell", sound.Vote: "vote", sound.Ending: "peal",
}

func (e *ear) Ring(c sound.Chime) { e.heard = append(e.heard, chimeNames[c]) }
func (e *ear) Drum(on bool)       { e.heard = append(e.heard, fmt.Sprint("drum ", on)) }

// plugIn gives the app a speaker, and returns a check of what it has played since the last.
func (r *rig) plugIn() (hears func(want ...string)) {
	e := new(ear)
	host.Preferences().SetBool(prefMuted, false)
	r.app.listen(func() (speaker, error) { return e, nil })
	r.settle()
	return func(want ...string) {
		r.Helper()
		if !slices.Equal(e.heard, want) {
			r.Errorf("heard %q, want %q", e.heard, want)
		}
		e.heard = nil
	}
}

func (r *rig) offers(want p2p.Sound) {
	r.Helper()
	r.device.set(func(f *fake) {
		if f.sound != want {
			r.Errorf("the device's sound is set to %d, want %d", f.sound, want)
		}
	})
}

func speaking(s p2p.Snapshot) p2p.Snapshot {
	s.Table.Speaks = true
	return s
}

func TestEveryCardHearsTheSameGame(t *testing.T) {
	first := func(p game.Phase) moment { return moment{night: 1, phase: p} }
	round := []moment{
		dealt, first(game.Dusk), firstBeat, firstBeat, first(game.SecondBeat), first(game.DeadOfNight),
		debate, myTurn, lateTurn, defence, lynchVote, lynched, ending,
	}
	for _, card := range game.Cards() {
		withRig(t, func(r *rig) {
			hears := r.plugIn()
			for _, m := range round {
				r.app.observe(speaking(crowd.at(card, m)))
				r.app.sound()
			}
			hears("dusk", "drum true", "beat", "beat", "dawn", "drum false", "bell", "vote", "peal")
		})
	}
}

func TestOnlyTheChosenDeviceSoundsAndOnlyWhileTheGameMoves(t *testing.T) {
	const card = game.Seer
	withRig(t, func(r *rig) {
		hears := r.plugIn()
		r.show(eight.at(card, dealt))
		r.show(eight.at(card, firstBeat))
		hears()
		r.show(speaking(eight.at(card, firstBeat)))
		hears("drum true")
		r.show(speaking(eight.at(card, firstBeat, paused)))
		hears("drum false")
		r.show(speaking(eight.at(card, debate, func(g *p2p.Game) { g.Presence.CatchingUp = true })))
		hears()
	})
}

func TestTheMenuMutesAndTakesOver(t *testing.T) {
	withRig(t, func(r *rig) {
		hears := r.plugIn()
		r.offers(p2p.Willing)
		r.show(speaking(eight.at(game.Seer, firstBeat)))
		for _, silence := range []func(){func() { r.app.setAway(true) }, func() { r.tap("Menu", "Sound") }} {
			r.app.setAway(false)
			silence()
			r.settle()
			r.offers(p2p.Mute)
			hears("drum true", "drum false")
		}

		elsewhere := eight.at(game.Seer, firstBeat)
		elsewhere.Table.Speaker = "Joon"
		r.show(elsewhere)
		r.sees("Joon's device plays")
		r.tap("Play the sound here")
		r.offers(p2p.TakeOver)
	})
}

func TestAMachineWithoutAudioPlaysOn(t *testing.T) {
	withRig(t, func(r *rig) {
		opened := make(chan error)
		r.app.listen(func() (speaker, error) { return nil, <-opened })
		r.show(speaking(eight.at(game.Seer, firstBeat)))
		r.tap("Menu") // while the audio is still opening
		opened <- errors.New("no such device")
		r.settle()
		r.sees("This device has no sound")
		r.offers(p2p.Mute)
	})
}
