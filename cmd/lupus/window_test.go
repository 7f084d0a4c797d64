//go:build linux

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"lupus/p2p"
	"lupus/p2p/lantest"
)

var pictures = flag.String("pictures", "", "write screenshots to this `folder`, with ImageMagick")

// windowEnv makes the test binary be the app, with its data in the folder named.
const windowEnv = "LUPUS_TEST_WINDOW"

// mainEnv makes it be the app as it is shipped.
const mainEnv = "LUPUS_TEST_MAIN"

func TestMain(m *testing.M) {
	if dir := os.Getenv(windowEnv); dir != "" {
		host := app.NewWithID(appID)
		go describe(host)
		run(host, dir, "", p2p.Site{}, strings.Join(os.Args[1:], ""))
		return
	}
	if os.Getenv(mainEnv) != "" {
		main()
		return
	}
	lantest.Isolate()
	os.Exit(m.Run())
}

// A screen is what a person would see in the window.
type screen struct {
	Lines   []string
	Buttons []button
	Mobile  bool
	Focus   string // the label of what has it
}

// A button has its middle at X and Y. A text field counts as one.
type button struct {
	Label string
	X, Y  int
}

func (s screen) button(prefix string) (b button, ok bool) {
	i := slices.IndexFunc(s.Buttons, func(b button) bool { return strings.HasPrefix(b.Label, prefix) })
	if i < 0 {
		return b, false
	}
	return s.Buttons[i], true
}

// describe answers each line of standard input with the screen. It only looks:
// all input comes through the X server.
func describe(host fyne.App) {
	for asked := bufio.NewScanner(os.Stdin); asked.Scan(); {
		s := screen{Mobile: host.Driver().Device().IsMobile()}
		fyne.DoAndWait(func() {
			for _, w := range host.Driver().AllWindows() {
				s.add(w.Content(), fyne.Position{})
				for i, b := range s.Buttons {
					s.Buttons[i].X, s.Buttons[i].Y = w.Canvas().PixelCoordinateForPosition(fyne.NewPos(float32(b.X), float32(b.Y)))
				}
				if focused := w.Canvas().Focused(); focused != nil {
					s.Focus = labelOf(focused)
				}
			}
		})
		if json.NewEncoder(os.Stdout).Encode(s) != nil {
			break
		}
	}
	if host.Driver().Device().IsMobile() {
		os.Exit(0) // a phone's app cannot quit
	}
	fyne.Do(host.Quit)
}

func (s *screen) add(o fyne.CanvasObject, at fyne.Position) {
	at = at.Add(o.Position())
	middle := at.AddXY(o.Size().Width/2, o.Size().Height/2)
	switch o := o.(type) {
	case *canvas.Text:
		s.Lines = append(s.Lines, o.Text)
	case *widget.Entry:
		s.Lines = append(s.Lines, o.Text)
		s.Buttons = append(s.Buttons, button{field, int(middle.X), int(middle.Y)})
	case *container.Scroll:
		s.add(o.Content, at)
	case fyne.Accessible:
		s.Buttons = append(s.Buttons, button{o.AccessibilityLabel(), int(middle.X), int(middle.Y)})
	case fyne.Widget:
		for _, child := range o.CreateRenderer().Objects() {
			s.add(child, at)
		}
	}
}

func labelOf(o fyne.Focusable) string {
	if _, ok := o.(*widget.Entry); ok {
		return field
	}
	return o.(fyne.Accessible).AccessibilityLabel()
}

// field is the label given to a text field.
const field = "(field)"

// A window is the real app on a host of the test's Wi-Fi, with a display to itself.
type window struct {
	testing.TB
	host *lantest.Host
	env  []string
	id   string // for xdotool

	process *os.Process
	ask     io.WriteCloser // closing it quits the app
	answers *json.Decoder
	quit    func()
	shots   []string
}

// newWindow starts the app. The caller quits it.
func newWindow(t testing.TB, host *lantest.Host, args ...string) *window {
	w := newDisplay(t, host)
	w.launch(args)
	return w
}

// newDisplay returns a window that is yet to be launched.
func newDisplay(t testing.TB, host *lantest.Host, flags ...string) *window {
	// With only an abstract socket, the display is private to the host's namespace.
	xvfb := host.Command("Xvfb", append(flags, "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp", "-nolisten", "unix", "-noreset")...)
	out, err := xvfb.StdoutPipe()
	must(t, err)
	must(t, xvfb.Start())
	var display int
	_, err = fmt.Fscanln(out, &display)
	must(t, err)

	home := t.TempDir()
	return &window{TB: t, host: host, env: []string{
		"DISPLAY=:" + strconv.Itoa(display), "PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + home,
		"LANG=en_US.UTF-8", "FYNE_SCALE=1", "FYNE_DISABLE_DPI_DETECTION=1",
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "no-bus"),
		windowEnv + "=" + filepath.Join(home, "data"),
	}}
}

func (w *window) launch(args []string) {
	self, err := os.Executable()
	must(w.TB, err)
	var log bytes.Buffer
	cmd := w.host.Command(self, args...)
	cmd.Env, cmd.Stderr = w.env, &log
	w.ask, err = cmd.StdinPipe()
	must(w.TB, err)
	answers, err := cmd.StdoutPipe()
	must(w.TB, err)
	must(w.TB, cmd.Start())
	w.process, w.answers = cmd.Process, json.NewDecoder(answers)
	w.quit = func() {
		defer w.watch().Stop()
		w.ask.Close()
		// Fyne logs a widget that is touched off the main goroutine.
		if err := cmd.Wait(); err != nil || strings.Contains(log.String(), "fyne.Do") {
			w.Errorf("the app ended with %v:\n%s", err, &log)
		}
	}
	w.id = strings.TrimSpace(w.x("xdotool", "search", "--sync", "--onlyvisible", "--name", "^(Lupus|App)$")) // the touch driver's is App
	if strings.TrimSpace(w.x("xdotool", "getwindowname", w.id)) == "App" {
		// The touch driver waits to be given a size. At its scale this is 360×640.
		w.x("xdotool", "windowsize", "--sync", w.id, "504", "896")
	}
	w.x("xdotool", "windowfocus", "--sync", w.id)
}

// watch ends an app that hangs, and has it log where, unless the timer is stopped.
func (w *window) watch() *time.Timer {
	process := w.process
	return time.AfterFunc(patience, func() { _ = process.Signal(syscall.SIGQUIT) })
}

// x runs a client of the window's display. Some of those would wait for ever.
func (w *window) x(name string, args ...string) string {
	w.Helper()
	cmd := w.host.Command("timeout", append([]string{fmt.Sprint(patience.Seconds()), name}, args...)...)
	cmd.Env = w.env
	out, err := cmd.CombinedOutput()
	if err != nil {
		w.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
	return string(out)
}

func (w *window) look() (s screen) {
	w.Helper()
	defer w.watch().Stop()
	_, err := fmt.Fprintln(w.ask)
	must(w.TB, err)
	must(w.TB, w.answers.Decode(&s))
	return s
}

// mouse moves the pointer onto a button, and then does something with it.
func (w *window) mouse(b button, action string) {
	w.x("xdotool", "mousemove", "--window", w.id, strconv.Itoa(b.X), strconv.Itoa(b.Y), action, "1")
}

// shoot takes a screenshot, if they are wanted and there is none of that name yet.
func (w *window) shoot(name string) {
	if *pictures != "" && !slices.Contains(w.shots, name) {
		w.shots = append(w.shots, name)
		w.x("import", "-window", w.id, picturePath(w, fmt.Sprintf("%02d-%s", len(w.shots), name)))
	}
}

func picturePath(t testing.TB, name string) string {
	return filepath.Join(*pictures, path.Base(t.Name())+"-"+name+".png")
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
