package awaketest

import (
	"bufio"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
)

// The variables that name a process's buses.
const (
	systemVar  = "DBUS_SYSTEM_BUS_ADDRESS"
	sessionVar = "DBUS_SESSION_BUS_ADDRESS"
)

// patience only keeps a test that has failed from hanging.
const patience = time.Minute

// everything is what a device at a table holds, in order.
var everything = []string{"display", "idle", "sleep"}

// NoBuses keeps this process, and those that inherit its environment, from the machine's buses.
func NoBuses() {
	for _, name := range []string{systemVar, sessionVar} {
		_ = os.Setenv(name, "unix:path=/dev/null/no-bus") // fails only for a bad name
	}
}

// A Laptop is a system bus with logind on it, and a session bus with a screen saver.
type Laptop struct {
	t               testing.TB
	system, session string

	mu     sync.Mutex
	grants uint32           // so far
	held   map[uint32]grant // by number
	refuse string
}

type grant struct {
	what string
	to   dbus.Sender // for the display, which is let go when its connection is

	// For logind's.
	pid  uint32
	lock *os.File
}

// inForce reports whether the caller still has its lock open, if it was given one.
func (g grant) inForce() bool {
	if g.lock == nil {
		return true
	}
	ours := fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), g.lock.Fd())
	open, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", g.pid)) // fails only on a bad pattern
	return slices.ContainsFunc(open, func(fd string) bool {
		target, _ := os.Readlink(fd) // it may just have closed
		return fd != ours && target == g.lock.Name()
	})
}

// New starts a laptop that lasts as long as the test.
func New(t testing.TB) *Laptop {
	l := &Laptop{t: t, system: startBus(t), session: startBus(t), held: map[uint32]grant{}}
	system, desktop := connect(t, l.system), connect(t, l.session)
	serve(t, system, logind{l, system, t.TempDir()}, "org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")
	serve(t, desktop, screenSaver{l}, "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver")
	must(t, desktop.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged")))
	signals := make(chan *dbus.Signal, 16)
	desktop.Signal(signals)
	go l.forgetTheGone(signals)
	return l
}

// Env returns the variables that put a process on the laptop.
func (l *Laptop) Env() []string {
	return []string{systemVar + "=" + l.system, sessionVar + "=" + l.session}
}

// Enter puts the test's own process on the laptop, and those that inherit its environment.
func (l *Laptop) Enter() {
	l.t.Setenv(systemVar, l.system)
	l.t.Setenv(sessionVar, l.session)
}

// Refuse has logind deny one kind of lock, as it does "sleep" to a remote login.
func (l *Laptop) Refuse(what string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.refuse = what
}

// Await waits until exactly these are held, of "display", "idle" and "sleep", in that order.
func (l *Laptop) Await(want ...string) {
	l.t.Helper()
	for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		held, _ := l.state()
		if slices.Equal(held, want) {
			return
		}
		if time.Since(start) > patience {
			l.t.Fatalf("the laptop holds %q, want %q", held, want)
		}
	}
}

// AwaitAwake waits until everything is held. It returns a check that nothing has
// been let go since, even for a moment.
func (l *Laptop) AwaitAwake() (stillAwake func(when string)) {
	l.t.Helper()
	l.Await(everything...)
	_, before := l.state()
	return func(when string) {
		l.t.Helper()
		if held, grants := l.state(); !slices.Equal(held, everything) || grants != before {
			l.t.Errorf("%s the laptop holds %q, and has been asked %d more times", when, held, grants-before)
		}
	}
}

// Asked reports whether anything has ever been held.
func (l *Laptop) Asked() bool {
	_, grants := l.state()
	return grants > 0
}

func (l *Laptop) state() (held []string, grants uint32) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, g := range l.held {
		if g.inForce() {
			held = append(held, g.what)
		}
	}
	slices.Sort(held)
	return held, l.grants
}

func (l *Laptop) grant(g grant) (number uint32, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if g.what == l.refuse {
		return 0, false
	}
	l.grants++
	l.held[l.grants] = g
	return l.grants, true
}

func (l *Laptop) release(number uint32) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.held, number)
}

func (l *Laptop) forgetTheGone(signals <-chan *dbus.Signal) {
	for s := range signals {
		var name, was, is string
		err := dbus.Store(s.Body, &name, &was, &is)
		if err == nil && is == "" {
			l.mu.Lock()
			maps.DeleteFunc(l.held, func(_ uint32, g grant) bool { return g.to == dbus.Sender(name) })
			l.mu.Unlock()
		}
	}
}

type logind struct {
	laptop *Laptop
	bus    *dbus.Conn
	dir    string
}

// Inhibit hands out a file, which is the lock for as long as the caller has it open.
func (d logind) Inhibit(from dbus.Sender, what, _, _, mode string) (dbus.UnixFD, *dbus.Error) {
	if mode != "block" {
		return 0, &dbus.ErrMsgInvalidArg
	}
	g := grant{what: what}
	err := d.bus.BusObject().Call("org.freedesktop.DBus.GetConnectionUnixProcessID", 0, from).Store(&g.pid)
	if err != nil {
		return 0, dbus.MakeFailedError(err)
	}
	g.lock, err = os.CreateTemp(d.dir, what)
	if err != nil {
		return 0, dbus.MakeFailedError(err)
	}
	if _, ok := d.laptop.grant(g); !ok {
		return 0, dbus.NewError("org.freedesktop.DBus.Error.AccessDenied", nil)
	}
	return dbus.UnixFD(g.lock.Fd()), nil
}

type screenSaver struct{ laptop *Laptop }

// Inhibit passes over the window's toolkit, which asks for the display by itself.
func (s screenSaver) Inhibit(from dbus.Sender, who, _ string) (cookie uint32, _ *dbus.Error) {
	if who == "Lupus" {
		cookie, _ = s.laptop.grant(grant{what: "display", to: from})
	}
	return cookie, nil
}

func (s screenSaver) UnInhibit(cookie uint32) *dbus.Error {
	s.laptop.release(cookie)
	return nil
}

// startBus returns the address of a bus that lets anyone do anything, and starts no service.
func startBus(t testing.TB) string {
	const config = `<busconfig><listen>unix:dir=%s</listen><policy context="default">
		<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
	</policy></busconfig>`
	dir, err := os.MkdirTemp("", "bus") // a test's own folder has too long a name for a socket
	must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	path := filepath.Join(dir, "bus.conf")
	must(t, os.WriteFile(path, fmt.Appendf(nil, config, dir), 0o600))
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--nofork", "--print-address", "--config-file", path)
	daemon.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	out, err := daemon.StdoutPipe()
	must(t, err)
	must(t, daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() }) // it is killed
	lines := bufio.NewScanner(out)
	if !lines.Scan() {
		t.Fatal("dbus-daemon gave no address")
	}
	return lines.Text()
}

func connect(t testing.TB, address string) *dbus.Conn {
	bus, err := dbus.Connect(address, dbus.WithContext(t.Context()))
	must(t, err)
	return bus
}

func serve[T logind | screenSaver](t testing.TB, bus *dbus.Conn, service T, name string, path dbus.ObjectPath, iface string) {
	must(t, bus.Export(service, path, iface))
	_, err := bus.RequestName(name, dbus.NameFlagDoNotQueue)
	must(t, err)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
