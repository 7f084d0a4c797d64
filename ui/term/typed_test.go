package term

import (
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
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
		var s api.Settings
		err := SetDeck(words.New(words.English), &s, typed)
		if want := []game.Card{game.Medium, game.Owl, game.Freemason}; err != nil || !s.Custom || !slices.Equal(s.Specials, want) {
			t.Errorf("%q: got %v, %v", typed, s.Specials, err)
		}
	}
	for _, typed := range []string{"", ",", "seer", "plain,owl"} {
		if SetDeck(words.New(words.English), new(api.Settings), typed) == nil {
			t.Errorf("%q is taken for a deck", typed)
		}
	}
}
