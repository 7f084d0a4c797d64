package model

import (
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func openPicker(r *rig, s api.Snapshot) {
	r.show(s)
	r.do(screen.OpenDeckEditor.Action())
	r.tap("Special cards")
}

func TestATouchedCardIsExplainedAndOnlyTheKeeperAddsIt(t *testing.T) {
	english := words.New(words.English)
	for keeper := range 2 {
		withRig(t, func(r *rig) {
			s := sample.Eight.Lobby(func(l *api.Lobby) { l.Keeper = l.Me + keeper })
			openPicker(r, s)
			for _, card := range game.Specials() {
				r.tap(english.Card(card))
				r.sees(english.Summary(card, s.Table.Lobby.Rules))
				if keeper == 0 {
					r.told(sample.Configured(api.Settings{Custom: true, Specials: []game.Card{card}}))
				} else {
					r.told()
				}
			}
		})
	}
}

func TestTheNearestDeckIsOneTapAway(t *testing.T) {
	withRig(t, func(r *rig) {
		openPicker(r, sample.Eight[:5].Lobby(sample.Overdealt))
		r.sees("the nearest deck that fits")
		r.tap("Use that deck")
		r.told(sample.Configured(api.Settings{Custom: true, Specials: []game.Card{game.Medium, game.Possessed, game.Bodyguard, game.ShadowWolf}}))
	})
}

func drawn(d game.Deck) func(*api.Lobby) {
	return func(l *api.Lobby) {
		l.Settings = api.Settings{Mix: api.SurpriseMix, Drawn: d.Cards()}
		l.Rules, l.Problem = l.Settings.Rules(len(l.Members))
	}
}

func TestTheKeeperDrawsAnother(t *testing.T) {
	withRig(t, func(r *rig) {
		openPicker(r, sample.Eight.Lobby(drawn(game.Deck{6, 1, 1})))
		r.tap("Draw another")
		r.told(sample.Configured(api.Settings{Mix: api.SurpriseMix}))
	})
}

func TestADrawIsNewsUnlessItFollowsTheHeadCount(t *testing.T) {
	withRig(t, func(r *rig) {
		guest := func(l *api.Lobby) { l.Keeper = l.Me + 1 }
		r.show(sample.Eight[:7].Lobby(guest, drawn(game.Deck{5, 1, 1})))
		r.show(sample.Eight.Lobby(guest, drawn(game.Deck{6, 1, 1})))
		r.lacks("The rules changed")
		r.show(sample.Eight.Lobby(guest, drawn(game.Deck{5, 2, 1})))
		r.sees("The rules changed")
	})
}
