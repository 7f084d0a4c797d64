package game_test

import (
	"os"
	"slices"
	"testing"

	"lupus/game"
	"lupus/game/scenario"
)

func TestScenarios(t *testing.T) {
	for _, s := range scenario.Read(t, os.DirFS("testdata")) {
		t.Run(s.Name, func(t *testing.T) { s.Play(t, scenario.Plain) })
	}
}

// The referee and the menus share the declarations, so only a scenario can find a wrong one.
func TestEveryCardHasAScenario(t *testing.T) {
	missing := game.Cards()
	for _, s := range scenario.Read(t, os.DirFS("testdata")) {
		missing = slices.DeleteFunc(missing, s.Play(t, scenario.Plain).Board().Rules.Deck.Has)
	}
	for _, c := range missing {
		t.Errorf("no scenario deals the %s: write one in testdata", c)
	}
}
