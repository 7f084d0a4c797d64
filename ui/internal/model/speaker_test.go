package model

import (
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func TestTheDeviceIsToldOfItsVoices(t *testing.T) {
	withRig(t, func(r *rig) {
		offers := func(sound api.Sound, voices api.Voices) {
			r.Helper()
			r.settle()
			if r.device.Sound() != sound || r.device.Voices() != voices {
				r.Errorf("its stance on the sound is %d, with %+v", r.device.Sound(), r.device.Voices())
			}
		}
		r.model.SetAudio(screen.Audio{Plays: true, Voices: []words.Language{words.Korean}})
		r.tap("Open a table for others")
		r.told("host for others")
		offers(api.Willing, api.Voices{Korean: true})
		r.show(sample.Eight.At(game.Seer, sample.Debate))
		r.tap("Menu", "한국어")
		offers(api.Willing, api.Voices{Korean: true, Own: true})
		r.tap("이 기기에서 소리 내기")
		offers(api.TakeOver, api.Voices{Korean: true, Own: true})
	})
}

func TestTheOrganiserChoosesTheTablesVoice(t *testing.T) {
	withRig(t, func(r *rig) {
		lobby := sample.Eight.Lobby()
		r.show(lobby)
		r.model.Do(screen.OpenDeckEditor.Action())
		r.settle()
		for i, label := range []string{"Auto", "English", "한국어", "Both"} {
			want := lobby.Table.Lobby.Settings
			want.Voice = protocol.Voices()[i]
			r.tap(label)
			r.told(sample.Configured(want))
		}
	})
}
