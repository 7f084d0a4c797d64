package ui

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"lupus/p2p/api"
	"lupus/ui/internal/look"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

var (
	phone  = fyne.NewSize(360, 640)
	laptop = fyne.NewSize(1280, 800)
)

// What a player can count on, stated apart from the model that provides it.
const (
	searchTime  = 6 * time.Second
	toastTime   = 6 * time.Second
	glimpse     = 5 * time.Second
	dawnTime    = 12 * time.Second
	endingStays = time.Minute
	roomyTable  = 16
)

// host is shared by the tests, because a new one would parse the fonts again.
var host = func() fyne.App {
	host := test.NewApp()
	host.Settings().SetTheme(look.Theme{})
	return host
}()

// A rig is the app on a fake device, in a window painted in software, under a
// virtual clock. The test's goroutine plays the part of Fyne's main one.
type rig struct {
	*testing.T
	app     *app
	catalog *words.Catalog
	device  *sample.Device
	open    func() (api.Device, error)
	posted  chan func()
}

func withRig(t *testing.T, body func(*rig)) {
	t.Helper()
	preferences{host.Preferences()}.Save(screen.Settings{Name: "Mina", Language: words.English})
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, device: sample.NewDevice(), posted: make(chan func(), 100)}
		r.open = func() (api.Device, error) { return r.device, nil }
		r.launch()
		defer r.quit()
		body(r)
	})
}

func (r *rig) launch() {
	r.app = start(host, host.NewWindow(""), func() (api.Device, error) { return r.open() }, func(f func()) { r.posted <- f })
	r.catalog = r.app.model.Catalog()
	r.app.window.Resize(phone)
	r.settle()
}

func (r *rig) quit() {
	r.app.stop()
	r.app.window.Close()
}

func (r *rig) relaunch() {
	r.quit()
	r.launch()
}

func (r *rig) settle() {
	for synctest.Wait(); len(r.posted) > 0; synctest.Wait() {
		(<-r.posted)()
	}
}

func (r *rig) wait(d time.Duration) {
	const tick = 250 * time.Millisecond
	for range d / tick {
		time.Sleep(tick)
		r.settle()
	}
}

func (r *rig) show(s api.Snapshot) {
	r.device.Show(s)
	r.settle()
}

func (r *rig) speak(l words.Language) {
	r.catalog.SetLanguage(l)
	r.app.Redraw()
}

// accuse taps the first of the day's suspects.
func (r *rig) accuse() { r.tap(r.app.shown.Page.Game.Content.Dock.Suspects[0].Name) }

func (r *rig) capture() image.Image { return r.app.window.Canvas().Capture() }

// A sight is an object in the window.
type sight struct {
	fyne.CanvasObject
	at       fyne.Position
	scrolled bool // it may lie outside its scroller's window
}

func (r *rig) sights() (all []sight) {
	var walk func(sight)
	walk = func(s sight) {
		s.at = s.at.Add(s.Position())
		all = append(all, s)
		switch o := s.CanvasObject.(type) {
		case *container.Scroll:
			walk(sight{o.Content, s.at, s.scrolled || o.Content.Size().Height > o.Size().Height})
		case fyne.Focusable:
		case fyne.Widget:
			for _, child := range test.WidgetRenderer(o).Objects() {
				walk(sight{child, s.at, s.scrolled})
			}
		}
	}
	walk(sight{CanvasObject: r.app.stage})
	return all
}

// text returns all the words in the window.
func (r *rig) text() string {
	var lines []string
	for _, s := range r.sights() {
		if t, ok := s.CanvasObject.(*canvas.Text); ok {
			lines = append(lines, t.Text)
		}
	}
	return strings.Join(lines, " ")
}

func label(o fyne.CanvasObject) string {
	if a, ok := o.(fyne.Accessible); ok && a.AccessibilityRole() == fyne.AccessibleRoleButton {
		return a.AccessibilityLabel()
	}
	return ""
}

// buttons returns the labels of all that can be pressed.
func (r *rig) buttons() (labels []string) {
	for _, s := range r.sights() {
		if l := label(s.CanvasObject); l != "" {
			labels = append(labels, l)
		}
	}
	return labels
}

func (r *rig) button(name string) fyne.CanvasObject {
	r.Helper()
	for _, s := range r.sights() {
		if label(s.CanvasObject) == name {
			return s.CanvasObject
		}
	}
	r.Fatalf("no button %q among %q", name, r.buttons())
	return nil
}

func (r *rig) tap(names ...string) {
	r.Helper()
	for _, name := range names {
		r.button(name).(fyne.Tappable).Tapped(&fyne.PointEvent{})
		r.settle()
	}
}

// press holds a button down, and returns the function that lets go of it.
func (r *rig) press(name string) (release func()) {
	r.Helper()
	b := r.button(name).(desktop.Mouseable)
	b.MouseDown(&desktop.MouseEvent{})
	return func() { b.MouseUp(&desktop.MouseEvent{}) }
}

func (r *rig) sees(text string) {
	r.Helper()
	if all := r.text(); !strings.Contains(all, text) {
		r.Errorf("%q is not on the screen: %s", text, all)
	}
}

func (r *rig) lacks(text string) {
	r.Helper()
	if all := r.text(); strings.Contains(all, text) {
		r.Errorf("%q is on the screen: %s", text, all)
	}
}

// told checks the commands that the device has had since the last check.
func (r *rig) told(want ...string) {
	r.Helper()
	if got := r.device.Told(); !slices.Equal(got, want) {
		r.Errorf("the device was told %q, want %q", got, want)
	}
}
