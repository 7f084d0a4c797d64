package lobby

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A sharer is a person beside a device's own. A device asks for its sharers by name, and the keeper seats
// each under exactly that name, or not at all. So it is the device that numbers one which is taken.

// Sharers returns the seats of the people on a device, if there are several.
func (d *Draft) Sharers(k protocol.Key) (seats game.Seats) {
	for i, p := range d.Places {
		if p.Member.Key == k && !p.Member.Bot {
			seats = seats.With(game.Seat(i))
		}
	}
	if seats.Len() < 2 {
		return 0
	}
	return seats
}

// sharerNamed returns the index of a device's sharer, or -1.
func (d *Draft) sharerNamed(k protocol.Key, name string) int {
	return slices.IndexFunc(d.Places, func(p Place) bool { return p.isSharer() && p.Member.Key == k && p.Member.Name == name })
}

// strangers returns the seats of the sharers on a device beyond one for each name that it asks for.
func (d *Draft) strangers(k protocol.Key, names []string) (seats game.Seats) {
	for i, p := range d.Places {
		askedFor := slices.Contains(names, p.Member.Name) && d.sharerNamed(k, p.Member.Name) == i
		if p.isSharer() && p.Member.Key == k && !askedFor {
			seats = seats.With(game.Seat(i))
		}
	}
	return seats
}

// seatSharers makes a device's sharers those that it asks for, as far as there is room.
func (d *Draft) seatSharers(k protocol.Key, names []string) {
	if len(names) >= game.MaxPlayers {
		return
	}
	for _, seat := range slices.Backward(d.strangers(k, names).List()) {
		d.Places = slices.Delete(d.Places, int(seat), int(seat)+1)
	}
	for _, name := range names {
		if d.FreeSeats() == 0 || d.sharerNamed(k, name) >= 0 {
			continue
		}
		if clean, err := game.CleanName(name); err == nil && clean == name && d.freeName(name, -1) == name {
			d.Places = slices.Insert(d.Places, d.lastPersonOn(k)+1, Place{Member: protocol.Member{Key: k, Name: name}, Beside: true})
		}
	}
}

func (d *Draft) lastPersonOn(k protocol.Key) int {
	last := d.PlaceOf(k)
	for seat := range d.Sharers(k).All() {
		last = int(seat)
	}
	return last
}

// promote gives a device's own place up for a sharer's, if it asks to go by that name from now on.
func (d *Draft) promote(k protocol.Key, r *status.PlaceRequest) {
	own, heir := d.PlaceOf(k), d.sharerNamed(k, r.Name)
	if heir < 0 || !r.Renames || slices.Contains(r.With, r.Name) {
		return
	}
	d.Places[heir].Beside = false
	d.Places = slices.Delete(d.Places, own, own+1)
}

// Sharers returns the names of those who are to play beside the device's own person.
func (c *Consent) Sharers() []string { return c.memory.With }

// Share replaces them.
func (c *Consent) Share(names []string) { c.memory.With = names }

// Unseated returns those of them for whom the state has no place.
func (c *Consent) Unseated() []string {
	return slices.DeleteFunc(slices.Clone(c.memory.With), func(name string) bool { return c.known.state.sharerNamed(c.known.me, name) >= 0 })
}

// AddSharer asks for a place for one more person, whose name must be clean.
func (c *Consent) AddSharer(name string) error {
	switch {
	case !c.seatedInLobby() || c.joiner.Bot:
		return api.ErrNotNow
	case c.known.state.FreeSeats() <= len(c.Unseated()):
		return api.ErrTableFull
	}
	c.memory.With = append(slices.Clip(c.memory.With), c.freeName(name, c.Unseated()))
	c.rematch = false
	c.withdraw()
	return nil
}

// freeName numbers a name that the table, or one of those who wait for a place, has already.
func (c *Consent) freeName(name string, waiting []string) string {
	d := c.known.state.Copy()
	for _, other := range waiting {
		d.Places = append(d.Places, Place{Member: protocol.Member{Name: other}})
	}
	return d.freeName(name, -1)
}

// numberSharers renames those whose name another place has taken first.
func (c *Consent) numberSharers() {
	for _, name := range c.Unseated() {
		if c.known.state.freeName(name, -1) != name {
			others := slices.DeleteFunc(c.Unseated(), func(other string) bool { return other == name })
			renamed := slices.Clone(c.memory.With)
			renamed[slices.Index(renamed, name)] = c.freeName(name, others)
			c.memory.With = renamed
		}
	}
}

// hasItsPeople reports whether the state puts nobody on this device whom it has not asked for, and does not call
// its person a bot. A device covers itself only if the charter counts two people on it.
func (c *Consent) hasItsPeople() bool {
	s, me := c.known.state, c.known.me
	calledABot := s.Places[s.PlaceOf(me)].Member.Bot && !c.joiner.Bot
	return !calledABot && s.strangers(me, c.memory.With) == 0
}

// dropSharer takes one of the people on this device off it. If that is its own, the first of the others takes over.
func (c *Consent) dropSharer(p Place) error {
	name := p.Member.Name
	if !p.Beside {
		s := c.known.state
		name = s.Places[s.Sharers(c.known.me).Without(game.Seat(s.PlaceOf(c.known.me))).Lowest()].Member.Name
		if err := c.Rename(name); err != nil {
			return err
		}
	}
	c.forgetSharer(name)
	return nil
}

func (c *Consent) forgetSharer(name string) {
	c.memory.With = slices.DeleteFunc(slices.Clone(c.memory.With), func(other string) bool { return other == name })
	c.rematch = false
	c.withdraw()
}

// unseatedAt returns the sharer with no place whom an index past the places stands for.
func (c *Consent) unseatedAt(index int) (name string, found bool) {
	if !c.InLobby() {
		return "", false
	}
	waiting, i := c.Unseated(), index-len(c.known.state.Places)
	if i < 0 || i >= len(waiting) {
		return "", false
	}
	return waiting[i], true
}

// Name returns the name under which the device's own person asks to sit.
func (c *Consent) Name() string { return c.joiner.Name }
