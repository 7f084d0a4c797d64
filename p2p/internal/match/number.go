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

const (
	// drawGap is the least time between two requests that get this device's shares, and
	// so between two numbers that cheats can try with its help. Keys cost nothing, so it
	// holds for all askers together. They take turns, and none waits for another twice.
	drawGap = time.Second

	checkGap = time.Second // between two checks of one device's shares
)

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

// drawNumbers does what is due for the requests that stand. An asker that changes
// its request goes to the back of the queue.
func (m *Match) drawNumbers() {
	d, all := &m.draws, m.applications()
	d.queue = slices.DeleteFunc(d.queue, func(w *draw) bool {
		return !slices.ContainsFunc(all, func(a status.Application) bool { return a.Request == w.request })
	})
	for _, a := range all {
		switch {
		case d.find(a.Request) != nil:
		case a.Request.Key == m.key:
			d.own = &draw{request: a.Request}
		default:
			d.queue = append(d.queue, &draw{request: a.Request})
		}
		if d.number(a.Request) == (protocol.Hash{}) && len(a.Shares) > 0 {
			m.checkShares(d.find(a.Request), a.Request.Key, a.Shares)
		}
	}
	m.drawNext()
	for _, a := range all {
		w := d.find(a.Request)
		if w.answer != nil && len(a.Shares) == 0 && m.now().Sub(w.sentAt) >= m.company.Again(a.Request.Key) {
			w.sentAt = m.now()
			m.effects.Send(a.Request.Key, w.answer)
		}
	}
}

// drawNext makes this device's shares for the request that has waited longest.
// Its own request needs no turn.
func (m *Match) drawNext() {
	d := &m.draws
	if d.own != nil && !d.own.drawn {
		if shares := m.sharesOf(d.own); shares != nil {
			d.own.lot.Add(shares)
		}
	}
	i := slices.IndexFunc(d.queue, func(w *draw) bool { return !w.drawn })
	if i < 0 || m.now().Sub(d.drawnAt) < drawGap {
		return
	}
	d.drawnAt = m.now()
	if shares := m.sharesOf(d.queue[i]); shares != nil {
		d.queue[i].answer = frame.NewIn(m.name, frame.NumberShares, shares)
	}
}

// sharesOf ends a request's wait, and returns a share for each voice that this device has.
func (m *Match) sharesOf(w *draw) (shares []protocol.NumberShare) {
	w.drawn = true
	lot := m.lotOf(w)
	if lot == nil {
		return nil
	}
	for _, p := range m.players {
		if share, ok := p.ShareOf(lot); ok {
			shares = append(shares, share)
		}
	}
	return shares
}

// lotOf returns nil for a request that can have no number.
func (m *Match) lotOf(w *draw) *protocol.RequestLot {
	if w.lot == nil {
		w.lot = m.machine.RequestLot(w.request)
	}
	return w.lot
}

func (m *Match) checkShares(w *draw, from protocol.Key, shares []protocol.NumberShare) {
	if m.draws.checking.Pass(from, m.now(), checkGap) && m.lotOf(w) != nil {
		w.lot.Add(shares)
	}
}

// onNumberShares takes a member's answer to this device's request.
func (m *Match) onNumberShares(from protocol.Key, shares []protocol.NumberShare) {
	if own := m.draws.own; own != nil {
		m.checkShares(own, from, shares)
	}
}
