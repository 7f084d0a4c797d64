package words

import (
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
)

func TestTheVoiceHasAsManyWordingsInEachLanguage(t *testing.T) {
	korean := messages(t, Korean)
	for id, m := range messages(t, English) {
		if strings.Contains(id, "voice.") && strings.Count(m.Other, "\n") != strings.Count(korean[id].Other, "\n") {
			t.Errorf("%s differs", id)
		}
	}
}

func TestTheVoiceRepeatsNeitherTheLastLineNorTheLastGame(t *testing.T) {
	n, death := New(English).Narrator([]string{"Mina"}), script.Cue{Kind: script.Death, By: game.NoSeat}
	firsts := map[string]bool{}
	for id := range byte(20) {
		g := &api.Game{}
		g.ID[0] = id
		first := n.Line(g, death, nil)
		firsts[first] = true
		if second := n.Line(g, death, script.Script{death}); second == first {
			t.Errorf("it says %q twice", first)
		}
	}
	if len(firsts) < 3 {
		t.Errorf("twenty games begin with only %v", firsts)
	}
}
