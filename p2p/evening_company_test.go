package p2p

import (
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/match"
)

// This file brings a company to a simulated evening.

// drawCompany has one or two of the first phones shared, and some people go home.
func (e *evening) drawCompany() {
	c := e.company
	e.sharers = []int{c.whim.IntN(2), 1, c.whim.IntN(2)}
	c.drawGoings(aSeatIsHandedToANeighbour)
	c.letsGo = true
}

func (e *evening) stayers() (phones []*phone) {
	for _, g := range e.guests {
		if !g.gone {
			phones = append(phones, g.phone)
		}
	}
	return phones
}

// loseAPhone takes a phone from a game, unless its screen says that the table needs it.
func (e *evening) loseAPhone(p *phone) bool {
	g := e.guests[slices.Index(e.phones, p)]
	if g == e.laptop || p.game() == nil || p.game().Presence.Spare < 0 {
		return false
	}
	e.history = append(e.history, e.now.Format(time.TimeOnly)+" takes their phone home, "+g.name)
	g.gone, e.troubledAt = true, e.now
	g.closeTab()
	return true
}

// seatsAgain reports whether the lobby after a guest's game has their phone's people, and not those who departed.
// It fails the test if a calm lobby with room goes on lacking that.
func (e *evening) seatsAgain(g *guest) bool {
	m := g.match()
	if m == nil || m == g.seatedAfter || m.State() != match.Settled || g.reason != "" && g.reason != api.BotsWait {
		g.misseatedAt = time.Time{}
		return true
	}
	if e.company.seatsAgain(g.node.lobbyState(), m, []*phone{g.phone}) {
		g.seatedAfter = m
		return true
	}
	if g.misseatedAt.IsZero() || e.troubles > 0 {
		g.misseatedAt = e.now
	}
	if e.now.Sub(g.misseatedAt) > time.Minute+e.hearsay() {
		e.fail("%s does not have its people in the lobby", g.name)
	}
	return false
}
