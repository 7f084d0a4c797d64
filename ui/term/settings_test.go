package term

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/setup"
	"lupus/ui/words"
)

func TestDeckAsPeopleTypeIt(t *testing.T) {
	for _, typed := range []string{
		"medium,owl,freemasons",
		" Medium, OWL ,freemason,\r\n",
		"\ufeffmedium;owl\tfreemasons",
		"medium\u00a0owl + freemasons",
		"ｍｅｄｉｕｍ，owl，freemasons",
		"영매, 올빼미인간, 프리메이슨 회원",
	} {
		edit, err := readDeck(words.New(words.English), "deck", typed)
		if err != nil {
			t.Fatalf("%q: %v", typed, err)
		}
		s := setup.Table{}.With(edit)
		if want := []game.Card{game.Medium, game.Owl, game.Freemason}; !s.Custom || !slices.Equal(s.Specials, want) {
			t.Errorf("%q: got %v", typed, s.Specials)
		}
	}
	for _, typed := range []string{"", ",", "seer", "plain,owl"} {
		if _, err := readDeck(words.New(words.English), "deck", typed); err == nil {
			t.Errorf("%q is taken for a deck", typed)
		}
	}
}

func TestANameOfTwoWordsAsPeopleTypeIt(t *testing.T) {
	for _, name := range []string{"shadow-wolf", "Shadow Wolf", "shadowwolf", "SHADOW_WOLF", "shadow–wolf", "그림자 늑대", "그림자늑대"} {
		for _, typed := range []string{name + ",jester", name + " 어릿광대"} {
			edit, err := readDeck(words.New(words.English), "deck", typed)
			if err != nil {
				t.Fatalf("%q: %v", typed, err)
			}
			if got := (setup.Table{}).With(edit).Specials; !slices.Equal(got, []game.Card{game.ShadowWolf, game.Jester}) {
				t.Errorf("%q: got %v", typed, got)
			}
		}
	}
}

func TestCommandsEditTheSettingsAsTheWindowDoes(t *testing.T) {
	withRig(t, func(r *rig) {
		r.join(mina, atLobby(func(l *api.Lobby) {
			l.Settings = api.Settings{Custom: true, Specials: []game.Card{game.Owl, game.Medium}}
		}))
		r.Told()
		r.enter("day quick")
		r.did(sample.Configured(api.Settings{Custom: true, Specials: []game.Card{game.Medium}, QuickDay: true}))

		// Five have a gentle night, even while too many wolves leave their lobby with no rules.
		r.show(atLobby(func(l *api.Lobby) {
			l.Members = l.Members[:5]
			l.Settings = api.Settings{Wolves: 4}
			l.Rules, l.Problem = l.Settings.Rules(5)
		}))
		r.enter("gentle")
		r.did(sample.Configured(api.Settings{Wolves: 4, NoGentle: true}))
		r.interrupt()
	})
}

// typedFlags returns the flags' defaults, of which some are said to be given.
func typedFlags(given ...string) SettingFlags {
	flags := SettingFlags{Pace: "normal", Day: "full", Deck: "suggested", Wolves: Usual, Tie: "spare", Ghosts: "blind"}
	flags.Given = func(name string) bool { return slices.Contains(given, name) }
	for i := range flags.Timers {
		flags.Timers[i] = Usual
	}
	return flags
}

func TestOnlyAGivenFlagChangesASetUp(t *testing.T) {
	c := &Client{Catalog: words.New(words.English)}
	flags := typedFlags("setup")
	flags.Setup = "Family"
	got, err := c.Settings(flags)
	if want := (api.Settings{Family: true, Gentle: true, Pace: api.Relaxed}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
	flags = typedFlags("setup", "day")
	flags.Setup = "quick"
	got, err = c.Settings(flags)
	if want := (api.Settings{Reveal: true, Pace: api.Normal}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v and %v, want %+v", got, err, want)
	}
	flags.Setup = "picnic"
	if _, err := c.Settings(flags); err == nil || !strings.Contains(err.Error(), "--setup") {
		t.Errorf("an unknown set-up gives %v", err)
	}
}

func TestFlagsThatAskForAnOwlOnAQuickDayAreRefused(t *testing.T) {
	c := &Client{Catalog: words.New(words.English)}
	flags := typedFlags("day", "deck")
	flags.Day, flags.Deck = "quick", "owl"
	_, err := c.Settings(flags)
	if want := "--deck: " + c.Error(game.ErrQuickMark); err == nil || *explain(c.Catalog, err) != (exit{exitMisuse, want}) {
		t.Errorf("got %v, want the wrong call %q", err, want)
	}
}

func TestAFamilysTableIsToldInItsWords(t *testing.T) {
	withRig(t, func(r *rig) {
		s := newScript(game.Villager)
		s.dusk()
		s.dawn(3)
		s.nominate(1, game.NoSeat)
		r.join(mina, s.at(game.LynchVote, sample.ForFamily))
		r.enter("help")
		if text := r.says("Whom do you banish?"); strings.Contains(text, "lynch") {
			r.Errorf("it says %s", text)
		}
		r.interrupt()
	})
}
