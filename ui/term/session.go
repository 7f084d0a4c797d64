package term

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// errLeft ends a session whose device has left its table.
var errLeft = errors.New("left the table")

// A session is one device's time at one table. It hands each snapshot, typed line
// and tick to its parts, and decides when to go.
type session struct {
	*words.Catalog
	device  api.Device
	streams *streams
	games   int // see [Options.Games]

	reporter   *reporter
	announcer  *announcer
	shell      *shell
	invitation *invitation
	secrets    *secrets
	keypad     *keypad
	saver      *saver

	shown      api.Snapshot  // the latest; it has a table from the first refresh on
	played     int           // games seen to their audit
	exitErr    error         // returned on leaving; set for good by a failed audit or a split
	lastTick   time.Time     // by the wall clock
	leftAtTick time.Duration // of the countdown, at the last tick
}

func newSession(c *words.Catalog, device api.Device, streams *streams, opts Options) *session {
	s := &session{
		Catalog: c, device: device, streams: streams, games: opts.Games,

		reporter:   &reporter{Catalog: c, output: streams.output, hasPanel: streams.attended},
		announcer:  new(announcer),
		invitation: &invitation{Catalog: c, streams: streams},
		secrets:    &secrets{Catalog: c, console: streams.console},
		keypad:     &keypad{console: streams.console},
		saver:      &saver{Catalog: c, streams: streams, recordPath: opts.Record},
	}
	s.shell = &shell{
		Catalog: c, device: device, streams: streams, joiner: opts.Joiner,
		reporter: s.reporter, invitation: s.invitation, secrets: s.secrets, keypad: s.keypad, saver: s.saver,
	}
	return s
}

// run follows the table until the device leaves it, or something goes wrong.
func (s *session) run(ctx context.Context) error {
	ticker := time.NewTicker(tickEvery)
	defer ticker.Stop()
	s.lastTick = time.Now()
	err := s.refresh()
	for err == nil {
		err = s.await(ctx, ticker.C)
		if err == nil {
			err = s.refresh()
		}
	}
	if errors.Is(err, errLeft) {
		s.announcer.finish(ctx)
		return s.exitErr
	}
	saveErr := s.saver.keepRecord(s.shown.Table) // the game may have ended, though not settled
	return cmp.Or(saveErr, err)
}

// await waits for the next thing to happen, and deals with it.
func (s *session) await(ctx context.Context, ticks <-chan time.Time) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-s.device.Changed():
	case <-s.announcer.alarm:
	case number := <-s.announcer.said:
		s.announcer.aloud.Done(number)
	case line, ok := <-s.streams.lines:
		if ok {
			return s.shell.enter(ctx, line)
		}
		s.streams.lines = nil
	case <-ticks:
		now := time.Now()
		s.wakeAfterSleep(now)
		s.secrets.expire(now)
		s.remindOfTime(now)
	}
	return nil
}

func (s *session) wakeAfterSleep(now time.Time) {
	now = now.Round(0) // only the wall clock counts the time that a machine was asleep
	if now.Sub(s.lastTick) > sleptAfter {
		_ = do(s.device, api.Wake{}) // a stopped device says so in its snapshot
	}
	s.lastTick = now
}

// remindOfTime says now and then how long is left, where there is no status line.
func (s *session) remindOfTime(now time.Time) {
	g := s.shown.Table.Game
	if g == nil || !s.streams.attended || s.streams.console.wipes() {
		return
	}
	left, before := g.Clock.Left(now), min(s.leftAtTick, g.Clock.Length)
	justPassed := func(mark time.Duration) bool { return left <= mark && mark < before }
	if g.Clock.Running() && left > 0 && slices.ContainsFunc(remindAt, justPassed) {
		s.streams.console.print(newPanel(s.Catalog, s.shown, s.streams.console).status(now))
	}
	s.leftAtTick = left
}

// refresh takes in the device's latest snapshot.
func (s *session) refresh() error {
	snap := s.device.Snapshot()
	if snap.Trouble != nil || snap.Table == nil {
		return cmp.Or(snap.Trouble, api.ErrNoAnswer)
	}
	s.tell(facts.Telling(snap.Table))
	s.secrets.follow(s.shown.Table, snap.Table)
	s.shown = snap
	s.shell.follow(snap) // first, since it wipes what the last sharer saw
	s.reporter.follow(snap)
	s.announcer.follow(snap.Table)
	s.invitation.follow(snap.Table)

	if g := snap.Table.Game; g != nil {
		if err := s.conclude(g); err != nil {
			return err
		}
	}
	if !s.streams.attended {
		return nil
	}
	return s.showPanel()
}

// tell has every part that speaks of the game use the table's words.
func (s *session) tell(t protocol.Telling) {
	s.Catalog = s.Told(t)
	s.reporter.Catalog = s.Catalog
	s.shell.Catalog = s.Catalog
	s.secrets.Catalog = s.Catalog
}

func (s *session) showPanel() error {
	caption := s.invitation.post(s.shown.Table) // first, since a QR code narrows the panel
	p := newPanel(s.Catalog, s.shown, s.streams.console)
	if g := s.shown.Table.Game; g != nil {
		p.question = s.keypad.question(s.Narrator(g.Names))
	}
	mustAccept := p.page.Lobby != nil && p.page.Lobby.Prompt == screen.Accept
	if mustAccept && !s.streams.canAsk() {
		return failure(s.Say("cli.error.no-input"))
	}
	s.streams.console.pin(append(caption, p.lines()...), p.status(time.Now()))
	return nil
}

// conclude deals with a game that has stopped, if g has.
func (s *session) conclude(g *api.Game) error {
	switch {
	case g.Split != nil:
		return s.concludeSplit(g)
	case g.Result != nil && g.Result.Settled && g.Result.Report != nil:
		return s.concludeAudited(g)
	}
	return nil
}

// concludeSplit leaves it to a person what to do next. Anyone else stops.
func (s *session) concludeSplit(g *api.Game) error {
	s.exitErr = failure(s.Say("cli.error.split"))
	if !s.streams.canAsk() {
		return s.exitErr
	}
	if cheated(g) {
		s.exitErr = &exit{code: exitFailed} // with no line, since the table may yet play on
	}
	return nil
}

// concludeAudited tells a game's end once, and then plays again, waits or leaves.
func (s *session) concludeAudited(g *api.Game) error {
	if g.Result.Report.Verdict == protocol.Failed {
		s.exitErr = &exit{code: exitFailed}
	}
	if !s.reporter.game.ended() {
		saveErr := s.saver.keepRecord(s.shown.Table) // first, since a script may read it on seeing the end
		s.reporter.game.end(g, s.streams.attended)
		if saveErr != nil {
			return saveErr
		}
		s.played++
		if s.played < s.games {
			return do(s.device, api.PlayAgain{})
		}
	}
	personDecides := s.games == 0 && s.streams.canAsk()
	if s.played < s.games || personDecides {
		return nil
	}
	return s.shell.leave()
}

// cheated reports whether a game was split by someone who can be named, so that
// the table can go on to its next lobby.
func cheated(g *api.Game) bool { return g.Split != nil && g.Split.Cheats != 0 }
