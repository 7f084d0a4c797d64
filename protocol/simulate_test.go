package protocol

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"testing"

	"lupus/game"
	"lupus/game/bot"
)

func simulate(t testing.TB, rules game.Rules, seed byte) []byte {
	random := rand.NewChaCha8([32]byte{seed})
	names, players := make([]string, rules.Players()), make([]game.Player, rules.Players())
	for s := range names {
		names[s], players[s] = bot.Name(s), bot.New(bot.Smart, rand.New(random))
	}
	file, err := Simulate(rules, names, players, random)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestSameRandomBytesSimulateTheSameStory(t *testing.T) {
	first, second := verify(t, simulate(t, rulesFor(8), 1)), verify(t, simulate(t, rulesFor(8), 1))
	wantVerdict(t, first, Verified)
	want(t, "outcome", first.Outcome, Won)
	want(t, "same story", reflect.DeepEqual(first.Story, second.Story), true)
}

func TestSimulateReportsWhatItLacks(t *testing.T) {
	names, players := eight(t).charter.Names(), make([]game.Player, 8)
	for name, c := range map[string]struct{ names, players, random int }{
		"a player": {8, 7, 1000}, "a seat": {7, 7, 1000}, "bytes for keys": {8, 8, 10}, "bytes for seeds": {8, 8, 300},
	} {
		_, err := Simulate(rulesFor(8), names[:c.names], players[:c.players], bytes.NewReader(make([]byte, c.random)))
		want(t, "error for lack of "+name, err != nil, true)
	}
}
