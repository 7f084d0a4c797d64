package lobby

// Each device counts its table's redeals for itself, and signs no charter that owns up to
// fewer. Only a game that it sat in changes the count, and only a win clears it, so no
// state and no game of other people's can make it forget.

// Redeals returns the device's count, with the last game in it as far as that is decided.
func (c *Consent) Redeals() int {
	g, before := c.known.last, c.memory.Redeals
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
func (c *Consent) requestedRedeals() int {
	if c.known.playing() {
		return 0
	}
	return c.Redeals()
}
