package term

import (
	"image"
	"image/color"
	"image/draw"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/invite"
	"lupus/ui/internal/sample"
	"lupus/ui/qrtest"
)

// A theme is a terminal's own ink and ground.
type theme struct{ ink, ground color.Gray }

var (
	black, white = color.Gray{}, color.Gray{Y: 0xff}
	themes       = []theme{{white, black}, {black, white}}
)

// photograph paints rows as a terminal would, but for their letters.
func (th theme) photograph(rows []string) image.Image {
	const w, h = 8, 16 // of a cell
	img := image.NewGray(image.Rect(0, 0, 80*w, len(rows)*h))
	fill := func(r image.Rectangle, c color.Gray) { draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src) }
	fill(img.Rect, th.ground)
	for y, row := range rows {
		x, pen := 0, th
		for _, token := range regexp.MustCompile(`\x1b\[[\d;]*m|.`).FindAllString(row, -1) {
			if strings.HasPrefix(token, "\x1b") {
				pen = pen.obey(token, th)
				continue
			}
			cell := image.Rect(x*w, y*h, (x+1)*w, (y+1)*h)
			fill(cell, pen.ground)
			if down, half := map[string]int{"▀": -h / 2, "▄": h / 2}[token]; half {
				fill(cell.Add(image.Pt(0, down)).Intersect(cell), pen.ink)
			}
			x++
		}
	}
	return img
}

func (th theme) obey(escape string, usual theme) theme {
	if escape == "\x1b[m" {
		return usual
	}
	for _, set := range regexp.MustCompile(`([34])8;5;(\d+)`).FindAllStringSubmatch(escape, -1) {
		if c := map[string]color.Gray{"16": black, "231": white}[set[2]]; set[1] == "3" {
			th.ink = c
		} else {
			th.ground = c
		}
	}
	return th
}

func TestTheQRCodeScansOnAnyTheme(t *testing.T) {
	var printed tape
	device := newFake()
	console := &console{out: &printed, size: func() (int, int) { return 80, 24 }}
	s := sessionOn(device, &streams{console: console, attended: true, lines: make(chan string)})
	scans := func(want ...string) {
		t.Helper()
		if err := s.refresh(); err != nil {
			t.Fatal(err)
		}
		for _, th := range themes {
			if got := qrtest.Scan(t, th.photograph(console.drawn)); !slices.Equal(got, want) {
				t.Errorf("on %v a camera reads %q, want %q", th, got, want)
			}
		}
	}
	enter := func(lines ...string) {
		for _, line := range lines {
			if err := s.shell.enter(t.Context(), line); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, snapshot := range []api.Snapshot{sample.ForOthers(), sample.Crowd.Lobby(sample.Guests(23))} {
		device.change(func(s *api.Snapshot) { *s = snapshot })
		scans(sample.URL)
	}
	enter("wifi Our Home", "leave; now")
	scans(`WIFI:T:WPA;S:Our Home;P:leave\; now;;`)
	enter("")
	scans(sample.URL)

	device.change(func(s *api.Snapshot) { *s = sample.Eight.At(game.Seer, sample.Debate) })
	scans()
	enter("invite")
	scans(sample.URL)
	if err := s.invitation.showSiteCode(s.shown.Table); err == nil {
		t.Error("a table with no site has a QR code for one")
	}
	device.change(func(s *api.Snapshot) { *s = sample.WithSite(sample.ForOthers()) })
	scans(sample.URL)
	enter("site")
	scans(sample.SiteURL)
	enter("")
	scans(sample.URL)
	if told := device.Told(); told != nil || strings.Contains(printed.String(), "leave; now") {
		t.Errorf("the password was printed, or a line was taken for a command: %q", told)
	}
}

func TestAQRCodeIsWholeOrAbsent(t *testing.T) {
	for size, fits := range map[[2]int]bool{{80, 24}: true, {70, 22}: true, {69, 22}: false, {70, 21}: false} {
		c := &console{out: io.Discard, size: func() (int, int) { return size[0], size[1] }}
		posted := c.postCode(sample.URL)
		c.pin(slices.Repeat([]string{"a long panel"}, 30), "status")
		if read := qrtest.Scan(t, themes[0].photograph(c.drawn)); posted != fits || (read != nil) != fits {
			t.Errorf("%v: posted %t, and a camera reads %q", size, posted, read)
		}
	}
}

func TestAHostWithNoSeatSaysWhereToComeAndThenWhatToCheck(t *testing.T) {
	withRig(t, func(r *rig) {
		r.host(watcher, sample.ForOthers().Table)
		r.says("in a browser at " + sample.Address + "\n")
		time.Sleep(2 * invite.Patience)
		if text := r.says(); strings.Count(text, "firewall") != 1 {
			r.Errorf("it should warn once in:\n%s", text)
		}
		r.interrupt()
	})
}

func TestScriptsAreToldTheURLAndTheGuests(t *testing.T) {
	withRig(t, func(r *rig) {
		r.client.JSON = true
		r.host(watcher, sample.ForOthers().Table)
		r.says(`"url":"` + sample.URL + `"`)
		r.show(sample.Eight.At(game.Seer, sample.Ending, sample.WithGuests).Table)
		r.says(`"guests":[{"seat":1,"via":2},{"seat":3,"via":2},{"seat":5,"via":null},{"seat":6,"via":null,"site":true}]`)
		r.exits(exitOK, "")
	})
}
