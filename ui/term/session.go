package term

import (
	"cmp"
	"context"
	"errors"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/screen"
)

const (
	tickEvery  = 250 * time.Millisecond
	sleptAfter = 5 * time.Second // between two ticks
)

// errLeft ends a session whose device has left its table.
var errLeft = errors.New("left the table")

// A session is one device's stay at one table.
type session struct {
	*Client
	Stay
	device    api.Device
	reconnect func(code string) error // until the session is interrupted
	played    int                     // games seen to their audit

	console   *console
	chronicle chronicle
	inviting  inviting
	lines     <-chan string // nil if there is no input, or no more
	typing    bool          // the input is a terminal, and no script
	attended  bool          // a person reads the console and types at it

	shown   api.Snapshot // orders apply to what the person saw
	askers  askers
	saved   []byte // the record last written to Stay.Record
	verdict error  // set for good by a failed audit or a split

	coverAt time.Time     // when the secret on show is wiped
	hinted  time.Duration // the time left at the last tick
	warning string        // the order on the last line, if that drew a warning
}

// connect sets up the console and the keyboard, and returns their undoing.
func (s *session) connect(interrupt func()) (disconnect func()) {
	_, s.typing = terminal(s.Stdin)
	s.attended = !s.Visitor.Bot && (!s.Visitor.Watch || s.typing && !s.JSON)
	s.chronicle.Catalog, s.chronicle.panelled = s.Catalog, s.attended
	if s.JSON {
		s.console, s.chronicle.script = newConsole(s.Stderr), s.Stdout
	} else {
		s.console = newConsole(s.Stdout)
	}
	if s.attended || !s.JSON {
		s.chronicle.reader = s.console
	}
	// A bot takes orders from a pipe but leaves a terminal alone, so that it can
	// run in the background.
	restore := func() {}
	if s.attended || !s.typing {
		s.lines, restore = s.console.listen(s.Stdin, interrupt)
	}
	return func() {
		s.console.close()
		restore()
	}
}

// run follows the table until the device leaves it, or something goes wrong.
func (s *session) run(ctx context.Context) error {
	s.reconnect = func(code string) error { return s.device.Do(ctx, api.JoinCode{Code: code, Joiner: s.Visitor}) }
	ticker := time.NewTicker(tickEvery)
	defer ticker.Stop()
	lastTick := time.Now()
	err := s.refresh()
	for err == nil {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case <-s.device.Changed():
		case line, ok := <-s.lines:
			if ok {
				err = s.obey(line)
			} else {
				s.lines = nil
			}
		case <-ticker.C:
			// Only the wall clock counts the time that a machine was asleep.
			now := time.Now().Round(0)
			if now.Sub(lastTick) > sleptAfter {
				_ = s.do(api.Wake{}) // a stopped device says so in its snapshot
			}
			lastTick = now
			s.tick(time.Now())
		}
		if err == nil {
			err = s.refresh()
		}
	}
	if errors.Is(err, errLeft) {
		return s.verdict
	}
	return cmp.Or(s.keepRecord(), err) // the game may have ended, though not settled
}

// refresh takes in the device's latest snapshot.
func (s *session) refresh() error {
	snap := s.device.Snapshot()
	if snap.Trouble != nil || snap.Table == nil {
		return cmp.Or(snap.Trouble, api.ErrNoAnswer)
	}
	if was, now := s.shown.Table, snap.Table; was != nil && was.Game != nil && now.Game != nil {
		if p := now.Game.View.Phase; p != was.Game.View.Phase && (p == game.SecondBeat || p == game.ThirdBeat || p == game.Debate) {
			s.console.cover() // there is a new note to ask for
		}
	}
	s.shown, s.askers = snap, s.askers.after(snap.Table.Game)
	s.chronicle.follow(snap)
	s.tellInvite()

	if g := snap.Table.Game; g != nil {
		if err := s.conclude(g); err != nil {
			return err
		}
	}
	if !s.attended {
		return nil
	}
	page := s.page()
	if s.lines == nil && page.Lobby != nil && page.Lobby.Prompt == screen.Accept {
		return failure(s.Say("cli.error.no-input"))
	}
	caption := s.post() // first, since a QR code narrows the panel
	s.console.pin(append(caption, s.guidance(page)...), s.status(page, time.Now()))
	return nil
}

// page returns what the window would show of the same snapshot.
func (s *session) page() screen.Page { return screen.Of(s.Catalog, s.shown, time.Now()).Page }

func (s *session) do(c api.Command) error { return s.device.Do(context.Background(), c) }

// conclude deals with a game that has stopped, if g has.
func (s *session) conclude(g *api.Game) error {
	canAsk := s.attended && s.lines != nil
	if cheated(g) && canAsk {
		s.verdict = &exit{code: exitFailed} // the table may yet play on
		return nil
	}
	if g.Split != nil {
		s.verdict = failure(s.Say("cli.error.split"))
		if canAsk {
			return nil
		}
		return s.verdict
	}
	if g.Result == nil || !g.Result.Settled || g.Result.Report == nil {
		return nil
	}
	if g.Result.Report.Verdict == protocol.Failed {
		s.verdict = &exit{code: exitFailed}
	}
	if tale := s.chronicle.tale; tale.verdict == "" {
		err := s.keepRecord()
		tale.end(g, s.attended)
		if err != nil {
			return err
		}
		s.played++
		if s.played < s.Games {
			return s.do(api.PlayAgain{})
		}
	}
	if s.played < s.Games || canAsk && s.Games == 0 {
		return nil
	}
	return s.leave()
}

// cheated reports whether a game was split by someone who can be named, so that
// the table can go on to its next lobby.
func cheated(g *api.Game) bool { return g.Split != nil && g.Split.Cheats != 0 }

// leave gives up the table, but not a record that was asked for.
func (s *session) leave() error {
	if err := s.keepRecord(); err != nil {
		return err
	}
	return cmp.Or(s.do(api.Leave{}), errLeft)
}
