package protocol

import (
	"slices"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// The steps after a dawn or a lynch follow in the order of this file. Without house
// rules there are only those of endOr.

// followUpDeaths opens the aftermath of the latest deaths, and then ends the game or goes on.
func (m *Machine) followUpDeaths(p game.Phase, goOn func()) {
	m.openLovers(p, m.board.Fallen(), func(lovers game.Seats) {
		m.board.Grieve(lovers)
		m.unmask(p, func() {
			if hunter := m.board.Shooter(); hunter != game.NoSeat {
				m.lastShot(hunter, goOn)
			} else {
				m.endOr(p, goOn)
			}
		})
	})
}

// openLovers opens whom each of the seats loves. It goes on with both lovers if
// either is among the seats, and otherwise with none.
func (m *Machine) openLovers(p game.Phase, seats game.Seats, then func(lovers game.Seats)) {
	if !game.AnyCan[game.Link](m.charter.Deck) {
		seats = 0
	}
	m.openValues(p, among(&m.slate[menu.Beloved], seats), func(opened []sealed.Clear) {
		var lovers game.Seats
		for i, s := range seats.List() {
			if other := m.seatIn(opened[i]); other != game.NoSeat {
				lovers = game.SeatsOf(s, other)
			}
		}
		then(lovers)
	})
}

// unmask opens the cards of the fallen or, unless the rules show them, only
// whether each has a shot.
func (m *Machine) unmask(p game.Phase, then func()) {
	fallen := m.board.Fallen()
	cards := among(&m.slate[menu.Card], fallen)
	show := func(role func(game.Seat) game.Card) {
		m.board.Unmask(role)
		then()
	}
	if m.charter.Reveal {
		m.openValues(p, cards, func(opened []sealed.Clear) {
			show(func(s game.Seat) game.Card { return cardOf(opened[fallen.Below(s).Len()]) })
		})
		return
	}
	var differences []sealed.Value
	hunter, inDeck := game.WhoCan[game.Shoot](m.charter.Deck)
	if inDeck && m.board.ShownAs(hunter) == 0 {
		for _, card := range cards {
			differences = append(differences, card.Shift(-int64(hunter)))
		}
	}
	m.testValues(p, differences, func(opened []sealed.Clear) {
		show(func(s game.Seat) game.Card {
			if zeros(fallen, opened).Has(s) {
				return hunter
			}
			return game.Villager // stands for any card that has no shot
		})
	})
}

// lastShot is a step for the shooter alone, so nobody else's shot has a slot.
func (m *Machine) lastShot(hunter game.Seat, goOn func()) {
	m.openByDay(&step{kind: Shoot, phase: game.LastShot, from: game.SeatsOf(hunter), task: newNaming(func(target game.Seat) {
		m.board.Shoot(target)
		m.followUpDeaths(game.LastShot, goOn)
	})})
}

// endOr ends the game if the wolves' number decides it, and otherwise goes on,
// having learned nothing more about that number.
func (m *Machine) endOr(p game.Phase, goOn func()) {
	m.testValues(p, m.slate.Endings(&m.board), func(endings []sealed.Clear) {
		if slices.ContainsFunc(endings, sealed.Clear.IsZero) {
			m.end(p)
		} else {
			m.tellGhosts(p, goOn)
		}
	})
}

// end opens the lovers, and then the cards.
func (m *Machine) end(p game.Phase) {
	m.openLovers(p, m.all, func(lovers game.Seats) { m.turnCards(p, lovers) })
}

// turnCards opens every card, as dealt and as it is now, and names the winners.
func (m *Machine) turnCards(p game.Phase, lovers game.Seats) {
	n := len(m.seats)
	m.openValues(p, append(m.dealtCards(), m.slate[menu.Card][:n]...), func(opened []sealed.Clear) {
		cards := make([]game.Card, len(opened))
		for i, c := range opened {
			cards[i] = cardOf(c)
		}
		m.board.End(cards[:n], cards[n:], lovers)
		m.outcome = Won
	})
}
