package p2p

import (
	"log/slog"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// A session is a device's time at one table: its place in the lobby, and the game
// that it follows.
type session struct {
	id       api.TableID
	joiner   api.Joiner
	practice bool
	onePhone bool
	contacts []protocol.Key // through which it is joining

	attendance presence.Attendance // as last taken
	lobby      *lobby.Member
	applied    *lobby.State   // the last that the device has acted on
	match      *match.Match   // nil before the first deal; it stays until the next
	start      *lobby.State   // that started the match; nil only if that is
	earlier    []*match.Match // oldest first, kept for stragglers to fetch
	missed     bool           // the last game in which it had a seat has lapsed

	request ordering.Request // of the match, until the orderer is given it

	// contestedNonce is the device's nonce, if it has seen two games start with it. Whoever
	// then misses one deal may be at the other.
	contestedNonce [16]byte

	// undialledSince is since when the keeper has been a browser that others reach, while no
	// browser has dialled this installed device. Otherwise it is zero.
	undialledSince time.Time

	saved []byte // as last written, without the time
}

func joinerAt(id api.TableID, v api.Joiner) lobby.Joiner {
	return lobby.Joiner{Table: id, Name: v.Name, Bot: v.Bot, Watch: v.Watch}
}

// members returns the devices that have a part at the table.
func (s *session) members() []protocol.Key {
	state := s.lobby.State()
	if state == nil {
		return s.contacts
	}
	m := s.match
	if m == nil {
		return state.Participants()
	}
	stillMatters := m.State() == match.Playing || m.State().Ending() || state.Name == m.Name()
	if stillMatters {
		return m.Devices(state.Participants())
	}
	return state.Participants()
}

// showsLobby reports whether the screen should have the lobby, and not the match.
func (s *session) showsLobby() bool {
	return s.lobby.Consent.InLobby() || s.match == nil || s.match.GivenUp() != nil
}

func (s *session) bound() bool { return s.match != nil && s.match.Binding() }

// owing reports whether a game has ended, and the others may still need this device's share for the audit.
func (s *session) owing() bool {
	return s.match != nil && s.match.Seated() && s.match.State() == match.Owing
}

// dueStart returns the lobby state whose game the device should now follow, or nil. A
// game that began while it was bound to another waits until the person has done with that.
func (s *session) dueStart(me protocol.Key, isNew bool) *lobby.State {
	m, state := s.match, s.lobby.State()
	switch {
	case !state.Started() || state.Bans(me) && !s.joiner.Watch:
		return nil
	case m == nil:
		return state
	case m.Name() == state.Name:
		return nil
	case s.lobby.Consent.Awaits(state):
		return state
	case s.mayGoBack() && m.Seated() && !m.WentHome():
		return nil // following another game would erase this one's secrets
	case s.lobby.Consent.MovedOn() && m.State() != match.Owing:
		return state
	case !m.Seated() && s.showsVerdict(state):
		return nil
	case !m.Seated():
		return state
	case m.Split() != nil:
		return nil // the person has yet to read who split it
	case !m.Binding() && (isNew || m.State() == match.Playing):
		return state
	}
	return nil
}

// showsVerdict reports whether a watcher should stay with a game that has ended. Otherwise
// a keeper whose cheating is about to be shown could start a game of bots in its place.
func (s *session) showsVerdict(next *lobby.State) bool {
	r := s.match.Result()
	if r == nil {
		return false
	}
	last := s.start.Devices()
	stayed := slices.DeleteFunc(next.Devices(), func(k protocol.Key) bool { return !slices.Contains(last, k) })
	sameTable := 2*len(stayed) > len(last)
	return r.Report == nil || !sameTable && s.attendance.Now.Sub(s.match.EndedAt()) < readingTime
}

// mayGoBack reports whether the device has given up a game that may yet go on.
func (s *session) mayGoBack() bool {
	return s.match != nil && s.match.State() == match.GivenUp && !s.match.Deserted()
}

// sentAway reports whether the lobby state removes the device. It stays for a game that may yet
// go on. A watcher can have been removed only before it came, as a player.
func (s *session) sentAway(me protocol.Key, isFirst bool) bool {
	heldByGame := s.bound() || s.mayGoBack()
	return s.lobby.State().Bans(me) && !heldByGame && (isFirst || !s.joiner.Watch)
}

// noteContestedNonce remembers if a lobby state starts another game with the nonce that the device has in its own.
func (s *session) noteContestedNonce(me protocol.Key, state *lobby.State) {
	isAnotherGame := s.start != nil && state.Started() && state.Name != s.start.Name
	if isAnotherGame && state.NonceOf(me) == s.start.NonceOf(me) {
		s.contestedNonce = state.NonceOf(me)
	}
}

// lastGame returns the match as the lobby needs it, or nil.
func (s *session) lastGame() *lobby.Game {
	if s.match == nil {
		return nil
	}
	g := s.match.Summary()
	g.Terms = s.start.Terms
	return &g
}

// matches returns the games that the device can serve, oldest first.
func (s *session) matches() []*match.Match {
	return slices.DeleteFunc(append(slices.Clone(s.earlier), s.match), func(m *match.Match) bool { return m == nil })
}

// maxEarlier is how many past deals a device can still serve. Each stays whole in memory.
const maxEarlier = 2

// moveOn makes a match the one that the device follows.
func (s *session) moveOn(m *match.Match, start *lobby.State) {
	served := s.matches()
	s.earlier = served[max(len(served)-maxEarlier, 0):]
	s.match = m
	s.start = start
	s.missed = s.missed && !m.Seated()
}

// offline reports whether the table is for this device alone.
func (s *session) offline() bool { return s.practice || s.onePhone }

// followPeople has the device ask the next lobby for those who play on it now, as that will seat them: its own
// person if they are among them, or else the lowest in their place. One whose people have gone home only watches.
func (s *session) followPeople() {
	m, consent := s.match, s.lobby.Consent
	if m.Behind() || s.lobby.Memory().MovedOn || consent.InLobby() || !m.HasPlayed() {
		return
	}
	people, members := m.People(), s.start.Charter.Members
	own := game.Seat(s.start.PlaceOf(s.attendance.Me))
	if people != 0 && !people.Has(own) {
		own = people.Lowest()
		s.joiner.Name = members[own].Name
	}
	var with []string
	for seat := range people.Without(own).All() {
		with = append(with, members[seat].Name)
	}
	if slices.Contains(with, s.joiner.Name) { // they had stood in for its own person
		s.joiner.Name = members[own].Name
	}
	s.joiner.Watch = m.WentHome() || s.joiner.Watch && people == 0
	consent.Become(joinerAt(s.id, s.joiner))

	for _, name := range consent.Sharers() {
		if !slices.Contains(s.start.Names, name) { // there was no room for them
			with = append(with, name)
		}
	}
	consent.Share(with)
}

// lapse drops a match whose end nobody can tell any more.
func (s *session) lapse() {
	s.missed = s.match.Seated()
	s.match = nil
	s.start = nil
	s.lobby.Consent.StartAfresh()
}

// takeWork returns the effects of the lobby and the matches. It logs the lobby's refusals and
// the matches' transitions, and keeps what the present one asks of its voters.
func (s *session) takeWork(log *slog.Logger) effect.List {
	fromLobby := s.lobby.Ready()
	for _, r := range fromLobby.Refusals {
		log.Info("lobby state refused", "from", short(r.From), "why", r.Why)
	}
	list := fromLobby.Effects
	for _, m := range s.matches() {
		ready := m.Ready()
		list.Add(ready.Effects)
		for _, t := range ready.Transitions {
			log.Info("match", "game", m.Number(), "from", t.From, "to", t.To, "cause", t.Cause)
		}
		if m == s.match {
			s.request = ready.Request
		}
	}
	return list
}

func (s *session) need() presence.Need {
	switch state := s.lobby.State(); {
	case s.match != nil && s.match.Stalled():
		return presence.Stalled
	case state != nil && !state.Started():
		return presence.Gathering
	}
	return presence.Playing
}

// finished reports whether no game is under way.
func (s *session) finished() bool {
	if s.match == nil {
		return !s.lobby.State().Started()
	}
	return s.match.State() != match.Playing
}
