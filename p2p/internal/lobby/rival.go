package lobby

import (
	"bytes"
	"slices"
	"time"

	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// Any member can sign a state of any rank, so rank alone must not decide which one a
// device takes. It believes the rightful keeper about the lobby, and its own signature
// about a game. For anything else it wants the word of two members.

const (
	// rivalLasts is how long a state waits for a second word. Whoever holds it offers it again sooner.
	rivalLasts = 5 * time.Second

	// contactTime is how long a newcomer waits to hear from all the devices that it is joining through.
	contactTime = 2 * time.Second

	// unopposedFor outlasts a change of keeper, during which no two members may agree.
	unopposedFor = 5 * time.Second
)

// A rival is a state that a device has sent, and that this one has not taken.
type rival struct {
	state   *State
	from    protocol.Key
	heardAt time.Time

	opposedAt time.Time // when its sender's word was last not enough; see [Member.opposed]
}

// HearState takes a raw state from a member or a former member.
func (m *Member) HearState(now time.Time, from protocol.Key, raw []byte) {
	if m.inGame() && m.last.Dealt && (m.last.Seated || !m.parsing.Pass(from, now, time.Second)) {
		return
	}
	s := m.parseNew(raw)
	if s == nil {
		return
	}
	if m.firstHeardAt.IsZero() {
		m.firstHeardAt = now
	}
	i := slices.IndexFunc(m.rivals, func(r *rival) bool { return r.from == from })
	if i < 0 {
		i = len(m.rivals)
		m.rivals = append(m.rivals, &rival{from: from, opposedAt: now})
	}
	m.rivals[i].state, m.rivals[i].heardAt = s, now
	m.ChooseState(now)
}

// parseNew returns a state of this table, unless it is unsound or the one that the device has.
func (m *Member) parseNew(raw []byte) *State {
	if m.state != nil && bytes.Equal(raw, m.state.Raw) {
		return nil
	}
	if i := slices.IndexFunc(m.rivals, func(r *rival) bool { return bytes.Equal(raw, r.state.Raw) }); i >= 0 {
		return m.rivals[i].state
	}
	s, err := Parse(raw)
	if err != nil || s.Table != m.joiner.Table || m.state != nil && s.Opener != m.state.Opener {
		return nil
	}
	return s
}

// inGame reports whether the device follows a game that is still to be decided, and that most have not left.
func (m *Member) inGame() bool { return m.last != nil && m.last.Playing && !m.last.Deserted }

// ChooseState takes the best of the states lately heard, if it now has reason to.
func (m *Member) ChooseState(now time.Time) {
	m.rivals = slices.DeleteFunc(m.rivals, func(r *rival) bool { return now.Sub(r.heardAt) >= rivalLasts })
	var chosen *State
	if m.state == nil {
		chosen = m.firstSheet()
	} else {
		chosen = m.nextSheet()
	}
	if chosen == nil {
		return
	}
	m.adopt(chosen)
	m.refused = nil
	m.rivals = slices.DeleteFunc(m.rivals, func(r *rival) bool { return !chosen.Rank.Below(r.state.Rank) })
	for _, p := range m.attendance.Peers {
		m.offering.Hold(p.Key, now, m.attendance.Again(p.Key)) // the keeper sends its edits itself
	}
}

// firstSheet returns the state that most of a newcomer's contacts have sent, once two agree
// or all have had their say. Between equals, a game that more devices have signed goes first.
func (m *Member) firstSheet() *State {
	if len(m.rivals) == 0 {
		return nil
	}
	best := slices.MaxFunc(m.rivals, func(a, b *rival) int {
		if more := len(m.backers(a)) - len(m.backers(b)); more != 0 {
			return more
		}
		return a.state.signers() - b.state.signers()
	})
	allHaveSpoken := len(m.attendance.Missing) == 0 && len(m.rivals) >= len(m.attendance.Peers)
	if len(m.backers(best)) >= 2 || allHaveSpoken || m.attendance.Now.Sub(m.firstHeardAt) >= contactTime {
		return best.state
	}
	return nil
}

// nextSheet returns the highest rival that the device believes, or nil.
func (m *Member) nextSheet() (best *State) {
	for _, r := range m.rivals {
		if m.opposed(m.backers(r)) {
			r.opposedAt = m.attendance.Now
		}
		if m.believes(r) && (best == nil || best.Rank.Below(r.state.Rank)) {
			best = r.state
		}
	}
	return best
}

func (m *Member) believes(r *rival) bool {
	s := r.state
	higher := m.state.Rank.Below(s.Rank)
	backers := m.backers(r)
	switch {
	case m.Awaits(s):
		// Anyone who has seen the start can sign it anew, with another keeper, number and bans.
		genuine := m.mayKeep(s.Keeper) || r.from != s.Keeper
		return genuine && (higher || !m.inGame() || !m.last.Seated)
	case m.inGame() && m.last.Seated:
		return false
	case m.isTheTablesGame(s):
		return true
	case m.inGame():
		return false
	case !higher:
		return m.outvoted(s, backers)
	case len(backers) >= 2, !s.Started() && slices.Contains(backers, m.state.Opener):
		return true
	case m.state.Bans(s.Keeper) || m.hasSplit(s.Keeper) || m.hasSplit(r.from):
		return false
	case !s.Started() && m.mayKeep(s.Keeper):
		return true
	}
	return len(m.others(backers)) == 0 || m.attendance.Now.Sub(r.opposedAt) >= unopposedFor
}

// isTheTablesGame reports whether a state starts a game that a majority of its players are
// at, and that has more of the known devices than this device's state has. A keeper may have
// hidden it behind any number of later states.
func (m *Member) isTheTablesGame(s *State) bool {
	if !s.Started() || m.last != nil && m.last.Charter == s.Name {
		return false
	}
	players, loyal := 0, 0
	for _, p := range m.attendance.Peers {
		g := p.Status.Game
		switch {
		case !p.Member && !p.Former:
		case g != nil && g.Charter == s.Name && g.Voter && g.Reveals == nil && p.Status.Lobby == s.Rank && s.PlaceOf(p.Key) >= 0:
			players++
		case p.Status.Lobby.Agrees(m.state.Rank):
			loyal++
		}
	}
	return players >= 2 && 2*players > s.signers() && players > loyal
}

// mayKeep reports whether a device has the right to the next edit of the state.
func (m *Member) mayKeep(k protocol.Key) bool {
	d := m.state.Copy()
	if m.state.Started() && m.last != nil && m.last.Charter == m.state.Name {
		if m.last.GivenUp {
			return true // the first to give up opens the lobby
		}
		d.followMoves(m.last.Holders)
	}
	return k == m.state.Keeper || k == m.heir(&d)
}

// hasSplit reports whether a device is known to have split the last game.
func (m *Member) hasSplit(k protocol.Key) bool {
	return m.last != nil && slices.Contains(m.last.Cheats, k)
}

// backers returns the members that have sent a rival, or say that they hold it. Nobody else
// counts, since keys cost nothing and only a member's is seen in the lobby.
func (m *Member) backers(r *rival) (keys []protocol.Key) {
	sentByMember := m.state == nil || slices.Contains(m.state.Participants(), r.from)
	if sentByMember {
		keys = append(keys, r.from)
	}
	for _, p := range m.attendance.Peers {
		if p.Key != r.from && p.Member && p.Status.Lobby.Agrees(r.state.Rank) {
			keys = append(keys, p.Key)
		}
	}
	return slices.DeleteFunc(keys, m.hasSplit)
}

// others returns the members but this device and some more, unless they have left.
func (m *Member) others(but []protocol.Key) []protocol.Key {
	return slices.DeleteFunc(m.state.Participants(), func(k protocol.Key) bool {
		return k == m.key || slices.Contains(but, k) || m.attendance.Left(k)
	})
}

// opposed reports whether another member still goes by this device's keeper, or did when it
// was last heard a moment ago, or has only just been seated.
func (m *Member) opposed(backers []protocol.Key) bool {
	return slices.ContainsFunc(m.others(backers), func(k protocol.Key) bool {
		s := m.attendance.StatusOf(k)
		if s == nil {
			return !m.attendance.Gone(k, CutOffSilence)
		}
		stillInGame := m.last != nil && m.last.GivenUp && s.Lobby.Game < m.state.Game
		return s.Lobby.Game == 0 || s.Lobby.Keeper == m.state.Rank.Keeper && !stillInGame
	})
}

// outvoted reports whether the device is the only one with its lobby, while others have a
// lower one. They will not take its word, so it takes theirs.
func (m *Member) outvoted(lower *State, backers []protocol.Key) bool {
	shares := func(p presence.Peer) bool { return p.Member && p.Status.Lobby.Agrees(m.state.Rank) }
	alone := m.state.Keeper == m.key && !slices.ContainsFunc(m.attendance.Peers, shares)
	backed := len(backers) >= 2 || slices.Contains(backers, m.state.Opener)
	return alone && backed && !m.state.Started() && !lower.Started() && lower.Keeper != m.key
}

// answerRivals sends the lobby to those whose higher one it has not taken, in case they are outvoted.
func (m *Member) answerRivals() {
	for _, r := range m.rivals {
		higher := m.state.Rank.Below(r.state.Rank)
		if higher && !m.state.Started() && m.offering.Pass(r.from, m.attendance.Now, m.attendance.Again(r.from)) {
			m.effects.Send(r.from, frame.New(frame.LobbyState, m.state.Raw))
		}
	}
}
