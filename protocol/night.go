package protocol

import (
	"fmt"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// A night is what the seats posted between one dusk and the next dawn. Its
// steps follow in the order of this file. Which messages they take, and of what
// size, depends on public facts alone.
type night struct {
	alive    game.Seats               // at dusk
	holders  [game.MaxPlayers]*holder // as at dusk; no seat moves in the night
	present  game.Attendance
	awake    game.Seats                  // have missed nothing so far
	steps    [len(game.Attendance{})]int // the number of each stage's last step
	whispers [2][game.MaxPlayers]whisper // of the first two beats
	thirds   [game.MaxPlayers]whisper    // of the third
	moves    []move
	checked  int // moves[:checked] are known to be allowed
}

// A move is a seat's counted [Choose] in a turn.
type move struct {
	seat          game.Seat
	at            game.Stage
	check, target sealed.Value // see [menu.Check] and [menu.Target]
}

func (m *Machine) tonight() *night { return m.nights[len(m.nights)-1] }

// plan returns what shapes the turns of the night on a board.
func (m *Machine) plan(b *game.Board) menu.Night { return menu.Tonight(b, m.format.deadSet) }

// attend notes who posted in the last step of a stage. Everyone else sits out the rest of the night.
func (m *Machine) attend(at game.Stage, counted game.Seats) {
	n := m.tonight()
	n.awake = counted
	n.steps[at] = m.step.number
	for ; int(at) < len(n.present); at++ {
		n.present[at] = counted
	}
}

func (n *night) firstWhisper(s game.Seat) whisper { return n.whispers[0][s] }

// finalWhisper returns the whisper whose pick counts: a seat's last.
func (n *night) finalWhisper(s game.Seat) whisper {
	if n.whispers[1][s].body != nil {
		return n.whispers[1][s]
	}
	return n.whispers[0][s]
}

// evening gives the living time to read their cards and say that they are ready.
func (m *Machine) evening() {
	m.changeOfLight()
	m.openByDay(&step{kind: Ready, phase: game.Evening, from: m.board.Alive, task: waiting{m.dusk}})
}

func (m *Machine) dusk() {
	m.board.Nightfall()
	m.slate.Nightfall()
	n := &night{alive: m.board.Alive, awake: m.board.Alive &^ m.handovers.untold}
	for s := range m.seats {
		n.holders[s] = m.seats[s].holder()
	}
	m.nights = append(m.nights, n)

	m.turn(game.Dusk, game.AtDusk, func(notes []telling) {
		m.checkForFouls(game.Dusk, func() {
			m.tell(game.Dusk, notes, nil, func([]sealed.Clear) { m.firstBeat() })
		})
	})
}

func (m *Machine) firstBeat() { m.beat(game.FirstBeat, game.AtFirst, m.secondBeat) }

func (m *Machine) secondBeat() { m.beat(game.SecondBeat, game.AtFinal, m.owlTurn) }

// owlTurn gives the Deadly Owl a turn before all others, on a night that needs one.
func (m *Machine) owlTurn() {
	if !m.plan(&m.board).OwlActsFirst() {
		m.aim()
		return
	}
	m.turn(game.DeadOfNight, game.AtFinal, func([]telling) { m.aim() })
}

// aim is the turn of the acts on which other acts depend, on a night that has any.
func (m *Machine) aim() {
	if !m.board.HasAimStage() {
		m.strike()
		return
	}
	m.turn(game.DeadOfNight, game.AtAim, func([]telling) {
		if m.board.IsCupidsNight() {
			// Cupid's check in the next turn reads what was posted in this one. Unless
			// that is cleared first, another seat's foul here would name him too.
			m.checkForFouls(game.DeadOfNight, m.strike)
		} else {
			m.strike()
		}
	})
}

// strike is the turn of all other acts.
func (m *Machine) strike() {
	m.turn(game.DeadOfNight, game.AtStrike, func(notes []telling) {
		if m.board.Rules.HasThirdBeat() {
			m.scent(func() { m.resolve(game.SmallHours, notes) })
		} else {
			m.checkForFouls(game.DeadOfNight, func() { m.resolve(game.DeadOfNight, notes) })
		}
	})
}

// scent tells the Witch whom the wolves attack, and the others nothing.
func (m *Machine) scent(then func()) {
	m.turn(game.DeadOfNight, game.AtScent, func(notes []telling) {
		m.checkForFouls(game.DeadOfNight, func() {
			m.tell(game.DeadOfNight, notes, nil, func([]sealed.Clear) { m.brew(then) })
		})
	})
}

// brew is the third beat, and the turn in which the Witch may use a potion.
func (m *Machine) brew(then func()) {
	m.beat(game.ThirdBeat, game.AtThird, func() {
		m.turn(game.SmallHours, game.AtBrew, func([]telling) { m.checkForFouls(game.SmallHours, then) })
	})
}

// resolve tells the findings, and opens who is dead and the lot among them.
func (m *Machine) resolve(p game.Phase, notes []telling) {
	n := m.tonight()
	plan := m.plan(&m.board)
	dawn := func(dead game.Seats, lot sealed.Clear) {
		m.slate.Dawn()
		m.board.Dawn(dead, n.alive&^n.awake, lot.Draw)
		m.followUpDeaths(p, m.debate)
	}
	if plan.UsesDeadSet {
		m.tell(p, notes, []sealed.Value{m.slate[menu.DeadSet][0], m.dawnLot(plan.Night())}, func(opened []sealed.Clear) {
			dead, _ := opened[0].Among(plan.DeadSets()) // with no foul, it is one of them
			dawn(game.Seats(dead), opened[1])
		})
		return
	}
	m.blindValues(p, m.slate.Harms(&m.board), func(harms []sealed.Value) {
		m.tell(p, notes, append(harms, m.dawnLot(plan.Night())), func(opened []sealed.Clear) {
			dawn(n.alive&^zeros(n.alive, opened[:len(harms)]), opened[len(harms)])
		})
	})
}

func (m *Machine) dawnLot(night int) sealed.Value {
	return sealed.Lot(m.deal.id, fmt.Sprintf("dawn %d", night))
}

// checkForFouls makes sure that each seat's card allowed its moves, before anything
// that depends on them is opened. One combination of all the checks is zero if
// each of them is. Only if it is not are they opened one by one, to name the foul.
func (m *Machine) checkForFouls(p game.Phase, then func()) {
	n := m.tonight()
	moves := n.moves[n.checked:]
	if len(moves) == 0 {
		then()
		return
	}
	checks := make([]sealed.Value, len(moves))
	for i, mv := range moves {
		checks[i] = mv.check
	}
	m.openValues(p, []sealed.Value{sealed.Mix(m.state, checks)}, func(all []sealed.Clear) {
		if all[0].IsZero() {
			n.checked = len(n.moves)
			then()
			return
		}
		m.testValues(p, checks, func(each []sealed.Clear) {
			for i, mv := range moves {
				if !each[i].IsZero() {
					m.blameAt(n.steps[mv.at], mv.seat, Foul)
				}
			}
			m.outcome = Fouled
		})
	})
}
