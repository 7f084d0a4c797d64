//go:build linux

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/lantest"
)

func init() { isolate = lantest.Isolate }

// The exit codes that docs/cli.md promises.
const (
	exitOK          = 0
	exitFailed      = 1
	exitMisuse      = 2
	exitInterrupted = 130
)

// patience only keeps a test that has failed from hanging.
const patience = 5 * time.Minute

// A seen event is a line of --json output, with the keys that tests look at.
type seen struct {
	Event, Code, URL, ID, Phase, Winner, Verdict, Head string
	For                                                string
	Names, Deck                                        []string
	Seat, Turn, Lynched                                *game.Seat
	Keeper                                             any // a seat, or in a list a name
	Night, Redeals                                     int
	Absent, Deaths                                     []game.Seat
	Unreachable                                        []game.Seat
	Devices                                            [][]game.Seat
	Guests, Faults                                     []json.RawMessage
	Others                                             []struct{ Code, URL string }
	SiteURL                                            string `json:"site_url"`
	MustWake                                           int    `json:"must_wake"`

	at time.Time // when it was printed
}

// A process is lupus-cli running with --json on a test's Wi-Fi.
type process struct {
	t      testing.TB
	cmd    *exec.Cmd
	stdin  io.Writer
	stderr strings.Builder // to be read once done is closed
	done   chan struct{}   // closed once it has exited and all its output is in

	mu     sync.Mutex
	stdout []string
	events []seen        // one for each line
	passed int           // lines that await has gone by
	grown  chan struct{} // signals coalesce
}

// launch starts lupus-cli on a host. It is killed when the test ends, and its
// output is logged if the test failed.
func launch(t testing.TB, host *lantest.Host, args ...string) *process {
	t.Helper()
	p := &process{t: t, done: make(chan struct{}), grown: make(chan struct{}, 1)}
	p.cmd = host.Command("lupus-cli", append(args, "--json", "--lang", "en")...)
	p.cmd.Env, p.cmd.Stderr = append(os.Environ(), "HOME="+t.TempDir(), "XDG_CONFIG_HOME=", "XDG_STATE_HOME="), &p.stderr
	p.stdin, _ = p.cmd.StdinPipe() // a pipe that failed also fails Start
	stdout, _ := p.cmd.StdoutPipe()
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go p.read(stdout)
	t.Cleanup(func() {
		<-p.done
		if t.Failed() {
			t.Logf("%v, %v:\n%s\n%s", args, p.cmd.ProcessState, strings.Join(p.stdout[max(len(p.stdout)-15, 0):], "\n"), &p.stderr)
		}
	})
	return p
}

// launchBots starts a table of bots, one on each of a Wi-Fi's first n hosts. The
// first opens it at the instant pace, for a game of the given size; the others
// are given no address. more, if not nil, adds to host i's flags.
func launchBots(t testing.TB, wifi *lantest.WiFi, n, players int, more func(i int) []string) []*process {
	t.Helper()
	var bots []*process
	for i := 1; i <= n; i++ {
		args := []string{"join"}
		if i == 1 {
			args = []string{"host", "--players", fmt.Sprint(players), "--pace", "instant"}
		}
		args = append(args, "--bot", "--name", fmt.Sprint("Bot ", i))
		if more != nil {
			args = append(args, more(i)...)
		}
		bots = append(bots, launch(t, wifi.Host(i), args...))
	}
	return bots
}

// hostWith has [launchBots] give some flags to the host alone.
func hostWith(flags ...string) func(i int) []string {
	return func(i int) []string {
		if i > 1 {
			return nil
		}
		return flags
	}
}

func (p *process) read(stdout io.Reader) {
	defer close(p.done)
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		e := seen{at: time.Now()}
		if err := json.Unmarshal(lines.Bytes(), &e); err != nil {
			p.t.Errorf("%q is not an event: %v", lines.Text(), err)
		}
		p.mu.Lock()
		p.stdout, p.events = append(p.stdout, lines.Text()), append(p.events, e)
		p.mu.Unlock()
		select {
		case p.grown <- struct{}{}:
		default:
		}
	}
	_ = p.cmd.Wait() // the exit code is in ProcessState
}

// await returns the next event with one of the given names.
func (p *process) await(names ...string) seen {
	p.t.Helper()
	giveUp := time.After(patience)
	for exited := false; ; {
		if e, ok := p.next(names); ok {
			return e
		} else if exited {
			p.t.Fatalf("%v exited before %v", p.cmd.Args, names)
		}
		select {
		case <-p.grown:
		case <-p.done:
			exited = true
		case <-giveUp:
			p.t.Fatalf("%v never got to %v", p.cmd.Args, names)
		}
	}
}

func (p *process) next(names []string) (seen, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, e := range p.events[p.passed:] {
		p.passed++
		if slices.Contains(names, e.Event) {
			return e, true
		}
	}
	return seen{}, false
}

// past returns the events that await has gone by.
func (p *process) past() []seen {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.events[:p.passed]
}

// enter types a line, as a person would. Bots take commands too.
func (p *process) enter(line string) { fmt.Fprintln(p.stdin, line) }

// exits waits for the process to end with the given code.
func (p *process) exits(code int) {
	p.t.Helper()
	select {
	case <-p.done:
	case <-time.After(patience):
		p.t.Fatalf("%v never exited", p.cmd.Args)
	}
	if got := p.cmd.ProcessState.ExitCode(); got != code {
		p.t.Errorf("%v: exit code %d, want %d", p.cmd.Args, got, code)
	}
}

// fails waits for the process to end with one line of complaint.
func (p *process) fails(code int, complaint string) {
	p.t.Helper()
	p.exits(code)
	if got := p.stderr.String(); !strings.Contains(got, complaint) || strings.Count(got, "\n") != 1 {
		p.t.Errorf("%v: got %q, want one line with %q", p.cmd.Args, got, complaint)
	}
}

// agree waits for processes to end their game alike, with the given verdict,
// and to exit. It returns the end.
func agree(t testing.TB, verdict string, all ...*process) seen {
	t.Helper()
	var first seen
	for i, p := range all {
		end := p.await("end")
		if i == 0 {
			first = end
		}
		if end.Head == "" || end.Head != first.Head || end.Winner != first.Winner || end.Verdict != verdict {
			t.Errorf("%v ended with %+v, want %s and the head %s", p.cmd.Args, end, verdict, first.Head)
		}
		p.exits(exitOK)
	}
	return first
}
