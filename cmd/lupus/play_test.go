//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/lantest"
	"lupus/ui/words"
)

const (
	player   = "Clicker"
	holdCard = "Hold to see your card"

	glance   = 100 * time.Millisecond
	patience = 3 * time.Minute // with one screen, before the test calls it stuck
)

var english = words.New(words.English)

// until acts on the screen, over and over, until it is as wanted. On a loaded
// machine a click may land after the screen has moved on; the next round makes
// up for it.
func (w *window) until(wanted func(screen) bool, act func(screen)) {
	w.Helper()
	var last screen
	for changed := time.Now(); ; time.Sleep(glance) {
		s := w.look()
		switch {
		case wanted(s):
			return
		case !slices.Equal(s.Lines, last.Lines):
			last, changed = s, time.Now()
		case time.Since(changed) > patience:
			w.Fatalf("stuck at %q", s.Lines)
		}
		act(s)
	}
}

// clicks returns an act that clicks the first button it finds, of those whose
// labels begin as given.
func (w *window) clicks(labels ...string) func(screen) {
	return func(s screen) {
		for _, label := range labels {
			if b, ok := s.button(label); ok {
				w.mouse(b, "click")
				return
			}
		}
	}
}

func waits(screen) {}

func says(text string) func(screen) bool {
	return func(s screen) bool { return strings.Contains(strings.Join(s.Lines, " "), text) }
}

// play makes every move that the screen offers, up to the verdict.
func (w *window) play() {
	moves := []string{"Ready for", "End the debate", "Nominate ", "I have finished", "Vote to lynch "}
	for i := range game.MinPlayers {
		moves = append(moves, bot.Name(i))
	}
	w.until(says(english.Say("verdict.verified")), func(s screen) {
		for phase := range game.Over {
			if slices.Contains(s.Lines, english.Phase(phase)) {
				w.shoot(phase.String())
			}
		}
		w.clicks(moves...)(s)
	})
	w.shoot("end")
}

// readCard holds the card up, and lets it go again.
func (w *window) readCard() {
	const goal = "You win with"
	w.until(says(goal), func(s screen) {
		if pad, ok := s.button(holdCard); ok {
			w.x("xdotool", "mouseup", "1")
			w.mouse(pad, "mousedown")
			time.Sleep(5 * glance)
		}
	})
	w.shoot("card")
	w.x("xdotool", "mouseup", "1")
	w.until(func(s screen) bool { return !says(goal)(s) }, waits)
}

func TestAGameByClicks(t *testing.T) {
	wifi := lantest.New(t, game.MinPlayers)
	cli, record := buildCLI(t), filepath.Join(t.TempDir(), "game.lupus")
	w := newWindow(t, wifi.Host(game.MinPlayers))
	defer w.quit()

	var bots []*exec.Cmd
	for i := range game.MinPlayers - 1 {
		args := []string{"join"}
		if i == 0 {
			args = []string{"host", "--players", "8", "--pace", "instant", "--record", record}
		}
		cmd := wifi.Host(i+1).Command(cli, append(args, "--bot", "--name", bot.Name(i), "--data", t.TempDir())...)
		cmd.Stderr = os.Stderr
		must(t, cmd.Start())
		bots = append(bots, cmd)
	}

	table := bot.Name(0) + "'s table"
	w.until(says(table), waits)
	w.clicks(field)(w.look())
	w.x("xdotool", "type", player)
	w.until(says(player), waits)
	w.shoot("home")
	w.until(says(english.Say("app.lobby.arrange")), w.clicks(table))
	w.shoot("lobby")
	w.until(says(holdCard), func(s screen) {
		if b, ok := s.button("Ready"); ok && b.Label == "Ready" {
			w.mouse(b, "click")
		}
	})
	w.readCard()
	w.play()

	for _, cmd := range bots {
		must(t, cmd.Wait())
	}
	out, err := wifi.Host(1).Command(cli, "verify", "--json", record).Output()
	must(t, err)
	var story game.Story
	must(t, json.NewDecoder(bytes.NewReader(out)).Decode(&story))
	me := game.Seat(slices.IndexFunc(story.Seats, func(s game.SeatStory) bool { return s.Name == player }))
	var moves []game.Vote
	for _, round := range story.Rounds {
		if moves = append(moves, round.Night.Picks...); round.Day != nil {
			moves = append(moves, round.Day.Nominations...)
		}
	}
	if story.Winner == nil || !slices.ContainsFunc(moves, func(v game.Vote) bool { return v.Voter == me }) {
		t.Errorf("the record has no winner, or no move by %s: %s", player, out)
	}
}

func buildCLI(t testing.TB) string {
	cli := filepath.Join(t.TempDir(), "lupus-cli")
	if out, err := exec.Command("go", "build", "-o", cli, "lupus/cmd/lupus-cli").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return cli
}
