package lobby

import "lupus/protocol"

// Each device counts its table's redeals for itself, and signs no charter that owns up to
// fewer. Only a game that it sat in changes the count, and only a win clears it, so no
// state and no game of other people's can make it forget.

// Redeals returns the device's count, with the last game in it as far as that is decided.
func (m *Member) Redeals() int {
	g, before := m.last, m.memory.Redeals
	switch {
	case g == nil || !g.Seated:
		return before
	case g.Won:
		return 0
	}
	return min(max(before, g.Redeals), maxRedeals)
}

// requestedRedeals returns the count to tell the keeper, who will never lower it. A game that
// the device is still catching up on may turn out to have been won.
func (m *Member) requestedRedeals() int {
	if m.last != nil && m.last.Playing {
		return 0
	}
	return m.Redeals()
}

// missedEnding reports whether a device has given up a game that this one saw end. It is
// about to fetch that ending, and will then count as this one does.
func (m *Member) missedEnding(k protocol.Key) bool {
	s := m.attendance.StatusOf(k)
	sawEnding := m.last != nil && !m.last.Playing && !m.last.GivenUp
	return sawEnding && s != nil && s.Game != nil && s.Game.GaveUp && s.Game.Charter == m.last.Charter
}
