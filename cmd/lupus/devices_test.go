//go:build linux && !mobile

package main

import (
	"bytes"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

// An invitation is what a laptop shows of its table.
type invitation struct{ code, url string }

// A device is a window, a terminal or a browser, with a person at it. Each method
// returns once the device shows that it has worked.
type device interface {
	join(invitation)
	watch(invitation)
	awaitName(name string) // among the seats
	accept()
	awaitGame()
	askForSeat(name string)
	approve()
	readCard() (name string)
	shoot(name string)
	die() // as with a flat battery
}

// A laptop is a device that can open a table.
type laptop interface {
	device
	open(seated bool) invitation
	signal(syscall.Signal)
}

// A terminal is lupus-cli, with its events and its prose in one stream.
type terminal struct {
	*testing.T
	name, program string
	host          *lantest.Host

	cmd   *exec.Cmd
	stdin io.Writer

	mu     sync.Mutex
	output bytes.Buffer
	passed int // bytes that await has gone by
}

func (c *terminal) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.output.Write(p)
}

func (c *terminal) start(args ...string) {
	c.cmd = c.host.Command(c.program, append(args, "--json", "--lang", "en", "--data", c.TempDir())...)
	c.cmd.Stdout, c.cmd.Stderr = c, c
	c.stdin, _ = c.cmd.StdinPipe() // a pipe that failed also fails Start
	must(c.T, c.cmd.Start())
	c.Cleanup(func() {
		_ = c.cmd.Wait() // it is killed
		if said := c.output.String(); c.Failed() {
			c.Logf("%s's terminal:\n%s", c.name, said[max(len(said)-2000, 0):])
		}
	})
}

// await returns the next match of a pattern, with its groups. Until there is one, it
// types any lines once a second: a command that comes too soon is refused.
func (c *terminal) await(pattern string, lines ...string) []string {
	c.Helper()
	wanted := regexp.MustCompile(pattern)
	var typed time.Time
	for start := time.Now(); time.Since(start) < patience; time.Sleep(glance) {
		if match := c.next(wanted); match != nil {
			return match
		}
		if lines != nil && time.Since(typed) > time.Second {
			_, _ = io.WriteString(c.stdin, strings.Join(lines, "\n")+"\n") // if it has exited, the log says why
			typed = time.Now()
		}
	}
	c.Fatalf("%s's terminal never printed %s", c.name, pattern)
	return nil
}

// recall is await from the start, since a terminal says each thing once.
func (c *terminal) recall(pattern string) []string {
	c.Helper()
	c.passed = 0
	return c.await(pattern)
}

func (c *terminal) next(wanted *regexp.Regexp) []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	unread := c.output.String()[c.passed:]
	if at := wanted.FindStringIndex(unread); at != nil {
		c.passed += at[1]
	}
	return wanted.FindStringSubmatch(unread)
}

func (c *terminal) open(seated bool) invitation {
	if seated {
		c.start("host", "--name", c.name)
	} else {
		c.start("host", "--no-seat")
	}
	table := c.await(`"event":"table","code":"(.+?)".*"url":"(.+?)"`)
	return invitation{code: table[1], url: table[2]}
}

func (c *terminal) join(at invitation) {
	c.start("join", at.code, "--name", c.name)
	c.awaitName(c.name)
}

func (c *terminal) watch(at invitation) {
	c.start("watch", at.code)
	c.await(`"event":"table"`)
}

func (c *terminal) awaitName(name string) { c.recall(`"names":\[[^]]*"` + name + `"`) }

func (c *terminal) accept() {
	_, err := io.WriteString(c.stdin, "accept\n")
	must(c.T, err)
}

func (c *terminal) awaitGame()             { c.recall(`"event":"evening"`) }
func (c *terminal) askForSeat(name string) { c.await(`"event":"seat-request"`, "seat "+name) }
func (c *terminal) readCard() string       { return c.await(`Your card: ([\w ]+)`, "card")[1] }
func (c *terminal) shoot(string)           {}
func (c *terminal) die()                   { c.signal(syscall.SIGKILL) }

func (c *terminal) approve() {
	c.await(`"event":"seat-request".*"approvals":\[\]`)
	_, err := io.WriteString(c.stdin, "approve\n")
	must(c.T, err)
}

func (c *terminal) signal(s syscall.Signal) { must(c.T, c.cmd.Process.Signal(s)) }

// A desktop is the window, worked with the mouse.
type desktop struct {
	*window
	name string
}

func newDesktop(t *testing.T, host *lantest.Host, name string) desktop {
	d := desktop{newWindow(t, host), name}
	t.Cleanup(func() { _, _ = d.process.Wait() }) // it is killed
	return d
}

// clicks presses the first button that it finds, until the screen is as wanted.
func (d desktop) clicks(wanted func(screen) bool, labels ...string) {
	d.Helper()
	d.until(wanted, presses(pointer{d.window}, labels...))
}

func offers(label string) func(screen) bool {
	return func(s screen) bool {
		_, ok := s.button(label)
		return ok
	}
}

func (d desktop) typeName() {
	d.clicks(func(s screen) bool { return s.Focus == field }, field)
	d.x("xdotool", "type", d.name)
	d.until(says(d.name), waits)
}

func (d desktop) open(seated bool) (at invitation) {
	start := english.Say("app.home.for-others")
	if seated {
		start = english.Say("app.home.start")
		d.typeName()
	}
	code := regexp.MustCompile(`\b[0-9A-Z]{3}-[0-9A-Z]{3}\b`)
	d.clicks(func(s screen) bool {
		at.code = code.FindString(strings.Join(s.Lines, " "))
		return at.code != ""
	}, start)
	at.url = d.scan()
	return at
}

func (d desktop) join(invitation) {
	d.typeName()
	d.until(says(english.Say("app.lobby.arrange")), func(s screen) {
		// The table goes by its keeper's name, if it has one yet.
		if i := slices.IndexFunc(s.Buttons, func(b button) bool { return listing.MatchString(b.Label) }); i >= 0 {
			d.mouse(s.Buttons[i], "click")
		}
	})
}

var listing = regexp.MustCompile(`^(\w+'s table|` + english.TableOf("") + `)`)

func (d desktop) watch(invitation) {
	d.clicks(either(says(english.Say("app.watch.watching")), offers(english.Say("app.spare.title"))), english.Say("app.join.watch"))
}

func (d desktop) awaitName(name string) { d.until(either(says(name), offers(name)), waits) }

func either(a, b func(screen) bool) func(screen) bool {
	return func(s screen) bool { return a(s) || b(s) }
}

func (d desktop) accept() {
	ready := english.Say("app.lobby.accept")
	isReady := func(b button) bool { return b.Label == ready }
	d.until(func(s screen) bool { return slices.ContainsFunc(s.Buttons, isReady) }, waits)
	d.clicks(func(s screen) bool { return !slices.ContainsFunc(s.Buttons, isReady) }, ready)
}

func (d desktop) awaitGame() { d.until(says(english.Say("app.wait.paused")), waits) }

func (d desktop) askForSeat(name string) {
	d.clicks(says(english.Say("app.spare.about")[:30]), english.Say("app.spare.title"))
	d.clicks(says(english.Say("app.spare.show")), name)
}

func (d desktop) approve() {
	approve := english.Say("app.spare.approve")
	d.clicks(offers(approve), "A device asks for ")
	d.shoot("approve")
	d.clicks(func(s screen) bool { return !offers(approve)(s) }, approve)
}

func (d desktop) readCard() string {
	lines := d.window.readCard(pointer{d.window}).Lines
	return cardThat(d, func(name string) bool { return slices.Contains(lines, name) })
}

// cardThat returns the name of the card that a screen shows.
func cardThat(t testing.TB, shows func(name string) bool) string {
	t.Helper()
	for _, card := range game.Cards() {
		if shows(english.Card(card)) {
			return english.Card(card)
		}
	}
	t.Fatal("no card is shown")
	return ""
}

func (d desktop) shoot(name string)       { d.window.shoot(d.name + "-" + name) }
func (d desktop) die()                    { d.signal(syscall.SIGKILL) }
func (d desktop) signal(s syscall.Signal) { must(d.TB, d.process.Signal(s)) }

// A browser is a guest's phone.
type browser struct {
	*browsertest.Guest
	t *testing.T
}

// taps touches the first of some selectors that is in reach, until the page is as wanted.
func (b browser) taps(wanted func(browsertest.Sight) bool, selectors ...string) {
	b.t.Helper()
	browsertest.Party{b.Guest}.Until(wanted, func(g *browsertest.Guest, _ browsertest.Sight) { g.Tap(selectors...) })
}

func reads(text string) func(browsertest.Sight) bool {
	return func(s browsertest.Sight) bool { return strings.Contains(s.Text, text) }
}

func (b browser) join(at invitation) { b.Sit(at.url) }

func (b browser) watch(at invitation) {
	b.Open(at.url)
	b.taps(func(s browsertest.Sight) bool { return s.Page == "lobby" || s.Page == "game" }, "[data-watch]")
}

func (b browser) awaitName(name string) { b.Await(reads(name)) }

func (b browser) accept() {
	b.taps(func(s browsertest.Sight) bool { return s.Prompt != "accept" }, browsertest.Verb("accept"))
}

func (b browser) awaitGame() { b.Await(browsertest.HeldUp("paused")) }

func (b browser) askForSeat(string) {
	b.taps(reads(english.Say("app.spare.show")), browsertest.Verb("ask-for-seat"), browsertest.Verb("open-spare-seats"))
}

func (b browser) approve() {
	b.taps(func(s browsertest.Sight) bool { return s.Sheet == "question" }, browsertest.Verb("open-approval"))
	b.shoot("approve")
	b.taps(func(s browsertest.Sight) bool { return s.Sheet == "" }, browsertest.Verb("approve"))
}

func (b browser) readCard() string {
	paper := b.Read("card")
	return cardThat(b.t, func(name string) bool { return strings.HasPrefix(paper, name) })
}

func (b browser) die() { b.Tab.Close() }

func (b browser) shoot(name string) {
	if *pictures != "" {
		b.Browser.(*browsertest.Phone).Photograph(picturePath(b.t, b.Name+"-"+name))
	}
}
