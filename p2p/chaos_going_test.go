package p2p

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// This file is those of a company who go home, or lose their phone.

// A plan is what someone means to do in one game. It is tried at each glance, until it is done or the game is over.
type plan struct {
	charter protocol.Hash
	phone   *phone
	try     func(m *match.Match) (done bool)
}

func (c *company) intend(p *phone, charter protocol.Hash, try func(*match.Match) bool) {
	c.plans = append(c.plans, plan{charter, p, try})
}

// glance has everyone get on with their plans, and vote to let the long absent go.
func (c *company) glance() {
	c.maybeGo()
	plans := c.plans
	c.plans = nil
	for _, plan := range plans {
		m := plan.phone.inPlay()
		if m == nil || m.Name() == plan.charter && !plan.try(m) {
			c.plans = append(c.plans, plan)
		}
	}
	for _, p := range c.honest() {
		if m := p.inPlay(); m != nil && c.letsGo {
			c.letGo(p, m)
		}
	}
}

func (c *company) letGo(p *phone, m *match.Match) {
	for seat := range m.Machine().Departures().LongAway.All() {
		about, voter := seatIn{m.Name(), seat}, p.node.key
		if c.oneIn(2) {
			p.attempt(api.LetGo{Seat: seat}, func() { c.wantGone[vote{about, voter}] = true })
		}
	}
}

// somePlayer returns a living person and their phone, which is nil if no phone suits.
func (c *company) somePlayer(suits func(*phone) bool) (*phone, seatIn) {
	phones := c.honest()
	c.whim.Shuffle(len(phones), func(i, j int) { phones[i], phones[j] = phones[j], phones[i] })
	for _, p := range phones {
		if m := p.inPlay(); m != nil && suits(p) {
			if living := (m.People() & m.Machine().View().Board.Alive).List(); len(living) > 0 {
				return p, seatIn{m.Name(), living[c.whim.IntN(len(living))]}
			}
		}
	}
	return nil, seatIn{}
}

func (p *phone) isShared() bool { return p.match().Machine().PeopleOn(p.node.key).Len() > 1 }

// holds reports whether a person has proved that the phone is in their hands. If not, they try their code.
func (c *company) holds(p *phone, who seatIn) bool {
	s := p.match().Game().Sharing
	if s == nil || s.Holder == who.seat && !s.Until.IsZero() {
		return true
	}
	if s.Unlockable.Has(who.seat) {
		c.unlock(p, who)
	}
	return false
}

// depart has a person leave the village.
func (c *company) depart(p *phone, who seatIn) {
	c.intend(p, who.charter, func(m *match.Match) bool {
		switch {
		case m.Machine().Departures().Departed.Has(who.seat):
			c.tally[c.walkOut(p, m)]++
			return true
		case m.Machine().Holder(who.seat) != p.node.key:
			return true
		case !m.Game().Departing.Has(who.seat) && c.holds(p, who):
			c.departing[who] = true
			_ = p.send(api.Depart{Seat: who.seat})
		}
		return false
	})
}

// walkOut has one who has left the village take their phone along, if they want to and may. It returns what they did.
func (c *company) walkOut(p *phone, m *match.Match) string {
	switch {
	case m.People() != 0:
		return sharerDeparted
	case !c.oneIn(3) && c.lose(p):
		return departedWithPhone
	}
	return departedWithoutPhone
}

// handOver has a person offer their seat, and another phone ask for it.
func (c *company) handOver(p *phone, who seatIn, heir *phone) {
	c.intend(p, who.charter, func(m *match.Match) bool {
		if m.Game().Offered.Has(who.seat) || !m.People().Has(who.seat) {
			return true
		}
		if c.holds(p, who) {
			c.offering[who] = true
			_ = p.send(api.OfferSeat{Seat: who.seat, On: true})
		}
		return false
	})
	c.takeOver(heir, who, handedOver)
}

// takeOver has a phone ask for a seat once that is free, and the others approve the request that shows its number.
func (c *company) takeOver(p *phone, who seatIn, why string) {
	c.intend(p, who.charter, func(m *match.Match) bool {
		if m.Machine().Holder(who.seat) == p.node.key {
			c.tally[why]++
			if p.isShared() {
				c.tally[movedToANeighbour]++
			}
			return true
		}
		g := m.Game()
		if i := slices.IndexFunc(g.Requests, func(r api.SeatRequest) bool { return r.Mine }); i >= 0 {
			c.approve(g.Requests[i].ID)
		} else if g.Askable.Has(who.seat) {
			c.askFor(p, who, g)
		}
		return false
	})
}

func (c *company) approve(request protocol.Hash) {
	for _, p := range c.honest() {
		if p.inPlay() != nil && c.oneIn(2) {
			_ = p.send(api.Approve{Request: request}) // it may not show there yet
		}
	}
}

// askFor has a phone's only person cover it with a code, before the newcomer gives theirs.
func (c *company) askFor(p *phone, who seatIn, g *api.Game) {
	if g.Sharing == nil && g.View.Seat != game.NoSeat {
		c.chooseCode(p, seatIn{who.charter, g.View.Seat})
		return
	}
	_ = p.send(api.AskForSeat{Seat: who.seat, Code: c.codeOf(p, who)})
}

// neighbourOf returns another phone that a person plays on, or nil.
func (c *company) neighbourOf(p *phone) *phone {
	neighbour, _ := c.somePlayer(func(q *phone) bool { return q != p && !q.node.session.joiner.Bot })
	return neighbour
}

// A going is a way for someone to stop playing on their phone. It reports whether there was anyone to do so.
type going func(c *company) bool

// drawGoings gives the table three, so that a few seeds in a row have them all. Someone who
// vanishes does so first, since it takes a day and a night to let them go.
func (c *company) drawGoings(handOver going) {
	c.goings = [][]going{
		{someoneVanishes, aSharerDeparts, aSeatIsHandedToANeighbour},
		{anOwnerDeparts, aBatteryGoesFlat, aSharerDeparts},
		{someoneVanishes, theHostDeparts, handOver},
		{aSeatIsHandedToANeighbour, anOwnerDeparts, anOwnerDeparts},
		{someoneVanishes, anOwnerDeparts, aSharerDeparts},
	}[c.room.seed%5]
	c.letsGo = c.oneIn(2)
	c.tally["tables with sharers and leavers"]++
}

// maybeGo has the next going happen, once a game gives it someone.
func (c *company) maybeGo() {
	if len(c.goings) == 0 || !c.oneIn(5) || !slices.ContainsFunc(c.honest(), func(p *phone) bool { return p.inPlay() != nil }) {
		return
	}
	next := c.goings[0]
	c.goings = c.goings[1:]
	happened := next(c)
	if !happened {
		c.goings = append(c.goings, next)
	}
}

func aSharerDeparts(c *company) bool { return c.someoneDeparts((*phone).isShared) }

func anOwnerDeparts(c *company) bool {
	return c.someoneDeparts(func(p *phone) bool { return !p.isShared() })
}

// theHostDeparts is for the keeper, or a laptop that has a seat and relays.
func theHostDeparts(c *company) bool {
	return c.someoneDeparts(func(p *phone) bool { return p == c.room.phones[0] || p.node.lobbyState().Keeper == p.node.key })
}

func (c *company) someoneDeparts(suits func(*phone) bool) bool {
	p, who := c.somePlayer(suits)
	if p != nil {
		c.depart(p, who)
	}
	return p != nil
}

func aSeatIsHandedToANeighbour(c *company) bool {
	p, who := c.somePlayer(func(*phone) bool { return true })
	neighbour := c.neighbourOf(p)
	if p == nil || neighbour == nil {
		return false
	}
	c.handOver(p, who, neighbour)
	return true
}

func aBatteryGoesFlat(c *company) bool {
	p, who := c.somePlayer(func(*phone) bool { return true })
	neighbour := c.neighbourOf(p)
	if p == nil || neighbour == nil || !c.lose(p) {
		return false
	}
	c.takeOver(neighbour, who, flatBattery)
	return true
}

func someoneVanishes(c *company) bool {
	p, _ := c.somePlayer(func(*phone) bool { return true })
	c.letsGo = true
	return p != nil && c.lose(p)
}
