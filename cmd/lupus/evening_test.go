//go:build linux && !mobile

package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

// The README's table: the window is the table screen, and two phones scan it and add bots.
// With -pictures it is a table of eight at the normal pace, and each new screen is photographed.
func TestAFirstEveningIsToldOnTheTableScreen(t *testing.T) {
	wifi := lantest.New(t, 3)
	w := newWindow(t, wifi.Host(1))
	defer w.quit()
	a, h := &album{window: w}, pointer{w}
	for i, name := range []string{"Mina", "Joon"} {
		a.party = append(a.party, browsertest.NewGuest(t, name, browsertest.Chromium(t, wifi.Host(i+2))))
	}

	open, rules := english.Say("app.home.for-others"), english.Say("app.settings.title")
	w.until(says(english.Say("app.home.tagline")), waits)
	a.look()
	w.until(offers(rules), presses(h, open))
	url, bots := w.scan(), 6
	a.look()
	if *pictures == "" {
		bots = 3
		w.until(offers("Brisk"), presses(h, rules))
		presses(h, "Brisk")(w.look())
		w.until(lacks(english.Say("app.settings.pace")), presses(h, "Close"))
	}
	for _, g := range a.party {
		g.Open(url)
		g.Await(func(s browsertest.Sight) bool { return strings.Contains(s.Text, english.Say("guest.sit")) })
		a.look()
		g.TakeSeat()
		a.look()
	}
	for i := range bots {
		a.party[0].Tap(browsertest.Verb("add-bot"))
		w.until(func(s screen) bool { return slices.Contains(s.Lines, fmt.Sprint(3+i)) }, waits)
	}

	for playing := a.party; len(playing) > 0; time.Sleep(glance) {
		a.look()
		playing = playing.Turn(browsertest.Verified, a.move)
	}
	w.until(says(english.Say("verdict.title.verified")), waits)
	for end := time.Now().Add(50 * time.Second); *pictures != "" && time.Now().Before(end); time.Sleep(glance) {
		a.look()
	}

	for _, id := range []string{"scene.nightfall", "scene.dawn", "scene.suspects"} {
		if !strings.Contains(a.shown, english.Say(id)) {
			t.Errorf("the table screen never showed %q", english.Say(id))
		}
	}
	if a.scenes == 0 {
		t.Error("no phone showed a scene")
	}
}

// An album keeps what the laptop and the phones show, each time that changes.
type album struct {
	*window
	party browsertest.Party

	last   string // all their words, without the clocks
	pages  int
	shown  string // on the laptop, so far
	scenes int    // seen on a phone
	read   []string
}

var clocks = regexp.MustCompile(`\d+:\d\d`)

func (a *album) look() {
	laptop := strings.Join(a.window.look().Lines, " ")
	words := laptop
	for _, g := range a.party {
		if g.Tab != nil {
			s := g.Look()
			words += s.Text + s.Uncovered
			if s.Prompt == "watch-scene" {
				a.scenes++
			}
		}
	}
	words = clocks.ReplaceAllString(words, "")
	if words == a.last {
		return
	}
	a.last = words
	a.shown += laptop
	if *pictures == "" {
		return
	}
	time.Sleep(600 * time.Millisecond) // for a scene to fade in
	a.pages++
	a.x("import", "-window", a.id, picturePath(a, fmt.Sprintf("%03d-laptop", a.pages)))
	for _, g := range a.party {
		if g.Tab != nil {
			g.Browser.(*browsertest.Phone).Photograph(picturePath(a, fmt.Sprintf("%03d-%s", a.pages, g.Name)))
		}
	}
}

// move first reads the card, and each of the first night's notes.
func (a *album) move(g *browsertest.Guest, s browsertest.Sight) {
	secret := map[string]string{"get-ready": "card", "first-pick": "note", "final-pick": "note", "debate": "note"}[s.Prompt]
	if key := g.Name + s.Prompt; *pictures != "" && slices.Contains(s.Secrets, secret) && !slices.Contains(a.read, key) {
		a.read = append(a.read, key)
		g.While(secret, a.look)
	}
	if s.Prompt == "haunt" {
		g.Tap(browsertest.Verb("hurry")) // it takes both phones to end a debate
	}
	if !strings.Contains(s.Text, english.Say("app.night.picked")) {
		g.Move(s)
	}
}
