package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

func (p *phone) setSound(s api.Sound) { p.mustSend(api.SetSound{Sound: s}) }

// awaitSpeakers waits until, of the phones that are awake, just these play the sound.
func (y *party) awaitSpeakers(limit time.Duration, what string, want ...*phone) {
	y.t.Helper()
	y.await(limit, what, func() bool {
		return slices.Equal(want, slices.DeleteFunc(slices.Clone(y.phones), func(p *phone) bool {
			return !p.awake() || !p.node.snapshot().Table.Speaks
		}))
	})
}

func TestOneDevicePlaysTheSound(t *testing.T) {
	y := dealt(t)
	y.awaitSpeakers(0, "silence among terminals")
	for _, p := range y.phones[1:] {
		p.setSound(api.Willing)
	}
	y.awaitSpeakers(time.Second, "the first willing device after the keeper", y.phones[1])
	y.awaitAll(time.Second, "its name on every screen", func(p *phone) bool { return p.node.snapshot().Table.Speaker == "Player 1" })
	y.phones[1].setSound(api.Mute)
	y.awaitSpeakers(time.Second, "the next after one is muted", y.phones[2])
	y.phones[2].frozen = true
	y.awaitSpeakers(presence.Silence+time.Second, "the next after one sleeps", y.phones[3])
	y.phones[3].island = 1
	y.awaitSpeakers(presence.Silence+time.Second, "the next alone after one is cut off", y.phones[4])
}

func TestWatchersTakeTheSoundFromEachOther(t *testing.T) {
	y := gather(t, brisk, 8)
	laptop, tv := y.admit(api.Joiner{Name: "Laptop", Watch: true}), y.admit(api.Joiner{Name: "TV", Watch: true})
	y.run(5 * time.Second)
	for _, p := range y.phones {
		p.setSound(api.Willing)
	}
	y.awaitSpeakers(time.Second, "the keeper", y.phones[0])
	for _, p := range []*phone{laptop, tv, y.phones[6], laptop} {
		p.setSound(api.TakeOver)
		y.run(time.Second)
		y.awaitSpeakers(0, "the last to take over", p)
	}
	laptop.kill()
	y.awaitSpeakers(presence.Silence+time.Second, "the one before", y.phones[6])
}

func TestAVoiceForTheTablesLanguageIsPreferred(t *testing.T) {
	y := gather(t, brisk, 8)
	keeper, english, korean, both := y.phones[0], y.phones[2], y.phones[4], y.phones[6]
	for p, voices := range map[*phone]api.Voices{
		keeper: {}, english: {English: true}, korean: {Korean: true, Own: true}, both: {English: true, Korean: true},
	} {
		p.mustSend(api.SetSound{Sound: api.Willing, Voices: voices})
	}
	expect := func(what string, want *phone, unvoiced int) {
		t.Helper()
		y.run(2 * time.Second)
		y.awaitSpeakers(0, what, want)
		y.awaitAll(0, "what it lacks", func(p *phone) bool { return p.node.snapshot().Table.Unvoiced == unvoiced })
	}
	for voice, want := range []*phone{korean, english, korean, both} {
		settings := keeper.lobby().Settings
		settings.Voice = protocol.Voices()[voice]
		keeper.mustSend(api.Configure{Settings: settings})
		expect("the voice "+string(settings.Voice), want, 0)
	}
	both.setSound(api.Mute)
	expect("one language of two", english, 1)
	keeper.setSound(api.TakeOver)
	expect("one that takes over with none", keeper, 2)
}

func TestARehearsalVoidsNoAcceptance(t *testing.T) {
	y := gather(t, brisk, 8)
	y.phones[3].mustSend(api.Accept{Offer: y.phones[3].lobby().Offer})
	y.expect("a guest's call", y.phones[1].send(api.Rehearse{}), api.ErrNotKeeper)
	for call := 1; call <= 2; call++ {
		y.phones[0].mustSend(api.Rehearse{})
		y.awaitAll(time.Second, "the call", func(p *phone) bool { return p.lobby().Rehearsal == call })
	}
	y.awaitAll(lobby.InvitationLasts+time.Second, "the call to end, and the acceptance to stand", func(p *phone) bool {
		return p.lobby().Rehearsal == 0 && p.lobby().Members[3].Accepted
	})
	y.deal()
	y.expect("a call in the game", y.phones[0].send(api.Rehearse{}), api.ErrNotNow)
}
