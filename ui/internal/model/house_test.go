package model

import (
	"fmt"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/setup"
)

func TestHouseRulesAreOneStepFromTheDeck(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby())
		r.lacks("House rule")
		r.tap("8 cards · Normal")
		r.sees("Between bots")
		r.tap("Party")
		r.told(sample.Configured(api.Settings{Mix: api.PartyMix, Reveal: true}))
		r.tap("House rules")
		for label, want := range map[string]api.Settings{
			"Werewolves: more":      {Wolves: 3},
			"Werewolves: less":      {Wolves: 1},
			"Quick day":             {QuickDay: true},
			"Ghosts see every card": {GhostsSee: true},
			"Debate: more":          {Timers: protocol.Timers{protocol.DebateTimer: 210}},
			"Night pick: less":      {Timers: protocol.Timers{protocol.BeatTimer: 10}},
		} {
			r.tap(label)
			r.told(sample.Configured(want))
		}
	})
}

func TestTheLobbySaysThatAGhostCouldTell(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby(func(l *api.Lobby) { l.Settings = api.Settings{QuickDay: true, TieLynches: true, GhostsSee: true} }))
		r.tap("A ghost could tell every card")
		r.sees("One ghost could tell everyone.")
		r.sees("the Welcome card breaks the tie")
	})
}

func TestEverySetUpFitsEveryTable(t *testing.T) {
	for _, u := range setup.Presets() {
		s := setup.Table{}.With(u.Apply)
		for players := game.MinPlayers; players <= game.MaxPlayers; players++ {
			if _, err := s.Rules(players); err != nil || !u.Describes(setup.Table{Settings: s, Size: players}) {
				t.Errorf("%s at %d: %v", u, players, err)
			}
		}
	}
}

func TestTooManyWolvesAreRefusedWithTheNearest(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby(func(l *api.Lobby) {
			l.Settings.Wolves = 5
			l.Rules, l.Problem = l.Settings.Rules(8)
		}))
		r.sees("With 8 players, choose 3.")
		r.tap("The deck does not fit")
		r.tap("House rules")
		r.tap("Werewolves: less")
		r.told(sample.Configured(api.Settings{Wolves: 3}))
	})
}

func TestAKeepersSettingsComeToTheirNextTable(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.Lobby())
		r.tap("8 cards · Normal")
		r.tap("Quick")
		quick := sample.Configured(api.Settings{QuickDay: true, Reveal: true})
		r.told(quick)
		for i, c := range []struct {
			change func(*api.Lobby)
			told   []string
		}{
			{func(*api.Lobby) {}, []string{quick}},
			{func(l *api.Lobby) { l.Keeper = 1 }, nil},
			{func(l *api.Lobby) { l.Settings.Pace = api.Brisk }, nil},
		} {
			next := sample.Eight.Lobby(c.change)
			next.Table.ID = api.TableID{9, byte(i)}
			r.show(next)
			r.show(next)
			r.told(c.told...)
		}
	})
}

func TestFrozenKeepersSettingsAreRecalled(t *testing.T) {
	withRig(t, func(r *rig) {
		r.model.state.Settings.Table = `{"Players":0,"Custom":true,"Specials":["medium","witch"],"Gentle":true,"NoWiseOldMan":true,"Pace":"brisk",` +
			`"Wolves":3,"NoGentle":false,"QuickDay":true,"Reveal":true,"Timers":[90,0,0,0,45]}`
		r.show(sample.Eight.Lobby())
		r.told(sample.Configured(api.Settings{
			Custom: true, Specials: []game.Card{game.Medium, game.Witch}, Gentle: true, NoWiseOldMan: true, Pace: api.Brisk,
			Wolves: 3, QuickDay: true, Reveal: true, Timers: protocol.Timers{90, 0, 0, 0, 45},
		}))
	})
}

func TestFrozenKeepersMixAndTellingAreRecalled(t *testing.T) {
	withRig(t, func(r *rig) {
		r.model.state.Settings.Table = `{"Players":0,"Custom":false,"Specials":null,"Gentle":false,"NoWiseOldMan":false,"Pace":"brisk",` +
			`"Mix":"twists","Drawn":null,"Wolves":0,"NoGentle":false,"QuickDay":true,"Reveal":false,"Timers":[0,0,0,0,0],` +
			`"TieLynches":true,"GhostsSee":true,"Voice":"both","Family":true}`
		r.show(sample.Eight.Lobby())
		r.told(sample.Configured(api.Settings{
			Pace: api.Brisk, Mix: api.TwistsMix, QuickDay: true, TieLynches: true, GhostsSee: true, Voice: protocol.BothVoices, Family: true,
		}))
	})
}

func TestAQuickVoteAndAShotTakeAMarkOrAPass(t *testing.T) {
	for pass, snapshot := range map[string]api.Snapshot{
		"Nobody": sample.Eight.At(game.Seer, sample.QuickVote), "Hold fire": sample.Eight.At(game.Hunter, sample.LastShot),
	} {
		withRig(t, func(r *rig) {
			step := snapshot.Table.Game.Step
			r.show(snapshot)
			r.tap("Joon")
			r.told(fmt.Sprint("mark ", step, 1))
			r.tap(map[string]string{"Nobody": "Vote to lynch Joon", "Hold fire": "Shoot Joon"}[pass])
			r.tap(pass)
			r.told(fmt.Sprint("choose ", step, 1), fmt.Sprint("choose ", step, game.NoSeat))
		})
	}
}

func TestDawnTellsTheWholeChain(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.ChainDawn, sample.AtDawn))
		for _, line := range []string{"민수 loved Theo, and died of grief.", "Sora's card: Hunter.", "Sora shot Ana.", "Ana's card: Werewolf."} {
			r.sees(line)
		}
		r.tap("Add a minute")
		r.told("prolong")
	})
}

func TestOnlyTheWitchsThirdNoteNamesTheTarget(t *testing.T) {
	for _, card := range []game.Card{game.Witch, game.Seer} {
		withRig(t, func(r *rig) {
			r.show(sample.Eight.At(card, sample.ThirdBeat))
			r.tap(holdNote)
			if card == game.Witch {
				r.sees("The wolves attack Theo. Pick them to heal")
			} else {
				r.lacks("The wolves attack")
			}
		})
	}
}
