package term

import (
	"context"
	"fmt"
	"io"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"lupus/game"
	"lupus/game/gametest"
	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/words"
)

// A fake is a sample device that comes to a table when it hosts or joins.
type fake struct {
	*sample.Device
	finds  *api.Table
	closed atomic.Bool
	last   atomic.Pointer[api.Command] // that it was given
}

func newFake() *fake {
	f := &fake{Device: sample.NewDevice()}
	f.Show(api.Snapshot{Online: true})
	return f
}

// change edits the snapshot, whether or not the last one has been looked at.
func (f *fake) change(edit func(*api.Snapshot)) {
	select {
	case <-f.Changed():
	default:
	}
	s := f.Snapshot()
	edit(&s)
	f.Show(s)
}

func (f *fake) arrive(refusal error) error {
	if refusal == nil {
		f.change(func(s *api.Snapshot) { s.Table = f.finds })
	}
	return refusal
}

func (f *fake) Do(ctx context.Context, c api.Command) error {
	f.last.Store(&c)
	err := f.Device.Do(ctx, c)
	switch c.(type) {
	case api.Host, api.Join, api.JoinCode:
		return f.arrive(err)
	}
	return err
}

func (f *fake) Close() error {
	f.closed.Store(true)
	return nil
}

// sessionOn returns a session in English that is not running, for a test to drive its parts.
func sessionOn(d api.Device, s *streams) *session {
	return newSession(words.New(words.English), d, s, Options{})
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

// A rig runs the whole client against a fake device, on the fake clock
// of a [synctest] bubble. Each of its methods returns once the client is idle.
type rig struct {
	*testing.T
	*fake
	client         *Client
	keys           *io.PipeWriter
	stdout, stderr tape
	read           int // of stdout
	interrupt      func()
	exit           chan int
}

func withRig(t *testing.T, script func(r *rig)) {
	synctest.Test(t, func(t *testing.T) {
		stdin, keys := io.Pipe()
		defer keys.Close()
		r := &rig{T: t, keys: keys, exit: make(chan int, 1)}
		r.fake = newFake()
		r.client = &Client{
			Catalog: words.New(words.English),
			Stdin:   stdin, Stdout: &r.stdout, Stderr: &r.stderr,
			Open:    func(p2p.Config) (api.Device, error) { return r.fake, nil },
			DataDir: func(app string) (string, error) { return app, nil },
			Signals: func(ctx context.Context) (context.Context, context.CancelFunc) { return context.WithCancel(ctx) },
		}
		script(r)
	})
}

// Those who come to a table in the tests.
var (
	mina    = Options{Joiner: api.Joiner{Name: "Mina"}}
	robot   = Options{Joiner: api.Joiner{Name: "Bot", Bot: true}}
	watcher = Options{Joiner: api.Joiner{Watch: true}}
)

func (r *rig) host(opts Options, table *api.Table) {
	r.start(table, func(ctx context.Context) error { return r.client.Host(ctx, opts, api.Opening{}) })
}

func (r *rig) join(opts Options, table *api.Table) {
	r.start(table, func(ctx context.Context) error { return r.client.JoinCode(ctx, opts, "X") })
}

func (r *rig) joinNearby(opts Options, table *api.Table) {
	r.start(table, func(ctx context.Context) error { return r.client.JoinNearby(ctx, opts) })
}

// start runs a command, which finds the given table.
func (r *rig) start(table *api.Table, command func(context.Context) error) {
	ctx, interrupt := context.WithCancel(r.Context())
	r.finds, r.interrupt = table, interrupt
	go func() { r.exit <- r.client.Exit(command(ctx)) }()
	synctest.Wait()
}

func (r *rig) show(table *api.Table) {
	r.change(func(s *api.Snapshot) { s.Table = table })
	synctest.Wait()
}

func (r *rig) enter(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(r.keys, line)
		synctest.Wait()
	}
}

// says checks what has been printed since it was last called, and returns it.
func (r *rig) says(wanted ...string) string {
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
func (r *rig) did(want string) {
	r.Helper()
	synctest.Wait()
	told := r.Told()
	if r.closed.Swap(false) {
		told = append(told, "close")
	}
	if got := strings.Join(told, "; "); got != want {
		r.Errorf("the device was asked for %q, want %q", got, want)
	}
}

// gave checks the last command since it was last called. Nil stands for none.
func (f *fake) gave(t *testing.T, want api.Command) {
	t.Helper()
	var got api.Command
	if last := f.last.Swap(nil); last != nil {
		got = *last
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the device was given %#v, want %#v", got, want)
	}
}

func (r *rig) exits(code int, complaint string) {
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
	deck, _ := game.NewDeck(len(testNames), 0)
	return game.NewRules(deck)
}

func atLobby(change func(*api.Lobby)) *api.Table {
	l := &api.Lobby{Rules: testRules(), Offer: protocol.Hash{7}, Devices: 8, Quorum: 5}
	for _, name := range testNames {
		l.Members = append(l.Members, api.Member{Name: name, Reachable: true})
	}
	if change != nil {
		change(l)
	}
	return &api.Table{Code: "ABC-123", Lobby: l}
}

// A script is a game at which the test's device has seat 0.
type script struct {
	*game.Referee
	night *game.Night
}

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
	return script{referee, new(game.Night)}
}

// at returns the table in a phase, whose number is also the step's.
func (s script) at(p game.Phase, changes ...func(*api.Game)) *api.Table {
	v := s.View(0, p)
	hand := *v.Hand
	v.Board, v.Hand = v.Board.Clone(), &hand
	g := &api.Game{Number: 1, Names: testNames, Voters: game.AllSeats(8), Quorum: 5, Voice: game.SeatsOf(v.Seat), View: v, Step: int(p), Choice: game.NoSeat, PausedBy: game.NoSeat}
	if p == game.Evening {
		g.Waiting = v.Board.Alive
	}
	for _, change := range changes {
		change(g)
	}
	return &api.Table{Code: "ABC-123", Game: g, Wait: sample.WaitOf(g)}
}

func (s script) dusk() {
	*s.night = *s.Nightfall(true)
	s.night.PlayUntil(game.FirstBeat, gametest.Picking(game.Picks{}))
}

func (s script) dawn(victim game.Seat) {
	s.night.Play(gametest.Picking(game.Picks{Final: gametest.Picks(s.Referee, game.Acts{game.Werewolf: victim, game.Seer: 1})}))
}

// nominate has everyone name the given suspect, up to the turn of seat until.
func (s script) nominate(suspect, until game.Seat) {
	for s.Board().Nominator() != until {
		s.Nominate(suspect)
	}
}

// finish plays two rounds from the deal, in which the wolves win.
func (s script) finish(verdict protocol.Verdict) *api.Table {
	for _, victim := range []game.Seat{2, 4} {
		s.dusk()
		s.dawn(victim)
		s.nominate(victim+1, game.NoSeat)
		s.Lynch(0, []game.Vote{{Voter: 1, Target: victim + 1}})
	}
	story := s.Story(testNames)
	report := &protocol.Report{Verdict: verdict, Outcome: protocol.Won, Names: testNames, Rules: testRules(), Story: &story}
	report.Devices = []game.Seats{game.AllSeats(8).Without(1), game.SeatsOf(1)}
	return s.at(game.Over, func(g *api.Game) {
		g.Result = &api.Result{Outcome: protocol.Won, Report: report, Record: []byte("record"), Settled: true}
	})
}
