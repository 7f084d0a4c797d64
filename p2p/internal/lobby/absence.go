package lobby

import (
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// How long a device may be absent.
const (
	KeeperSilence = 10 * time.Second // before the next member keeps the lobby
	CutOffSilence = 30 * time.Second // in its place, for a group that is cut off from most of the others
	BotSilence    = time.Minute      // before a bot's device loses its place
	PersonSilence = 10 * time.Minute // before a person does, unless a member frees it first

	busyAfter = 5 * time.Second // for a member that is here to reach the ending too
)

// noteBusy remembers since when each member has been here, and still in a game that
// this device has done with.
func (m *Member) noteBusy() {
	before := m.busySince
	m.busySince = map[protocol.Key]time.Time{}
	if m.last != nil && m.last.Playing {
		return
	}
	for _, p := range m.attendance.Peers {
		if p.Status.PlaceRequest != nil || m.state.PlaceOf(p.Key) < 0 {
			continue
		}
		since, known := before[p.Key]
		if !known {
			since = m.attendance.Now.Add(busyAfter + p.Late)
		}
		m.busySince[p.Key] = since
	}
}

// absentFor reports whether a member has left, or for so long has been out of reach or in the last game.
func (m *Member) absentFor(k protocol.Key, d time.Duration) bool {
	since, busy := m.busySince[k]
	return m.attendance.Gone(k, d) || busy && m.attendance.Now.Sub(since) >= d
}

// Absent reports whether a member holds a place that it cannot take up now.
func (m *Member) Absent(k protocol.Key) bool {
	return m.attendance.Left(k) || m.absentFor(k, 0) && !m.attendance.Expected(k)
}

// forfeits reports whether a place has been empty for too long. A keeper who hears
// nobody frees none, since it may be the one that is away.
func (m *Member) forfeits(p Place) bool {
	allowed := PersonSilence
	if p.Member.Bot {
		allowed = BotSilence
	}
	c := m.attendance
	return c.Left(p.Member.Key) || m.absentFor(p.Member.Key, allowed) && !c.Alone && !c.Settling
}

// heir returns who keeps a state: its keeper, or if that has gone the next member who is
// here. A device that is cut off from most of the others is slow to think so, since its
// state would replace theirs when they meet again.
func (m *Member) heir(d *Draft) protocol.Key {
	c := m.attendance
	resigned := d.PlaceOf(d.Keeper) < 0 || c.Left(d.Keeper) || m.hasSplit(d.Keeper)
	if !resigned && (!m.absentFor(d.Keeper, KeeperSilence) || m.othersReach(d.Keeper)) {
		return d.Keeper
	}
	var here []protocol.Key
	silent := 0
	for _, k := range d.Devices() {
		if m.requestOf(k) != nil && !m.hasSplit(k) {
			here = append(here, k)
		} else if k != d.Keeper && !c.Left(k) && !c.Present(k) {
			silent++
		}
	}
	most := len(here) > silent
	inBrowser := m.memory.Via != protocol.Key{}
	switch {
	case len(here) == 0 && m.key == d.Opener && m.abandoned(d):
		return m.key
	case len(here) == 0:
		return d.Keeper
	case most && resigned:
		return here[0]
	case c.Settling, c.Alone && (inBrowser || !most):
		return d.Keeper
	case most, resigned, d.Opener != d.Keeper && c.Present(d.Opener), m.absentFor(d.Keeper, CutOffSilence):
		return here[0] // those who reach the opener are at the table itself, however few
	}
	return d.Keeper
}

// othersReach reports whether two members are in touch with a keeper whom this device cannot reach.
func (m *Member) othersReach(keeper protocol.Key) bool {
	others := 0
	for _, p := range m.attendance.Peers {
		if p.Member && p.Status.ReachesKeeper && p.Status.Lobby.Agrees(m.state.Rank) {
			others++
		}
	}
	return others >= 2 && !m.attendance.Present(keeper)
}

// abandoned reports whether all have left the table, or have gone and someone wants a seat.
func (m *Member) abandoned(d *Draft) bool {
	mayReturn := func(k protocol.Key) bool { return !m.attendance.Left(k) }
	justGone := func(k protocol.Key) bool { return !m.absentFor(k, KeeperSilence) }
	wantsSeat := func(p presence.Peer) bool { return p.Status.PlaceRequest != nil }
	return !slices.ContainsFunc(d.Devices(), mayReturn) ||
		!slices.ContainsFunc(d.Devices(), justGone) && slices.ContainsFunc(m.attendance.Peers, wantsSeat)
}

// free takes away an absent device's place, or asks the keeper to. A person who hears
// nobody knows better than their device that the others have gone, and becomes the keeper.
func (m *Member) free(k protocol.Key) error {
	switch {
	case m.attendance.StatusOf(m.state.Keeper) != nil:
		m.effects.Send(m.state.Keeper, frame.New(frame.FreePlace, k))
		return nil
	case m.attendance.Alone && m.state.Keeper != m.key:
		d := m.state.Copy()
		d.Keeper, d.Epoch = m.key, d.Epoch+1
		d.release(k)
		return m.publish(d)
	}
	return m.vacate(k)
}

// HearFreePlace takes a member's request to free a place. It counts only if the keeper
// misses that device too, and bans nobody.
func (m *Member) HearFreePlace(k protocol.Key) { _ = m.vacate(k) }

func (m *Member) vacate(k protocol.Key) error {
	return m.edit(func(d *Draft) error {
		if d.PlaceOf(k) < 0 || !m.Absent(k) {
			return api.ErrChanged
		}
		d.release(k)
		return nil
	})
}

// release frees a device's place, and gives its bots to the keeper. Between games they
// have no secrets to lose.
func (d *Draft) release(k protocol.Key) {
	for i := range d.Places {
		if p := &d.Places[i]; p.Filler && p.Member.Key == k && d.PlaceOf(d.Keeper) >= 0 {
			p.Member.Key = d.Keeper
		}
	}
	d.unseat(k)
}
