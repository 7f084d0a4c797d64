package lobby

import (
	"time"

	"lupus/p2p/api"
)

// InvitationLasts is long enough for a status to arrive, and so short that
// whoever comes later is not put out of step with the rest.
const InvitationLasts = 3 * time.Second

// An invitation to a rehearsal is the last that this device made as the keeper.
// It is no part of the state, so every acceptance stands.
type invitation struct {
	number uint16
	until  time.Time
}

// Rehearse invites the lobby to a pretend night.
func (m *Member) Rehearse(now time.Time) error {
	switch {
	case !m.IsOpen():
		return api.ErrNotNow
	case m.state.Keeper != m.key:
		return api.ErrNotKeeper
	}
	m.invitation = invitation{m.invitation.number + 1, now.Add(InvitationLasts)}
	return nil
}

// Rehearsal returns the number of the keeper's invitation while it lasts, or zero.
func (m *Member) Rehearsal() uint16 {
	if s := m.attendance.StatusOf(m.state.Keeper); s != nil {
		return s.Rehearsal
	}
	if m.state.Keeper == m.key && m.attendance.Now.Before(m.invitation.until) {
		return m.invitation.number
	}
	return 0
}
