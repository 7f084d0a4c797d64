package p2p

import (
	"lupus/game"
	"lupus/protocol"
)

func (d *Device) atTable(command func(*table) error) error {
	return d.do(func(n *node) error {
		if n.table == nil || n.table.sheet == nil {
			return ErrNotNow
		}
		return command(n.table)
	})
}

func (d *Device) inGame(command func(*match) error) error {
	return d.atTable(func(t *table) error {
		if t.match == nil {
			return ErrNotNow
		}
		return command(t.match)
	})
}

// Accept agrees to the lobby's seating and rules, named by [Lobby.Offer]. The
// deal starts when every member has.
func (d *Device) Accept(offer protocol.Hash) error {
	return d.atTable(func(t *table) error { return t.accept(offer) })
}

// Arrange moves a member to another index of [Lobby.Members]. Any member may; it
// shows once the keeper has passed it on.
func (d *Device) Arrange(from, to int) error {
	return d.atTable(func(t *table) error { return t.arrange(from, to) })
}

// Configure replaces the lobby's settings. Only the keeper may.
func (d *Device) Configure(s Settings) error {
	return d.atTable(func(t *table) error { return t.configure(s) })
}

// AddBot fills a seat with a bot, whose secrets this device will hold. Only the keeper may.
func (d *Device) AddBot() error {
	return d.atTable(func(t *table) error { return t.edit((*sheet).addBot) })
}

// Remove takes a member out of the lobby. Only the keeper may. A removed device
// cannot come back to this table.
func (d *Device) Remove(member int) error {
	return d.atTable(func(t *table) error { return t.remove(member) })
}

// PlayAgain goes from a finished game to the next lobby, and accepts its first offer.
func (d *Device) PlayAgain() error { return d.atTable((*table).playAgain) }

// Ready says that the player is ready for the night. step is [Game.Step].
func (d *Device) Ready(step int) error {
	return d.inGame(func(m *match) error { return m.move(step, protocol.Ready) })
}

// Choose picks, nominates or votes for one of the view's choices. step is
// [Game.Step]. A pick can be changed until its beat ends; the others are final.
func (d *Device) Choose(step int, target game.Seat) error {
	return d.inGame(func(m *match) error { return m.choose(step, target) })
}

// Done ends the player's own defence. step is [Game.Step].
func (d *Device) Done(step int) error {
	return d.inGame(func(m *match) error { return m.move(step, protocol.Defend) })
}

func (d *Device) call(k protocol.Kind) error {
	return d.inGame(func(m *match) error { return m.call(k) })
}

// Pause stops every countdown at the table. It is also how to keep waiting for someone.
func (d *Device) Pause() error { return d.call(protocol.Pause) }

// Resume ends anyone's pause, with at least five seconds left.
func (d *Device) Resume() error { return d.call(protocol.Resume) }

// Hurry votes to end the debate.
func (d *Device) Hurry() error { return d.call(protocol.Hurry) }

// Abandon votes to give the game up and turn the cards over. The vote lapses at
// the next dawn or evening.
func (d *Device) Abandon() error { return d.call(protocol.Abandon) }

// GoOn votes to stop waiting for [Presence.Missing].
func (d *Device) GoOn() error { return d.inGame((*match).goOn) }

// AskForSeat offers this watching device as the spare for an unreachable seat.
func (d *Device) AskForSeat(seat game.Seat) error {
	return d.inGame(func(m *match) error { return m.askForSeat(seat) })
}

// Approve votes to give a seat, with its card, to the device that made a [SeatRequest].
func (d *Device) Approve(request protocol.Hash) error {
	return d.inGame(func(m *match) error { return m.approve(request) })
}
