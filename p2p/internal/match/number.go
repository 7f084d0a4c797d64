package match

import (
	"slices"
	"time"

	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A seat request's number is a [protocol.RequestLot]. Each original device sends
// the asker its share. The asker puts k of them in its status, and every device
// that hears it works out the number for itself.

// A draw is another device's request, and what this one has done about its number.
type draw struct {
	request protocol.Application
	lot     *protocol.RequestLot // nil until it is needed
	drawn   bool                 // it has had its turn
	answer  []byte               // the frame with this device's shares, if it has any
	sentAt  time.Time
}

// draws is the numbers of the requests that stand.
type draws struct {
	queue    []*draw // oldest first, and one for each asker
	drawnAt  time.Time
	checking effect.Throttle

	own *draw // this device's request
}

func (d *draws) find(a protocol.Application) *draw {
	if d.own != nil && d.own.request == a {
		return d.own
	}
	if i := slices.IndexFunc(d.queue, func(w *draw) bool { return w.request == a }); i >= 0 {
		return d.queue[i]
	}
	return nil
}

// number returns a request's number, or zero if that is not known here.
func (d *draws) number(a protocol.Application) protocol.Hash {
	if w := d.find(a); w != nil && w.lot != nil {
		return w.lot.Number()
	}
	return protocol.Hash{}
}

// shares returns the proof of a request's number, or nil.
func (d *draws) shares(a protocol.Application) []protocol.NumberShare {
	if w := d.find(a); w != nil && w.lot != nil {
		return w.lot.Shares()
	}
	return nil
}

// advance does what is due for the requests that stand. An asker that changes
// its request goes to the back of the queue.
func (d *draws) advance(s situation, ps players, all []status.Application) (effects effect.List) {
	d.queue = slices.DeleteFunc(d.queue, func(w *draw) bool {
		return !slices.ContainsFunc(all, func(a status.Application) bool { return a.Request == w.request })
	})
	for _, a := range all {
		w := d.findOrAdd(a.Request, s.key)
		if d.number(a.Request) == (protocol.Hash{}) && len(a.Shares) > 0 {
			d.check(s, w, a.Request.Key, a.Shares)
		}
	}
	d.drawNext(s, ps)
	for _, a := range all {
		w, asker := d.find(a.Request), a.Request.Key
		wantsAnswer := w.answer != nil && len(a.Shares) == 0
		if wantsAnswer && s.now().Sub(w.sentAt) >= s.attendance.Again(asker) {
			w.sentAt = s.now()
			effects.Send(asker, w.answer)
		}
	}
	return effects
}

func (d *draws) findOrAdd(a protocol.Application, me protocol.Key) *draw {
	if w := d.find(a); w != nil {
		return w
	}
	w := &draw{request: a}
	if a.Key == me {
		d.own = w
	} else {
		d.queue = append(d.queue, w)
	}
	return w
}

// drawNext makes this device's shares for the request that has waited longest.
// Its own request needs no turn.
func (d *draws) drawNext(s situation, ps players) {
	if d.own != nil && !d.own.drawn {
		shares := d.own.takeTurn(s.machine, ps)
		if shares != nil {
			d.own.lot.Add(shares)
		}
	}
	i := slices.IndexFunc(d.queue, func(w *draw) bool { return !w.drawn })
	if i < 0 || s.now().Sub(d.drawnAt) < drawGap {
		return
	}
	d.drawnAt = s.now()
	shares := d.queue[i].takeTurn(s.machine, ps)
	if shares != nil {
		d.queue[i].answer = frame.NewIn(s.name, frame.NumberShares, shares)
	}
}

// takeTurn ends a request's wait, and returns a share for each vote that this device has.
func (w *draw) takeTurn(machine *protocol.Machine, ps players) (shares []protocol.NumberShare) {
	w.drawn = true
	w.makeLot(machine)
	if w.lot == nil {
		return nil
	}
	for _, p := range ps {
		if share, ok := p.ShareOf(w.lot); ok {
			shares = append(shares, share)
		}
	}
	return shares
}

// makeLot leaves the lot nil for a request that can have no number.
func (w *draw) makeLot(machine *protocol.Machine) {
	if w.lot == nil {
		w.lot = machine.RequestLot(w.request)
	}
}

// check adds the good ones of a device's shares to a request's lot.
func (d *draws) check(s situation, w *draw, from protocol.Key, shares []protocol.NumberShare) {
	due := d.checking.Pass(from, s.now(), checkGap)
	if !due {
		return
	}
	w.makeLot(s.machine)
	if w.lot != nil {
		w.lot.Add(shares)
	}
}

// receive takes a member's answer to this device's request.
func (d *draws) receive(s situation, from protocol.Key, shares []protocol.NumberShare) {
	if d.own != nil {
		d.check(s, d.own, from, shares)
	}
}
