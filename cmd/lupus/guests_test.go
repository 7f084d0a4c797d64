//go:build linux

package main

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lupus/game/bot"
	"lupus/p2p/lantest"
	"lupus/ui/qrtest"
	"lupus/ui/web/browsertest"
)

// Four bots in terminals, the window, and three phones that have scanned it.
func TestGuestsScanTheWindowAndPlayTwice(t *testing.T) {
	const terminals, phones = 4, 3
	wifi := lantest.New(t, terminals+phones+1)
	var party browsertest.Party
	var names []string
	for i := terminals; i < terminals+phones; i++ {
		names = append(names, bot.Name(i))
		party = append(party, browsertest.NewGuest(t, bot.Name(i), browsertest.Chromium(t, wifi.Host(i+1))))
	}
	data := t.TempDir()
	bots := startBots(t, wifi, terminals, 2, data)
	w := newWindow(t, wifi.Host(terminals+phones+1))
	defer w.quit()
	h := pointer{w}
	w.until(says(english.Say("app.lobby.arrange")), presses(h, bot.Name(0)+"'s table"))

	url := w.scan()
	if !strings.Contains(url, w.host.Addr().String()+":") {
		t.Fatalf("the QR code leads to %s, and not to the window", url)
	}
	party.Sit(url)
	w.playWith(h, party)

	again := english.Say("app.end.again")
	w.until(lacks(again), presses(h, again))
	party.Until(func(s browsertest.Sight) bool { return s.Page != "end" }, func(g *browsertest.Guest, _ browsertest.Sight) {
		g.Tap(browsertest.Verb("play-again"))
	})
	w.playWith(h, party)

	for _, g := range keptGames(t, bots, data, 2) {
		if len(g.Report.Guests) != phones {
			t.Errorf("the verdict names the guests %v", g.Report.Guests)
		}
		for _, name := range names {
			if !hasMoveBy(g.Report.Story, []string{name}) {
				t.Errorf("%s made no move: %+v", name, g.Report.Story)
			}
		}
	}
}

// scan reads the window's QR code from a screenshot, once it has been painted.
func (w *window) scan() string {
	var codes []string
	shot := filepath.Join(w.TempDir(), "window.png")
	w.until(func(screen) bool { return len(codes) == 1 }, func(screen) {
		w.x("import", "-window", w.id, shot)
		file, err := os.Open(shot)
		must(w.TB, err)
		defer file.Close()
		picture, err := png.Decode(file)
		must(w.TB, err)
		codes = qrtest.Scan(w.TB, picture)
	})
	return codes[0]
}

// playWith plays from the lobby until the window and every guest have verified the game.
func (w *window) playWith(h hand, party browsertest.Party) {
	move := moves(h)
	w.until(says(english.Say("verdict.verified")), func(s screen) {
		if b, ok := s.button("Ready"); ok && b.Label == "Ready" {
			h.press(s, b)
		} else {
			move(s)
		}
		party = party.Turn(browsertest.Verified, (*browsertest.Guest).Move)
	})
	if len(party) > 0 {
		party.Await(browsertest.Verified)
	}
}
