package lobby

import (
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A keeper hands the lobby on by naming an heir in its status, beside the state that it holds. The
// heir then takes over from that state, as if the keeper had gone. Nothing is signed, so nobody can
// pass a hand-over on or save it for later: it counts only on the keeper's own link.

// A handover is the last that this device began as the keeper.
type handover struct {
	heir  protocol.Key
	state status.Rank
	until time.Time
}

// HandOver asks another person's device to keep the lobby. The charter does not change, so
// every acceptance stands, and bots stay on the devices that run them.
func (m *Member) HandOver(place int) error {
	if err := m.checkKeeps(); err != nil {
		return err
	}
	s := m.known.state
	if !s.hasIndex(place) {
		return api.ErrChanged
	}
	heir := s.Places[place].Member
	if heir.Bot || heir.Key == m.known.me || !m.absence.couldKeep(heir.Key) {
		return api.ErrBadTarget
	}
	m.known.handing = handover{heir.Key, s.Rank, m.known.here.Now.Add(HandoverLasts)}
	return nil
}

// Heir returns the device to which this one is handing the lobby, or nil. There must be a state.
func (m *Member) Heir() *protocol.Key {
	if m.known.state.Keeper != m.known.me {
		return nil
	}
	return m.known.heir()
}

// heir returns the device to which the keeper is handing this very state, or nil.
func (k *knowledge) heir() *protocol.Key {
	s := k.state
	switch says := k.here.StatusOf(s.Keeper); {
	case s.Started():
	case says != nil && says.Lobby == s.Rank:
		return says.Heir
	case k.handing.state == s.Rank && k.here.Now.Before(k.handing.until):
		return new(k.handing.heir)
	}
	return nil
}

// noteHandover remembers which lobby the next state was handed on from, for as long as its heir keeps it.
func (k *knowledge) noteHandover(next *State) {
	if k.state == nil || next.Rank.Agrees(k.state.Rank) {
		return
	}
	k.handedFrom = nil
	if heir := k.heir(); heir != nil && *heir == next.Keeper {
		k.handedFrom = new(k.state.Rank)
	}
}
