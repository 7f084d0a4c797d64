package lobby

import (
	"time"

	"lupus/p2p/api"
)

// An invitation to a rehearsal is the last that this device made as the keeper.
// It is no part of the state, so every acceptance stands.
type invitation struct {
	number uint16
	until  time.Time
}

// Rehearse invites the lobby to a pretend night.
func (m *Member) Rehearse(now time.Time) error {
	switch {
	case !m.Consent.InLobby():
		return api.ErrNotNow
	case m.known.state.Keeper != m.known.me:
		return api.ErrNotKeeper
	}
	m.invitation = invitation{m.invitation.number + 1, now.Add(InvitationLasts)}
	return nil
}

// Rehearsal returns the number of the keeper's invitation while it lasts, or zero.
func (m *Member) Rehearsal() uint16 {
	keeper, here := m.known.state.Keeper, m.known.here
	if s := here.StatusOf(keeper); s != nil {
		return s.Rehearsal
	}
	if keeper == m.known.me && here.Now.Before(m.invitation.until) {
		return m.invitation.number
	}
	return 0
}
