package ui

import (
	"context"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/protocol"
)

// A Device is what the app needs of a [*p2p.Device]. Any method may block.
type Device interface {
	Snapshot() p2p.Snapshot
	Changed() <-chan struct{}
	Wake()
	SetSound(p2p.Sound) error
	Close() error

	Browse(on bool) error
	Host(p2p.Opening) error
	Join(context.Context, p2p.TableID, p2p.Visitor) error
	JoinCode(ctx context.Context, code string, v p2p.Visitor) error
	Leave() error
	PlayAgain() error

	Accept(offer protocol.Hash) error
	Configure(p2p.Settings) error
	Arrange(from, to int) error
	AddBot() error
	Remove(member int) error
	Rehearse() error

	Ready(step int) error
	Choose(step int, target game.Seat) error
	Done(step int) error

	Pause() error
	Resume() error
	Hurry() error
	Abandon() error
	GoOn() error
	AskForSeat(game.Seat) error
	Approve(id protocol.Hash) error

	PastRecord(id string) ([]byte, error)
	DeletePast(ids ...string) error
}

// A command is something asked of the device.
type command func(Device) error

// A call is a command on its way, and what the main goroutine does afterwards.
type call struct {
	command command
	then    func(error)
}

// A line is the one goroutine that touches the device. So the window never
// waits for it, and commands and snapshots each keep their order.
type line struct {
	ctx    context.Context // ends when the line is hung up
	hangUp context.CancelFunc
	calls  chan call
	closed chan struct{} // once the device is

	// These belong to the main goroutine.
	pending int       // calls not yet answered, the opening among them
	since   time.Time // when there last were none
}

// backlog is far more commands than anyone can tap while the device works on one.
const backlog = 64

// connect opens the device, once any earlier opening of it has been closed.
func (a *app) connect() {
	old := a.line
	l := &line{calls: make(chan call, backlog), closed: make(chan struct{}), pending: 1, since: time.Now()}
	l.ctx, l.hangUp = context.WithCancel(context.Background())
	a.line, a.snapshot, a.browsing = l, nil, false
	a.offerSound()
	go func() {
		defer close(l.closed)
		if old != nil {
			old.close()
		}
		a.serve(l)
	}()
}

func (a *app) serve(l *line) {
	report := func(s p2p.Snapshot, then func()) {
		a.dispatch(func() {
			if l.ctx.Err() == nil {
				a.observe(s)
				then()
				a.redraw()
			}
		})
	}
	answer := func(s p2p.Snapshot, then func()) {
		report(s, func() {
			l.pending--
			then()
		})
	}
	d, err := a.open()
	if err != nil {
		stopped := p2p.Snapshot{Trouble: err}
		answer(stopped, a.readAwaited)
		for {
			select {
			case <-l.ctx.Done():
				return
			case c := <-l.calls:
				answer(stopped, func() { c.then(err) })
			}
		}
	}
	defer d.Close()
	answer(d.Snapshot(), a.readAwaited)
	for {
		select {
		case <-l.ctx.Done():
			return
		case <-d.Changed():
			report(d.Snapshot(), func() {})
		case c := <-l.calls:
			err := c.command(d)
			answer(d.Snapshot(), func() { c.then(err) })
		}
	}
}

func (l *line) close() {
	l.hangUp()
	<-l.closed
}

// call gives the device a command. By the time then runs, the app has seen its effect.
func (a *app) call(c command, then func(error)) {
	select {
	case a.line.calls <- call{c, then}:
		if a.line.pending++; a.line.pending == 1 {
			a.line.since = time.Now()
		}
	default:
		then(p2p.ErrNotNow)
	}
}

// send gives the device a command, and tells the player if it fails.
func (a *app) send(c command) { a.call(c, a.complain) }

// sends returns a tap that sends a command.
func (a *app) sends(c command) func() { return a.changes(func() { a.send(c) }) }
