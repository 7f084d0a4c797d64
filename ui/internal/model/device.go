package model

import (
	"time"

	"lupus/p2p/api"
)

// connect opens the device, once any earlier opening of it has been closed.
func (m *Model) connect() {
	previous, loop := m.loop, newDeviceLoop()
	m.loop = loop
	m.browsing = false
	m.state.Snapshot = nil
	m.state.Sheets = nil

	m.unanswered = 0
	opened := m.countUntilAnswered(m.opened)
	m.offerSound()

	deliver := func(s api.Snapshot, then func()) {
		m.front.Later(func() {
			if loop.ctx.Err() != nil {
				return
			}
			m.observe(s)
			then()
			m.front.Redraw()
		})
	}
	go func() {
		if previous != nil {
			previous.close()
		}
		loop.run(m.open, opened, deliver)
	}()
}

// opened follows the first snapshot.
func (m *Model) opened(err error) {
	m.state.HasLog = err == nil
	if read := m.afterOpen; read != nil {
		m.afterOpen = nil
		read()
	}
}

// request gives the loop some work. By the time then runs, the model has seen its effect.
func (m *Model) request(work func(api.Device) error, then func(error)) {
	answered := m.countUntilAnswered(then)
	select {
	case m.loop.requests <- request{work, answered}:
	default:
		answered(api.ErrNotNow)
	}
}

// countUntilAnswered has the device count as busy until the function that it returns is called.
func (m *Model) countUntilAnswered(then func(error)) func(error) {
	if m.unanswered == 0 {
		m.state.BusySince = time.Now()
	}
	m.unanswered++
	return func(err error) {
		m.unanswered--
		if m.unanswered == 0 {
			m.state.BusySince = time.Time{}
		}
		then(err)
	}
}

// ask gives the device a command, and passes its answer to then.
func (m *Model) ask(c api.Command, then func(error)) {
	ctx := m.loop.ctx
	m.request(func(d api.Device) error { return d.Do(ctx, c) }, then)
}

// send gives the device a command, and tells the person if it fails.
func (m *Model) send(c api.Command) { m.ask(c, m.complain) }

// ignore is for the answer to a command whose failure the next snapshot shows well enough.
func ignore(error) {}
