package model

import (
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

func (r *rig) lead() screen.Lead { return r.shown.Page.Lobby.Offer.FairPlay }

// sheetSays checks the words of the open sheet, and not those of the page under it.
func (r *rig) sheetSays(texts ...string) {
	r.Helper()
	whole := r.shown
	r.shown = screen.Screen{Sheet: whole.Sheet}
	for _, text := range texts {
		r.sees(text)
	}
	r.shown = whole
}

func TestEveryFactOfALobbyIsOneTapAway(t *testing.T) {
	house := sample.Eight.AtLaptop(false, 0)
	sample.AllHouse.InLobby(house.Table.Lobby)
	for name, c := range map[string]struct {
		snapshot api.Snapshot
		facts    []string
	}{
		"a laptop with no seat": {sample.Eight.AtLaptop(false, 0), []string{
			"Your browser got Lupus from the host's device.", "A modified one could read your card",
			"The host's device gave Lupus to so many browsers that, if modified, it could read every card.",
			"8 players: in a browser, via the host", "8 devices: at least 5 must stay awake.", "Wise Old Man",
		}},
		"a laptop with a seat": {sample.Eight.AtLaptop(true, 2), []string{
			"Your browser got Lupus from Joon's device.", "Joon's device gave Lupus to so many", "Mina's device runs bots",
		}},
		"two people": {sample.Eight[:5].AtLaptop(true, 3), []string{"both must stay awake", "it knows the other player's card"}},
		"an unadvised card": {
			sample.Eight.Lobby(func(l *api.Lobby) {
				l.Settings = api.Settings{Custom: true, Specials: []game.Card{game.Owl}}
				l.Rules, _ = l.Settings.Rules(len(l.Members))
			}),
			[]string{"advised for 12 players"},
		},
		"a way of telling": {
			sample.Eight.Lobby(func(l *api.Lobby) { l.Settings = api.Settings{Family: true, Voice: protocol.KoreanVoice} }),
			[]string{"Large cards", "Voice and table screen: 한국어"},
		},
		"one guest":     {sample.Eight[:1].AtLaptop(false, 0), []string{"Mina: in a browser"}},
		"house rules":   {house, []string{"a quick day", "shown at death", "Witch"}},
		"a site":        {sample.Eight.Lobby(sample.FromSite, func(l *api.Lobby) { l.Me = 1 }), []string{"got Lupus from a site", "Joon and Sora"}},
		"bots' devices": {sample.Eight.Lobby(sample.Unattended(4)), []string{"needs at most one more device to read every card"}},
	} {
		t.Run(name, func(t *testing.T) {
			withGuest(t, func(r *rig) {
				r.show(c.snapshot)
				o := r.shown.Page.Lobby.Offer
				r.tap(o.FairPlay.Text)
				small := o.SmallPrint
				r.sheetSays(slices.Concat(c.facts, small.Warnings, small.Notes, []string{sample.Code, o.Deck.Detail, small.Pace, small.Timers})...)
			})
		})
	}
}

func TestOnlyAnUnusualTableRaisesTheAlarm(t *testing.T) {
	withGuest(t, func(r *rig) {
		for n := 2; n <= game.MaxPlayers; n++ {
			for bots := range min(n-1, 4) {
				for _, seated := range []bool{false, true} {
					r.show(sample.Full[:n].AtLaptop(seated, bots))
					if lead := r.lead(); lead.Tone != screen.CalmTone {
						r.Errorf("with %d players, of whom %d are bots, it says %+v", n, bots, lead)
					}
				}
			}
		}
		r.show(sample.Eight.Lobby(sample.Unattended(4)))
		if lead := r.lead(); lead.Tone != screen.AlarmTone {
			r.Errorf("outnumbered by bots' devices, it says %+v", lead)
		}
	})
}

func TestTheLineOnFairPlayGivesTheGravestFact(t *testing.T) {
	withRig(t, func(r *rig) {
		for want, s := range map[string]api.Snapshot{
			"who could see your card":       sample.Eight.Lobby(),
			"you trust the host's device":   sample.Eight.AtLaptop(false, 0),
			"your guests trust this device": sample.Eight.Lobby(sample.Guests(7)),
			"one device knows all cards":    sample.Eight.AtLaptop(false, 6),
			"bots could expose all cards":   sample.Eight.Lobby(sample.Unattended(4)),
		} {
			r.show(s)
			r.sees("Fair play: " + want)
		}
	})
}

func TestAChangeOfRulesIsPointedOutUntilReady(t *testing.T) {
	const changed = "The rules changed"
	lobby := func(me int, pace api.Pace, ready bool) api.Snapshot {
		return sample.Eight.Lobby(func(l *api.Lobby) {
			l.Me = me
			l.Settings.Pace = pace
			l.Members[me].Accepted = ready
		})
	}
	withRig(t, func(r *rig) {
		r.show(lobby(1, "", true))
		r.lacks(changed)
		r.show(lobby(1, api.Relaxed, false))
		r.show(lobby(1, api.Brisk, false))
		r.tap(r.lead().Text)
		r.sheetSays("What changed", "Pace: Brisk", "Before: Pace: Normal")
		r.tap("Done")
		r.sees(changed)
		r.show(lobby(1, api.Brisk, true))
		r.lacks(changed)

		r.show(lobby(1, api.Relaxed, false))
		r.show(lobby(1, api.Brisk, false))
		r.lacks(changed) // they are as they were
	})
	withRig(t, func(r *rig) {
		r.show(lobby(0, "", true))
		r.do(screen.OpenDeckEditor.Action())
		r.show(lobby(0, api.Brisk, false))
		r.lacks(changed) // by the keeper's own hand
		r.tap("Done", "Menu")
		r.show(lobby(0, api.Relaxed, false))
		r.sees(changed) // on the laptop
	})
}
