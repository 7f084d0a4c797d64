package p2p

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

func (d *Device) inLobby(command func(*lobby.Member) error) error {
	return d.do(func(n *node) error { return n.inLobby(command) })
}

func (d *Device) inGame(command func(*match.Match) error) error {
	return d.do(func(n *node) error { return n.inGame(command) })
}

// Accept agrees to the lobby's seating and rules, named by [Lobby.Offer]. The
// deal starts when every member has.
func (d *Device) Accept(offer protocol.Hash) error {
	return d.inLobby(func(m *lobby.Member) error { return m.Accept(offer) })
}

// Arrange moves a member to another index of [Lobby.Members]. Any member may; it
// shows once the keeper has passed it on.
func (d *Device) Arrange(from, to int) error {
	return d.inLobby(func(m *lobby.Member) error { return m.Arrange(from, to) })
}

// Configure replaces the lobby's settings. Only the keeper may.
func (d *Device) Configure(s api.Settings) error {
	return d.inLobby(func(m *lobby.Member) error { return m.Configure(s) })
}

// AddBot fills a seat with a bot, whose secrets this device will hold. Only the keeper may.
func (d *Device) AddBot() error {
	return d.inLobby((*lobby.Member).AddBot)
}

// Remove takes a member out of the lobby. Any member may free the place of one who is
// [Member.Absent], who gets it back on returning. Only the keeper may remove a bot, or
// a device that is here, which then cannot come back until [Device.Readmit].
func (d *Device) Remove(member int) error {
	return d.inLobby(func(m *lobby.Member) error { return m.Remove(member) })
}

// Readmit lets the devices that were removed join again. Only the keeper may.
func (d *Device) Readmit() error { return d.inLobby((*lobby.Member).Readmit) }

// Rehearse invites the lobby to a pretend night, which each front end plays by
// itself: see [Lobby.Rehearsal]. Only the keeper may. Every acceptance stands.
func (d *Device) Rehearse() error {
	return d.do(func(n *node) error {
		return n.inLobby(func(m *lobby.Member) error { return m.Rehearse(n.now()) })
	})
}

// PlayAgain goes from a finished game to the next lobby, and accepts it if its
// people, bots and rules are those of that game, and the table has not split.
func (d *Device) PlayAgain() error { return d.inLobby((*lobby.Member).PlayAgain) }

// ToLobby goes from a finished game to the next lobby, and accepts nothing.
func (d *Device) ToLobby() error { return d.inLobby((*lobby.Member).ToLobby) }

// Rename changes the player's name in the lobby. It shows once the keeper has passed it on.
func (d *Device) Rename(typed string) error {
	return d.do(func(n *node) error { return n.rename(typed) })
}

// Skip has the bots finish a practice game at once, if the player is dead.
func (d *Device) Skip() error { return d.inGame((*match.Match).Skip) }

// Ready says that the player is ready for the night. step is [Game.Step].
func (d *Device) Ready(step int) error {
	return d.inGame(func(m *match.Match) error { return m.Move(step, protocol.Ready) })
}

// Choose picks, nominates, votes for or shoots one of the view's choices, or
// [game.NoSeat] if it may pass. step is [Game.Step].
// A pick can be changed until its beat ends; the others are final. At night a
// ghost may guess at any living player: see [Game.Guesses].
func (d *Device) Choose(step int, target game.Seat) error {
	return d.inGame(func(m *match.Match) error { return m.Choose(step, target) })
}

// Mark notes a nomination, vote or shot that is not confirmed yet. It is made when the
// countdown ends, unless [Device.Choose] or another mark comes first.
func (d *Device) Mark(step int, target game.Seat) error {
	return d.inGame(func(m *match.Match) error { return m.Mark(step, target) })
}

// Done ends the player's own defence. step is [Game.Step].
func (d *Device) Done(step int) error {
	return d.inGame(func(m *match.Match) error { return m.Move(step, protocol.Defend) })
}

func (d *Device) call(k protocol.Kind) error {
	return d.inGame(func(m *match.Match) error { return m.Call(k) })
}

// Pause stops every countdown at the table. It is also how to keep waiting for someone.
func (d *Device) Pause() error { return d.call(protocol.Pause) }

// Resume ends anyone's pause, with at least five seconds left.
func (d *Device) Resume() error { return d.call(protocol.Resume) }

// Hurry votes to end the debate.
func (d *Device) Hurry() error { return d.call(protocol.Hurry) }

// Prolong votes to add a minute to the debate.
func (d *Device) Prolong() error { return d.call(protocol.Prolong) }

// Abandon votes to give the game up and turn the cards over. The vote lapses at
// the next dawn or evening.
func (d *Device) Abandon() error { return d.call(protocol.Abandon) }

// GoOn votes to stop waiting for [Presence.Missing].
func (d *Device) GoOn() error { return d.inGame((*match.Match).GoOn) }

// GiveUp leaves a game that cannot go on for the next lobby, once [Presence.CanGiveUp].
// It binds no other device, reveals nothing and counts as a redeal.
func (d *Device) GiveUp() error { return d.inGame((*match.Match).GiveUp) }

// AskForSeat offers this watching device as the spare for an unreachable seat.
func (d *Device) AskForSeat(seat game.Seat) error {
	return d.inGame(func(m *match.Match) error { return m.AskForSeat(seat) })
}

// Approve votes to give a seat, with its card, to the device that made a [SeatRequest].
func (d *Device) Approve(request protocol.Hash) error {
	return d.inGame(func(m *match.Match) error { return m.Approve(request) })
}
