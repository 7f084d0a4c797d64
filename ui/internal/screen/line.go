package screen

import (
	"context"
	"time"

	"lupus/p2p/api"
)

// A line is the one goroutine that touches the device. So the front end never
// waits for it, and commands and snapshots each keep their order.
type line struct {
	ctx    context.Context // ends when the line is hung up
	hangUp context.CancelFunc
	calls  chan call
	closed chan struct{} // once the device is
}

// A call is a command on its way, and what the front end's goroutine does afterwards.
type call struct {
	command func(api.Device) error
	then    func(error)
}

// mostCalls is far more commands than anyone can tap while the device works on one.
const mostCalls = 64

// connect opens the device, once any earlier opening of it has been closed.
func (m *Model) connect() {
	old, l := m.line, &line{calls: make(chan call, mostCalls), closed: make(chan struct{})}
	l.ctx, l.hangUp = context.WithCancel(context.Background())
	m.line, m.snapshot, m.sheets, m.browsing, m.backlog = l, nil, nil, false, backlog{}
	m.backlog.add()
	m.offerSound()
	go func() {
		defer close(l.closed)
		if old != nil {
			old.close()
		}
		m.serve(l)
	}()
}

func (m *Model) serve(l *line) {
	report := func(s api.Snapshot, then func()) {
		m.front.Later(func() {
			if l.ctx.Err() == nil {
				m.observe(s)
				then()
				m.front.Redraw()
			}
		})
	}
	answer := func(s api.Snapshot, then func()) {
		report(s, func() {
			m.backlog.calls--
			then()
		})
	}
	d, err := m.open()
	if err != nil {
		stopped := api.Snapshot{Trouble: err}
		answer(stopped, func() { m.opened(nil) })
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
	answer(d.Snapshot(), func() { m.opened(d) })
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

// opened follows the first snapshot. The device is nil if it failed to open.
func (m *Model) opened(d api.Device) {
	m.keepsLog = d != nil
	if read := m.awaited; read != nil {
		m.awaited = nil
		read()
	}
}

func (l *line) close() {
	l.hangUp()
	<-l.closed
}

// call gives the device a command. By the time then runs, the model has seen its effect.
func (m *Model) call(c func(api.Device) error, then func(error)) {
	select {
	case m.line.calls <- call{c, then}:
		m.backlog.add()
	default:
		then(api.ErrNotNow)
	}
}

// send gives the device a command, and tells the person if it fails.
func (m *Model) send(c api.Command) { m.ask(c, m.complain) }

// ask gives the device a command, and passes its answer to then.
func (m *Model) ask(c api.Command, then func(error)) {
	ctx := m.line.ctx
	m.call(func(d api.Device) error { return d.Do(ctx, c) }, then)
}

// A backlog counts the calls that the device has yet to answer, its opening among them.
type backlog struct {
	calls int
	since time.Time // when there last were none
}

func (b *backlog) add() {
	b.calls++
	if b.calls == 1 {
		b.since = time.Now()
	}
}

// briefWait is how long the device may be busy before the screen says so.
const briefWait = 400 * time.Millisecond

func (f *frame) busy() *Dial {
	if f.backlog.calls == 0 || f.before(f.backlog.since.Add(briefWait)) {
		return nil
	}
	gauge := f.working()
	gauge.Caption = f.Say("app.moment")
	return &gauge
}
