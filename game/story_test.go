package game_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"lupus/game"
	"lupus/game/gametest"
	"lupus/game/scenario"
)

// A playedGame is a referee, and the script that has brought it there.
type playedGame struct {
	*game.Referee
	script *scenario.Script
}

// played returns the game that some lines of a scenario lead to.
func played(t *testing.T, lines ...string) playedGame {
	s := scenario.NewScript(t, scenario.Plain)
	s.Run(lines...)
	return playedGame{s.Table.(scenario.Refereed).Referee, s}
}

func marshal(t *testing.T, story game.Story) string {
	t.Helper()
	data, err := json.Marshal(story)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestStoryJSON(t *testing.T) {
	s := played(t,
		"deal wolf1 seer wolf2 myth owl a..e welcome=myth",
		"night wolf1>a seer>wolf1 b>c",
		"nominate owl>wolf1 a>wolf2 seer>wolf1",
		"vote seer>wolf2 myth,owl>b b>wolf1 c>wolf2",
		"night wolf1>b myth>wolf1 owl>c d!strike",
		"nominate seer>d",
		"vote wolf1>d",
		"night wolf1>seer",
		"nominate",
		"vote wolf1>owl",
	)
	var want bytes.Buffer
	if err := json.Compact(&want, []byte(`{
		"seats": [
			{"name": "wolf1", "card": "werewolf"}, {"name": "seer", "card": "seer"},
			{"name": "wolf2", "card": "werewolf"}, {"name": "myth", "card": "mythomaniac"},
			{"name": "owl", "card": "owl"}, {"name": "a", "card": "villager"}, {"name": "b", "card": "villager"},
			{"name": "c", "card": "villager"}, {"name": "d", "card": "villager"}, {"name": "e", "card": "villager"}],
		"gentle_first_night": false,
		"welcome": 3,
		"rounds": [
			{"night": {"absent": [], "picks": [[0, 5], [1, 0], [6, 7]], "acts": {"seer": 0, "werewolf": 5},
				"learned": [{"seat": 1, "about": 0, "is": "werewolf"}], "deaths": [5], "welcome": 5},
			 "day": {"nominations": [[4, 0], [5, 2], [1, 0]], "owl": null, "suspects": [0, 2],
				"votes": [[1, 2], [6, 0], [7, 2]], "lynched": 2}},
			{"night": {"absent": [8], "picks": [[0, 6], [3, 0], [4, 7]], "acts": {"mythomaniac": 0, "owl": 7, "werewolf": 6},
				"learned": [{"seat": 3, "about": 0, "is": "werewolf"}], "deaths": [6], "welcome": 6},
			 "day": {"nominations": [[1, 8]], "owl": 7, "suspects": [8, 7], "votes": [[0, 8]], "lynched": 8}},
			{"night": {"absent": [], "picks": [[0, 1]], "acts": {"werewolf": 1}, "learned": [], "deaths": [1], "welcome": 1},
			 "day": {"nominations": [], "owl": null, "suspects": [3, 4], "votes": [[0, 4]], "lynched": 4}}],
		"winner": "werewolves",
		"winners": [0, 2, 3]}`)); err != nil {
		t.Fatal(err)
	}
	if got := marshal(t, s.Story(s.script.Names)); got != want.String() {
		t.Errorf("got\n%s\nwant\n%s", got, &want)
	}
}

func TestBrokenOffStoryEndsWithItsLastWholePart(t *testing.T) {
	s := played(t, "deal wolf1 wolf2 seer a..e first-night=gentle")
	check := func(when, rounds string) {
		t.Helper()
		want := `"gentle_first_night":true,"welcome":7,"rounds":[` + rounds + `],"winner":null,"winners":[]}`
		if got := marshal(t, s.Story(s.script.Names)); !strings.HasSuffix(got, want) {
			t.Errorf("%s: got\n%s\nwant it to end\n%s", when, got, want)
		}
	}
	night, asleep := s.Nightfall(true), gametest.Picking(game.Picks{})
	night.PlayUntil(game.FirstBeat, asleep)
	check("in the first night", "")

	const quiet = `{"night":{"absent":[],"picks":[],"acts":{},"learned":[],"deaths":[],"welcome":7}}`
	night.Play(asleep)
	check("at dawn", quiet)
	s.script.Run("nominate a>b")
	check("before the vote", quiet)
}

func TestStoryRefusesDamage(t *testing.T) {
	for _, text := range []string{
		`{"seats": [{"card": "vampire"}]}`,
		`{"rounds": [{"night": {"acts": {"vampire": 1}}}]}`,
		`{"rounds": [{"night": {"picks": [[1]]}}]}`,
		`{"rounds": [{"night": {"picks": [[1, 2, 3]]}}]}`,
		`{"rounds": [{"night": {"picks": [{"voter": 1}]}}]}`,
	} {
		if err := json.Unmarshal([]byte(text), new(game.Story)); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}
