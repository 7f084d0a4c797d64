package term

import (
	"context"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"lupus/game"
	"lupus/p2p"
	"lupus/protocol"
	"lupus/ui/words"
)

// A fake device shows what a test tells it to, and notes what it is asked to do.
type fake struct {
	changed chan struct{}

	mu     sync.Mutex
	snap   p2p.Snapshot
	finds  *p2p.Table // where hosting or joining leads
	refuse error      // the answer to the next call
	calls  []string
}

func (f *fake) note(call string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	err := f.refuse
	f.calls, f.refuse = append(f.calls, call), nil
	return err
}

func (f *fake) arrive(call string, v p2p.Visitor) error {
	err := f.note(call + " as " + v.Name)
	if err == nil {
		f.change(func() { f.snap.Table = f.finds })
	}
	return err
}

func (f *fake) change(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
	select {
	case f.changed <- struct{}{}:
	default:
	}
}

func (f *fake) Snapshot() p2p.Snapshot {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.snap
}

func (f *fake) Changed() <-chan struct{}       { return f.changed }
func (f *fake) Wake()                          { _ = f.note("Wake") }
func (f *fake) Log() ([]byte, error)           { return []byte("a link came up"), f.note("Log") }
func (f *fake) Close() error                   { return f.note("Close") }
func (f *fake) Browse(bool) error              { return nil }
func (f *fake) Host(o p2p.Opening) error       { return f.arrive("Host", o.Visitor) }
func (f *fake) Leave() error                   { return f.note("Leave") }
func (f *fake) PlayAgain() error               { return f.note("PlayAgain") }
func (f *fake) Accept(h protocol.Hash) error   { return f.note(fmt.Sprint("Accept ", h[0])) }
func (f *fake) Configure(s p2p.Settings) error { return f.note(fmt.Sprint("Configure ", s)) }
func (f *fake) Arrange(from, to int) error     { return f.note(fmt.Sprint("Arrange ", from, to)) }
func (f *fake) AddBot() error                  { return f.note("AddBot") }
func (f *fake) Remove(member int) error        { return f.note(fmt.Sprint("Remove ", member)) }
func (f *fake) Ready(step int) error           { return f.note(fmt.Sprint("Ready ", step)) }
func (f *fake) Done(step int) error            { return f.note(fmt.Sprint("Done ", step)) }
func (f *fake) Rehearse() error                { return f.note("Rehearse") }
func (f *fake) Pause() error                   { return f.note("Pause") }
func (f *fake) Resume() error                  { return f.note("Resume") }
func (f *fake) Hurry() error                   { return f.note("Hurry") }
func (f *fake) Abandon() error                 { return f.note("Abandon") }
func (f *fake) GoOn() error                    { return f.note("GoOn") }
func (f *fake) AskForSeat(s game.Seat) error   { return f.note(fmt.Sprint("AskForSeat ", s)) }
func (f *fake) Approve(h protocol.Hash) error  { return f.note(fmt.Sprint("Approve ", h[0])) }

func (f *fake) Choose(step int, s game.Seat) error { return f.note(fmt.Sprint("Choose ", step, s)) }

func (f *fake) Join(_ context.Context, id p2p.TableID, v p2p.Visitor) error {
	return f.arrive(fmt.Sprint("Join ", id[0]), v)
}

func (f *fake) JoinCode(_ context.Context, code string, v p2p.Visitor) error {
	return f.arrive("JoinCode "+code, v)
}

// A tape is an output that a test reads while it is being written.
type tape struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *tape) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *tape) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// A rehearsal runs the whole client against a fake device, on the fake clock
// of a [synctest] bubble. Each of its methods returns once the client is idle.
type rehearsal struct {
	*testing.T
	*fake
	client         *Client
	keys           *io.PipeWriter
	stdout, stderr tape
	read           int // of stdout
	interrupt      func()
	exit           chan int
}

func rehearse(t *testing.T, script func(r *rehearsal)) {
	synctest.Test(t, func(t *testing.T) {
		stdin, keys := io.Pipe()
		defer keys.Close()
		r := &rehearsal{T: t, keys: keys, exit: make(chan int, 1)}
		r.fake = &fake{changed: make(chan struct{}, 1), snap: p2p.Snapshot{Online: true}}
		r.client = &Client{
			Catalog: words.New(words.English),
			Stdin:   stdin, Stdout: &r.stdout, Stderr: &r.stderr,
			Open:    func(p2p.Config) (Device, error) { return r.fake, nil },
			DataDir: func(app string) (string, error) { return app, nil },
			Signals: func(ctx context.Context) (context.Context, context.CancelFunc) { return context.WithCancel(ctx) },
		}
		script(r)
	})
}

// Those who come to a table in the tests.
var (
	mina    = Stay{Visitor: p2p.Visitor{Name: "Mina"}}
	robot   = Stay{Visitor: p2p.Visitor{Name: "Bot", Bot: true}}
	watcher = Stay{Visitor: p2p.Visitor{Watch: true}}
)

func (r *rehearsal) host(stay Stay, table *p2p.Table) {
	r.start(table, func(ctx context.Context) error { return r.client.Host(ctx, stay, p2p.Opening{}) })
}

func (r *rehearsal) join(stay Stay, table *p2p.Table) {
	r.start(table, func(ctx context.Context) error { return r.client.JoinCode(ctx, stay, "X") })
}

func (r *rehearsal) joinNearby(stay Stay, table *p2p.Table) {
	r.start(table, func(ctx context.Context) error { return r.client.JoinNearby(ctx, stay) })
}

// start runs a command, which finds the given table.
func (r *rehearsal) start(table *p2p.Table, command func(context.Context) error) {
	ctx, interrupt := context.WithCancel(r.Context())
	r.finds, r.interrupt = table, interrupt
	go func() { r.exit <- r.client.Exit(command(ctx)) }()
	synctest.Wait()
}

func (r *rehearsal) show(table *p2p.Table) {
	r.change(func() { r.snap.Table = table })
	synctest.Wait()
}

func (r *rehearsal) enter(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(r.keys, line)
		synctest.Wait()
	}
}

// says checks what has been printed since it was last called, and returns it.
func (r *rehearsal) says(wanted ...string) string {
	r.Helper()
	synctest.Wait()
	text := r.stdout.String()[r.read:]
	r.read += len(text)
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			r.Errorf("%q is not in:\n%s", want, text)
		}
	}
	if strings.Contains(text, "⟦") {
		r.Errorf("a message is missing in:\n%s", text)
	}
	return text
}

// did checks the calls made since it was last called.
func (r *rehearsal) did(want string) {
	r.Helper()
	synctest.Wait()
	r.change(func() {
		if got := strings.Join(r.calls, "; "); got != want {
			r.Errorf("the device was asked for %q, want %q", got, want)
		}
		r.calls = nil
	})
}

func (r *rehearsal) exits(code int, complaint string) {
	r.Helper()
	synctest.Wait()
	select {
	case got := <-r.exit:
		if stderr := r.stderr.String(); got != code || !strings.Contains(stderr, complaint) {
			r.Errorf("exit code %d and %q, want %d and %q", got, stderr, code, complaint)
		}
	default:
		r.Errorf("still running after:\n%s", r.stdout.String())
	}
}

var testNames = []string{"Mina", "Joon", "민수", "민수 2", "Sora", "Sol", "Ada", "Ready"}

func testRules() game.Rules {
	deck, _ := game.NewDeck(len(testNames))
	return game.NewRules(deck)
}

func atLobby(change func(*p2p.Lobby)) *p2p.Table {
	l := &p2p.Lobby{Rules: testRules(), Offer: protocol.Hash{7}}
	for _, name := range testNames {
		l.Members = append(l.Members, p2p.Member{Name: name, Reachable: true})
	}
	if change != nil {
		change(l)
	}
	return &p2p.Table{Code: "ABC-123", Lobby: l}
}

// A script is a game at which the test's device has seat 0.
type script struct{ *game.Referee }

// newScript deals so that seat 0 holds the given card, and seat 1 is a wolf.
func newScript(mine game.Card) script {
	cards := []game.Card{game.Villager, game.Werewolf, game.Villager, game.Villager, game.Villager, game.Villager, game.Seer, game.Werewolf}
	switch mine {
	case game.Seer:
		cards[0], cards[6] = cards[6], cards[0]
	case game.Werewolf:
		cards[0], cards[7] = cards[7], cards[0]
	}
	referee, _ := game.NewReferee(game.NewBoard(testRules(), 2, 0), cards)
	return script{referee}
}

// at returns the table in a phase, whose number is also the step's.
func (s script) at(p game.Phase, changes ...func(*p2p.Game)) *p2p.Table {
	v := s.View(0, p)
	hand := *v.Hand
	v.Board, v.Hand = v.Board.Clone(), &hand
	g := &p2p.Game{Number: 1, Names: testNames, Quorum: 5, View: v, Step: int(p), Choice: game.NoSeat, PausedBy: game.NoSeat}
	if p == game.Evening {
		g.Waiting = v.Board.Alive
	}
	for _, change := range changes {
		change(g)
	}
	return &p2p.Table{Code: "ABC-123", Game: g}
}

func (s script) dusk() { s.Dusk(s.Board().Alive) }

func (s script) dawn(victim game.Seat) {
	acts := game.Acts{game.Werewolf: victim, game.Seer: 1}
	s.Dawn(game.FullAttendance(s.Board().Alive), nil, acts, func(int) int { return 0 })
}

// nominate has everyone name the given suspect, up to the turn of seat until.
func (s script) nominate(suspect, until game.Seat) {
	for s.Board().Nominator() != until {
		s.Nominate(suspect)
	}
}

// finish plays two rounds from the deal, in which the wolves win.
func (s script) finish(verdict protocol.Verdict) *p2p.Table {
	for _, victim := range []game.Seat{2, 4} {
		s.dusk()
		s.dawn(victim)
		s.nominate(victim+1, game.NoSeat)
		s.Lynch([]game.Vote{{Voter: 1, Target: victim + 1}})
	}
	story := s.Story(testNames)
	report := &protocol.Report{Verdict: verdict, Outcome: protocol.Won, Names: testNames, Rules: testRules(), Story: &story}
	return s.at(game.Over, func(g *p2p.Game) {
		g.Result = &p2p.Result{Outcome: protocol.Won, Report: report, Record: []byte("record"), Settled: true}
	})
}
