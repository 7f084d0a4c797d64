package p2p

import "time"

// Rehearse calls the lobby to a pretend night, which each front end plays by
// itself: see [Lobby.Rehearsal]. Only the keeper may. The call is no part of the
// sheet, so every acceptance stands.
func (d *Device) Rehearse() error { return d.atTable((*table).rehearse) }

// callLasts is long enough for a status to arrive, and so short that whoever
// comes later is not put out of step with the rest.
const callLasts = 3 * time.Second

// A rehearsalCall is the last that this device made as the keeper.
type rehearsalCall struct {
	number uint16
	until  time.Time
}

func (t *table) rehearse() error {
	switch {
	case !t.inLobby():
		return ErrNotNow
	case t.sheet.Keeper != t.key:
		return ErrNotKeeper
	}
	t.called = rehearsalCall{t.called.number + 1, t.now().Add(callLasts)}
	return nil
}

// rehearsal returns the number of the keeper's call while it lasts, or zero.
func (t *table) rehearsal() uint16 {
	if s := t.at(t.sheet.Keeper); s != nil {
		return s.Rehearsal
	}
	if t.sheet.Keeper == t.key && t.now().Before(t.called.until) {
		return t.called.number
	}
	return 0
}
