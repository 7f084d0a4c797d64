package term

import (
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
)

func TestNamesThatLookLikeSomethingElse(t *testing.T) {
	cast := sample.Cast{"Mina", "Joon", "Go Eun", "2", "Pause", "Vote", "7", "Theo"}
	for typed, want := range map[string]string{
		"Go Eun": "choose 3 2", "go e": "choose 3 2", "go on": "go on", "pick\u3000３": "choose 3 2",
		"2": "several players", "#2": "choose 3 1", "4": "choose 3 3", "7": "choose 3 6",
		"pause": "name and a command", "/pause": "pause", "pick pause": "choose 3 4", "vote": "choose 3 5",
	} {
		display, console := newDisplay(t, 200, 24)
		device, shown := sample.NewDevice(), cast.At(game.Villager, sample.FirstBeat, func(g *api.Game) { g.Step = 3 })
		sh := sessionOn(device, &streams{console: console}).shell
		sh.follow(shown)
		if err := sh.enter(t.Context(), typed); err != nil {
			t.Fatal(err)
		}
		if told := device.Told(); !slices.Equal(told, []string{want}) && (told != nil || !strings.Contains(display.String(), want)) {
			t.Errorf("%q: the device was told %q, and the player %q; want %q", typed, told, display, want)
		}
	}
}

func TestASecretIsWipedAfterTheTerminalHasFoldedIt(t *testing.T) {
	display, c := newDisplay(t, 100, 40)
	c.size = func() (int, int) { return display.columns, display.rows }
	c.print("dusk")
	c.pin([]string{strings.Repeat("panel ", 16)}, "status")
	c.reveal(3, "Your card: Werewolf", strings.Repeat("x", 99))
	var folded []string
	for _, line := range display.lines {
		for part := range slices.Chunk([]rune(line+" "), 50) {
			folded = append(folded, string(part))
		}
	}
	display.columns, display.lines, display.cursor = 50, folded, len(folded)-1
	c.close()
	if got := display.String(); got != "dusk" {
		t.Errorf("left behind:\n%s", got)
	}
}
