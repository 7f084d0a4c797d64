//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p"
	"lupus/p2p/lantest"
	"lupus/p2p/past"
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

// A hand works the window with the pointer or with the keys. It returns at once,
// perhaps having only moved nearer to the button.
type hand interface {
	press(s screen, b button)
	hold(s screen, b button)
	letGo()
}

// A pointer is the mouse, which a build with the mobile tag takes for a finger.
type pointer struct{ *window }

func (p pointer) press(_ screen, b button) { p.mouse(b, "click") }
func (p pointer) hold(_ screen, b button)  { p.mouse(b, "mousedown") }
func (p pointer) letGo()                   { p.x("xdotool", "mouseup", "1") }

type keys struct{ *window }

func (k keys) press(s screen, b button) {
	if k.reach(s, b) && b.Label != field {
		k.x("xdotool", "key", "Return")
	}
}

func (k keys) hold(s screen, b button) {
	if k.reach(s, b) {
		k.x("xdotool", "keydown", "space")
	}
}

func (k keys) letGo() { k.x("xdotool", "keyup", "space") }

// reach reports whether b has the focus, and otherwise moves that one step nearer.
func (k keys) reach(s screen, b button) bool {
	at := slices.IndexFunc(s.Buttons, func(b button) bool { return b.Label == s.Focus })
	switch {
	case s.Focus == b.Label:
		return true
	case s.Focus == field:
		k.x("xdotool", "key", "Tab")
	case at > slices.Index(s.Buttons, b):
		k.x("xdotool", "key", "Left")
	default:
		k.x("xdotool", "key", "Right")
	}
	return false
}

// presses returns an act that presses the first button it finds, of those whose
// labels begin as given.
func presses(h hand, labels ...string) func(screen) {
	return func(s screen) {
		for _, label := range labels {
			if b, ok := s.button(label); ok {
				h.press(s, b)
				return
			}
		}
	}
}

func waits(screen) {}

func says(text string) func(screen) bool {
	return func(s screen) bool { return strings.Contains(strings.Join(s.Lines, " "), text) }
}

func lacks(text string) func(screen) bool {
	return func(s screen) bool { return !says(text)(s) }
}

// accept accepts the lobby and waits for the deal.
func (w *window) accept(h hand) {
	w.until(says(holdCard), func(s screen) {
		if b, ok := s.button("Ready"); ok && b.Label == "Ready" {
			h.press(s, b)
		}
	})
}

// play accepts the lobby, reads the card, and makes every move that the screen
// offers, up to the verdict.
func (w *window) play(h hand) {
	w.accept(h)
	w.readCard(h)
	move := moves(h)
	w.until(says(english.Say("verdict.verified")), func(s screen) {
		for phase := range game.Over {
			if slices.Contains(s.Lines, english.Phase(phase)) {
				w.shoot(phase.String())
			}
		}
		move(s)
	})
	w.shoot("end")
}

// moves returns an act that makes whatever move is offered, at a table whose
// other players have the names of bots.
func moves(h hand) func(screen) {
	verbs := []string{"Ready for", "End the debate", "Nominate ", "I have finished", "Vote to lynch "}
	var names []string
	for i := range game.UsualPlayers {
		names = append(names, bot.Name(i))
	}
	return func(s screen) {
		if i := slices.Index(names, s.Focus); i > 0 {
			names[0], names[i] = names[i], names[0] // the name at hand will do
		}
		presses(h, slices.Concat(verbs, names)...)(s)
	}
}

// readCard holds the card up, and lets it go again. It returns what was on the screen meanwhile.
func (w *window) readCard(h hand) (shown screen) {
	const goal = "You win "
	uncovered := func(s screen) bool {
		shown = s
		return says(goal)(s)
	}
	w.until(uncovered, func(s screen) {
		if pad, ok := s.button(holdCard); ok {
			h.letGo()
			h.hold(s, pad)
			time.Sleep(5 * glance)
		}
	})
	w.shoot("card")
	h.letGo()
	w.until(lacks(goal), waits)
	return shown
}

// evening joins a table of seven bots, each a process on its own host, and plays
// some games there. Then it finds them under Past games.
func evening(t *testing.T, games int, handOf func(*window) hand) {
	wifi := lantest.New(t, game.UsualPlayers)
	data := t.TempDir()
	bots := startBots(t, wifi, game.UsualPlayers-1, games, data)
	w := newWindow(t, wifi.Host(game.UsualPlayers))
	defer w.quit()
	h := handOf(w)

	table := bot.Name(0) + "'s table"
	w.until(says(table), waits)
	w.until(func(s screen) bool { return s.Focus == field }, presses(h, field))
	names := strings.Fields(english.Say("app.home.aliases"))
	if !w.look().Mobile { // on X, the touch driver takes no keys
		names = []string{player}
		w.x("xdotool", "type", player)
		w.until(says(player), waits)
	}
	w.shoot("home")
	w.until(says(english.Say("app.lobby.arrange")), presses(h, table))
	w.shoot("lobby")
	w.play(h)
	for range games - 1 {
		// A second click may land on the lobby's Ready, so the lobby may never be seen.
		again := english.Say("app.end.again")
		w.until(lacks(again), presses(h, again))
		w.play(h)
	}
	kept := keptGames(t, bots, data, games)

	w.until(says(english.Say("past.tally-about", words.Count(games))), waits)
	w.until(says(english.Say("past.delete-all")), presses(h, english.Say("past.title"), english.Say("app.menu.title")))
	w.shoot("past")

	for _, g := range kept {
		if story := g.Report.Story; story.Winner == nil || !hasMoveBy(story, names) {
			t.Errorf("a game has no winner, or no move by %s: %+v", player, story)
		}
	}
}

// startBots has n bots stay for some games, on a Wi-Fi's first hosts. The first
// opens a table for eight.
func startBots(t *testing.T, wifi *lantest.WiFi, n, games int, data string) (bots []*exec.Cmd) {
	cli := buildCLI(t)
	for i := range n {
		args := []string{"join"}
		if i == 0 {
			args = []string{"host", "--players", "8", "--pace", "instant"}
		}
		args = append(args, "--bot", "--games", strconv.Itoa(games), "--name", bot.Name(i), "--data", filepath.Join(data, bot.Name(i)))
		cmd := wifi.Host(i+1).Command(cli, args...)
		cmd.Stderr = os.Stderr
		must(t, cmd.Start())
		bots = append(bots, cmd)
	}
	return bots
}

// keptGames waits for the bots to leave, and returns the games that the first has kept.
func keptGames(t *testing.T, bots []*exec.Cmd, data string, games int) []past.Game {
	for _, cmd := range bots {
		must(t, cmd.Wait())
	}
	keeper, err := p2p.Open(p2p.Config{Dir: filepath.Join(data, bot.Name(0)), Offline: true})
	must(t, err)
	defer keeper.Close()
	theirs := keeper.Snapshot().Past
	if len(theirs) != games {
		t.Fatalf("the host has kept %d games of %d", len(theirs), games)
	}
	return theirs
}

func hasMoveBy(story *game.Story, names []string) bool {
	var moves []game.Vote
	for _, round := range story.Rounds {
		moves = append(moves, round.Night.Picks...)
		if round.Day != nil {
			moves = append(moves, round.Day.Nominations...)
		}
	}
	return slices.ContainsFunc(moves, func(v game.Vote) bool { return slices.Contains(names, story.Seats[v.Voter].Name) })
}

// With -tags mobile this plays on Fyne's touch driver.
func TestAGameAndARematchByClicks(t *testing.T) {
	evening(t, 2, func(w *window) hand { return pointer{w} })
}

func TestAGameByKeyboard(t *testing.T) {
	evening(t, 1, func(w *window) hand {
		if w.look().Mobile {
			t.Skip("on X, the touch driver takes no keys")
		}
		return keys{w}
	})
}

func TestARecordOnTheCommandLine(t *testing.T) {
	w := newWindow(t, lantest.New(t, 1).Host(1), "../../protocol/testdata/v1.record")
	defer w.quit()
	w.until(says(english.Say("verdict.verified")), waits)
	w.shoot("record")
}

func buildCLI(t testing.TB) string {
	cli := filepath.Join(t.TempDir(), "lupus-cli")
	if out, err := exec.Command("go", "build", "-o", cli, "lupus/cmd/lupus-cli").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return cli
}
