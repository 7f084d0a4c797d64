package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// A game that has lost its majority can neither go on nor be abandoned, since both
// take k devices. So each person may give it up on their own device. That signs
// nothing and reveals nothing, and the game stays on disk until the next deal.

// GiveUpAfter is how long fewer than k voters must have been in reach.
const GiveUpAfter = time.Minute

// A givenUp is what a device keeps of giving up.
type givenUp struct {
	Unreachable game.Seats
}

// A shortfall times how long a device has been short of a majority.
type shortfall struct {
	lasted time.Duration // while the device was awake; zero if there is a majority
	at     time.Time     // when that was worked out
}

// clock returns the countdown to giving up.
func (s shortfall) clock() api.Clock {
	if s.lasted >= GiveUpAfter {
		return api.Clock{Length: GiveUpAfter}
	}
	return api.Clock{Length: GiveUpAfter, Deadline: s.at.Add(GiveUpAfter - s.lasted)}
}

// short reports whether the game stands still for want of devices. A leader may reach voters
// that this device cannot, but a modified one may also go on beating with no majority behind it.
func (m *Match) short() bool {
	nothingIsLogged := m.clock.left <= -overdueBy || m.docket.longestWait(m.now()) >= overdueBy
	return m.roll.voting.Len() < m.bench.Quorum && (m.Stalled() || m.Playing() && nothingIsLogged)
}

// watchMajority times a shortfall, and takes a device that has given up back to a
// game which turns out to have a majority without it, or to have ended.
func (m *Match) watchMajority() {
	s := &m.shortfall
	elapsed := m.now().Sub(s.at)
	s.at = m.now()
	switch {
	case m.givenUp != nil && (m.roll.voting.Len() >= m.bench.Quorum || m.machine.Outcome() != protocol.Undecided):
		m.givenUp = nil
		if m.machine.Outcome() != protocol.Undecided {
			m.life.on(outcomeFetched)
		}
		m.life.on(majorityFound)
		m.followLog()
		m.effects.Save(givenUpCell.Delete())
	case !m.short():
		s.lasted = 0
	case elapsed < presence.Silence+m.company.Lag: // a device that slept does not know who was there meanwhile
		s.lasted += elapsed
	}
	if m.leftBehind() {
		m.giveUp(leftBehind)
	}
}

// leftBehind reports whether a device with no seat should follow those who have
// given up, or make way for newcomers once every player has gone. It has nothing to
// lose, and may be a table screen that nobody taps.
func (m *Match) leftBehind() bool {
	if m.Seated() || !m.short() || m.company.Settling || m.Deserted() || min(m.shortfall.lasted, m.now().Sub(m.fetcher.usefulAt)) < lapsesAfter {
		return false
	}
	movedOn := 0
	for _, p := range m.company.Peers {
		if p.Member && p.Status.Lobby.Game > m.config.Number {
			movedOn++
		}
	}
	wantsSeat := func(p presence.Peer) bool { return p.Status.PlaceRequest != nil }
	onlyNewcomers := m.canGiveUp() && m.roll.voting == 0 && slices.ContainsFunc(m.company.Peers, wantsSeat)
	// One device's word will do only once this one has seen for itself that giving up is allowed.
	return onlyNewcomers || movedOn >= 2 || movedOn == 1 && m.shortfall.lasted >= GiveUpAfter
}

// mayOpenLobby reports whether giving up would lead anywhere: a watcher can only follow.
func (m *Match) mayOpenLobby() bool { return m.Seated() || m.config.Opener || m.voicesOf(m.key) != 0 }

func (m *Match) canGiveUp() bool {
	return m.mayOpenLobby() && m.short() && m.shortfall.lasted >= GiveUpAfter
}

// GiveUp stops waiting for a majority.
func (m *Match) GiveUp() error {
	if !m.canGiveUp() {
		return api.ErrNotNow
	}
	m.giveUp(personGaveUp)
	return nil
}

func (m *Match) giveUp(cause Cause) {
	m.life.on(cause)
	m.givenUp = &givenUp{Unreachable: m.seats() &^ m.roll.reachable &^ m.roll.gaveUp}
	m.shortfall.lasted = 0
	m.reign = reign{leader: game.NoSeat}
	m.effects.Save(givenUpCell.Put(*m.givenUp))
}

// GivenUp returns what to show of a game that the device has given up, or nil.
func (m *Match) GivenUp() *api.GivenUp {
	if m.givenUp == nil {
		return nil
	}
	return &api.GivenUp{Number: m.Number(), Names: m.config.Names, Unreachable: m.givenUp.Unreachable}
}
