package p2p

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// This file is a node's work while it is at a table.

// host opens a table with this device as its keeper.
func (n *node) host(o api.Opening) error {
	member, err := lobby.Host(n.signer, joinerAt(api.TableID{}, o.Joiner), o.Settings, o.With, o.Bots)
	if err != nil {
		return err
	}
	n.sit(&session{id: member.State().Table, joiner: o.Joiner, practice: o.Practice, onePhone: o.OnePhone, lobby: member}, nil, nil)
	return nil
}

// join starts to sit down at the table at which some devices are.
func (n *node) join(id api.TableID, v api.Joiner, contacts []lan.Peer) {
	if err := n.chooseKey(id); err != nil {
		n.halt(err)
		return
	}
	memory := lobby.Memory{With: v.With}
	if n.lastCount.Table == id {
		memory.Redeals = n.lastCount.Redeals
	}
	s := &session{id: id, joiner: v, lobby: lobby.Join(n.signer, joinerAt(id, v), nil, memory)}
	var addresses []presence.Address
	for _, c := range contacts {
		s.contacts = append(s.contacts, protocol.Key(c.ID))
		addresses = append(addresses, presence.Address{Key: protocol.Key(c.ID), Addrs: c.Addrs})
	}
	n.sit(s, addresses, nil)
}

func (n *node) sit(s *session, addresses []presence.Address, formerMembers []protocol.Key) {
	n.session = s
	n.trouble = nil
	n.log.Info("at a table", "watching", s.joiner.Watch, "contacts", len(s.contacts))
	n.roster.Sit(n.now(), s.id, addresses, formerMembers)
	n.takeAttendance(n.now())
}

// leave forgets the table. The game's secrets stay on disk until the next deal,
// so that someone who left by mistake can join again. So does the count of redeals,
// or a keeper could clear it by sending everyone away.
func (n *node) leave(why error) {
	n.trouble = why
	s := n.session
	if s == nil {
		return
	}
	count := redealCount{Table: s.id, Redeals: s.lobby.Consent.Redeals()}
	if count.Redeals > 0 || n.lastCount.Table == s.id {
		n.lastCount = count
		n.effects.Save(countCell.Put(count))
	}
	n.effects.Add(s.takeWork(n.log))
	n.effects.Save(sessionCell.Delete())
	n.session = nil
	n.log.Info("left the table", "cause", why)
}

// hearStatus takes a status. A device that is no member is served as an observer, or told why not.
func (n *node) hearStatus(from protocol.Key, s status.Status) {
	n.roster.Hear(n.now(), from, s)
	state := n.lobbyState()
	upToDate := state != nil && s.Lobby == state.Rank
	if upToDate && n.roster.IsFormerMember(from) && n.roster.IsObserver(from) {
		n.roster.ForgetFormerMember(from)
	}
	if state == nil || !n.shared() || s.Table != n.session.id {
		return
	}
	saysItPlays := s.Game != nil && (s.Game.Voter || s.Game.Holds != 0)
	switch {
	case n.roster.IsMember(from):
		if m := n.session.match; m != nil {
			m.Hear(s.Game)
		}
	case n.roster.IsObserver(from):
		// It has been admitted.
	case saysItPlays:
		// The keeper may be hiding its game, so it is served whatever the lobby state says.
		n.roster.Admit(from, game.MaxPlayers)
	case state.Bans(from) && !n.roster.IsFormerMember(from):
		n.session.lobby.OfferState(from, s.Lobby)
	case s.PlaceRequest != nil && !state.Started():
		n.roster.Admit(from, state.FreeSeats())
	default:
		n.roster.Admit(from, 0)
	}
}

func (n *node) hearKeepalive(from protocol.Key, keepalive status.Keepalive) {
	s, known := n.roster.HearKeepalive(n.now(), from, keepalive)
	if known {
		n.noteIfRoutine(from, s)
		n.hearStatus(from, s)
	}
}

// receiveAtTable gives a frame to the part that it is for, if its sender may send it.
func (n *node) receiveAtTable(from protocol.Key, t frame.Type, data []byte) {
	s, now, member := n.session, n.now(), n.roster.IsMember(from)
	switch {
	case t == frame.Fetch && (member || n.roster.IsObserver(from)):
		for _, m := range s.matches() {
			m.Serve(now, from, member, data)
		}
	case t == frame.LobbyState && (member || n.roster.IsFormerMember(from)):
		n.takeAttendance(now) // who holds which lobby state may have changed in this batch
		handle(data, func(raw []byte) { s.lobby.HearState(now, from, raw) })
		n.applyLobbyState(now)
	case t == frame.Addresses && (member || n.cameThrough(from)):
		handle(data, func(all []presence.Address) { n.roster.HearAddresses(from, all) })
	case t == frame.Split && n.roster.IsObserver(from) && s.match != nil:
		// The proof speaks for itself. A cheat may have shown it only to the table screen, to stop that alone.
		s.match.Receive(now, from, t, data)
	case t == frame.Guesses && n.roster.IsObserver(from) && s.match != nil:
		// They are signed, and a watcher may be the last to have those of a ghost who has gone home.
		s.match.Receive(now, from, t, data)
	case !member:
		// The rest are for members to send.
	case t == frame.Crowded && n.lobbyState() == nil:
		n.hearCrowded(from)
	case t == frame.FreePlace:
		handle(data, s.lobby.HearFreePlace)
	case t == frame.Arrange:
		handle(data, s.lobby.HearArrangement)
	case s.match != nil:
		s.match.Receive(now, from, t, data)
	}
}

// hearCrowded gives up on a contact that has no room, and on the table if it was the last.
func (n *node) hearCrowded(from protocol.Key) {
	s := n.session
	s.contacts = slices.DeleteFunc(slices.Clone(s.contacts), func(k protocol.Key) bool { return k == from })
	if len(s.contacts) == 0 {
		n.leave(api.ErrCrowded)
	}
}

// cameThrough reports whether a device let this one in, and is still welcome. It may be
// only a watcher, and yet the one source of the members' addresses.
func (n *node) cameThrough(k protocol.Key) bool {
	if state := n.lobbyState(); state != nil && state.Bans(k) {
		return false
	}
	servedThePage := n.roster.IsBrowser() && k == n.origin && k != protocol.Key{}
	return servedThePage || slices.Contains(n.session.contacts, k)
}

// takeAttendance works out who is at the table, and tells the lobby.
func (n *node) takeAttendance(now time.Time) {
	s := n.session
	s.attendance = n.roster.TakeAttendance(now, s.members())
	s.lobby.Consent.ServedBy(n.server())
	s.lobby.Observe(s.attendance, s.lastGame())
}

// advanceAtTable gives the lobby and the match their turns. Each goes by who is at the table, and each
// can change that, so attendance is taken again after whatever may have.
func (n *node) advanceAtTable(now time.Time) (next time.Duration) {
	s, next := n.session, match.Tick
	n.takeAttendance(now)
	s.lobby.ChooseState(now)
	n.applyLobbyState(now)
	if n.lobbyState() == nil || n.halted {
		return next
	}
	if s.match != nil {
		was := s.match.State()
		next = s.match.Advance(s.attendance)
		switch is := s.match.State(); {
		case is == match.Lapsed:
			n.log.Info("the game has ended unseen", "game", s.match.Number())
			s.lapse()
			n.takeAttendance(now)
		case was == match.GivenUp && is != match.GivenUp:
			s.lobby.Return(s.start)
		}
	}
	if s.match != nil {
		s.followPeople()
		n.takeAttendance(now)
		for _, k := range s.match.Outsiders() {
			s.lobby.Remind(k, s.start)
		}
	}
	s.lobby.Advance()
	s.noteUndialled(now, n.roster.IsBrowser())
	n.applyLobbyState(now)
	return next
}

// applyLobbyState leaves the table if the lobby state removes this device, and follows the
// game that is due, if any.
func (n *node) applyLobbyState(now time.Time) {
	s, state := n.session, n.lobbyState()
	if state == nil {
		return
	}
	isNew, isFirst := state != s.applied, s.applied == nil
	s.applied = state
	if isFirst {
		n.roster.LearnMembers(now)
	}
	s.noteContestedNonce(n.key, state)
	start := s.dueStart(n.key, isNew)
	switch {
	case isNew && s.sentAway(n.key, isFirst):
		n.leave(api.ErrRemoved)
	case start != nil:
		n.halt(n.follow(now, start, isFirst || s.attendance.Settling))
		n.takeAttendance(now)
	case isNew:
		n.takeAttendance(now)
	}
}

// follow begins the game that a lobby state starts, or goes back to it. The device is late
// if it has only just come to the table.
func (n *node) follow(now time.Time, state *lobby.State, late bool) error {
	s := n.session
	n.runEffects(now) // so that what is loaded is the latest
	if n.halted {
		return nil
	}
	saved, start, err := n.loadGame()
	if err != nil {
		return err
	}
	var m *match.Match
	firstTime := s.lobby.Consent.Start(state)
	if saved != nil && start.Name == state.Name {
		m, err = match.Resume(now, n.matchConfig(s, state, true), saved)
	} else {
		m, err = match.Begin(now, n.matchConfig(s, state, late), state.Raw, firstTime)
	}
	if err != nil {
		return err
	}
	s.moveOn(m, state)
	return nil
}

func (n *node) matchConfig(s *session, start *lobby.State, late bool) match.Config {
	return match.Config{
		Number: start.Game, Charter: start.Charter, Signatures: start.Signatures(), Names: start.Names, Fillers: start.Fillers(),
		Signer: n.signer, Name: s.joiner.Name, Bot: s.joiner.Bot, Strategy: s.joiner.Strategy, Practice: s.practice,
		Opener: start.Opener == n.key, Late: late,
	}
}

// status gathers where the device stands from its parts. Presence adds its own.
func (n *node) status() status.Status {
	if !n.shared() {
		return status.Status{}
	}
	s := n.session
	mine := status.Status{Table: s.id, PlaceRequest: s.lobby.Consent.Request(), Site: n.site.digest()}
	if state := n.lobbyState(); state != nil {
		mine.Lobby = state.Rank
		mine.ReachesKeeper = s.attendance.Present(state.Keeper)
		mine.RulesRequest = s.lobby.RulesRequest()
		mine.Heir = s.lobby.Heir()
		if state.Keeper == n.key {
			mine.Rehearsal = s.lobby.Rehearsal()
		}
	}
	if s.match != nil {
		mine.Game = s.match.Standing()
	}
	return mine
}

// sendStatus has the roster pass on the device's status.
func (n *node) sendStatus(now time.Time) {
	if mine := n.status(); mine.Game != nil {
		n.roster.SendStatus(now, mine, n.session.match)
	} else {
		n.roster.SendStatus(now, mine, nil)
	}
}
