package match

import (
	"time"

	"lupus/game"
)

// Binding reports whether the device must see this game out. No sheet can release
// it, but k voters can, who have left a deal in which nobody could know a card.
func (m *Match) Binding() bool {
	return m.Seated() && (m.Playing() && (m.Dealt() || m.replaying() || !m.Deserted()) || m.Ending())
}

// Deserted reports whether k voters say that they are at later games.
func (m *Match) Deserted() bool {
	var gone game.Seats
	for _, p := range m.company.Peers {
		if g := p.Status.Game; g != nil && g.Charter != m.name && p.Status.Lobby.Game > m.config.Number {
			gone |= m.voicesOf(p.Key)
		}
	}
	return gone.Len() >= m.bench.Quorum
}

// lapsesAfter is long enough to have asked several of those who have moved on.
const lapsesAfter = 10 * time.Second

// watchForLapse notes since when the device has been left behind, with nothing coming to it.
func (m *Match) watchForLapse() {
	if !m.Playing() || m.replaying() || !m.Deserted() {
		m.desertedAt = time.Time{}
	} else if m.desertedAt.IsZero() || m.fetcher.usefulAt.After(m.desertedAt) {
		m.desertedAt = m.now()
	}
}

// lapsed reports whether the game is over, though the device will never learn how:
// k voters are at later games, and none still has this one. It then reveals nothing.
func (m *Match) lapsed() bool {
	return !m.desertedAt.IsZero() && m.now().Sub(m.desertedAt) >= lapsesAfter+roundTrip*m.company.Lag
}
