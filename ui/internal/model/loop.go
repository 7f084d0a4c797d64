package model

import (
	"context"

	"lupus/p2p/api"
)

// A deviceLoop is the one goroutine that touches the device. So the front end never
// waits for it, and commands and snapshots each keep their order.
type deviceLoop struct {
	ctx      context.Context // ends when the loop is closed
	cancel   context.CancelFunc
	requests chan request
	closed   chan struct{} // once the device is
}

// A request is work for the loop, and what the front end's goroutine does afterwards.
type request struct {
	work func(api.Device) error
	then func(error)
}

// mostRequests is far more than anyone can tap while the device works on one.
const mostRequests = 64

func newDeviceLoop() *deviceLoop {
	ctx, cancel := context.WithCancel(context.Background())
	return &deviceLoop{ctx: ctx, cancel: cancel, requests: make(chan request, mostRequests), closed: make(chan struct{})}
}

// run opens the device, and serves it until the loop is closed. It passes each
// snapshot to deliver, with what is to be done once the model has seen that.
func (l *deviceLoop) run(open func() (api.Device, error), opened func(error), deliver func(api.Snapshot, func())) {
	defer close(l.closed)
	d, err := open()
	if err != nil {
		deliver(api.Snapshot{Trouble: err}, func() { opened(err) })
		l.refuse(err, deliver)
		return
	}
	defer d.Close()
	deliver(d.Snapshot(), func() { opened(nil) })
	for {
		select {
		case <-l.ctx.Done():
			return
		case <-d.Changed():
			deliver(d.Snapshot(), func() {})
		case r := <-l.requests:
			err := r.work(d)
			deliver(d.Snapshot(), func() { r.then(err) })
		}
	}
}

// refuse answers every request with the reason why the device did not open.
func (l *deviceLoop) refuse(err error, deliver func(api.Snapshot, func())) {
	for {
		select {
		case <-l.ctx.Done():
			return
		case r := <-l.requests:
			deliver(api.Snapshot{Trouble: err}, func() { r.then(err) })
		}
	}
}

func (l *deviceLoop) close() {
	l.cancel()
	<-l.closed
}
