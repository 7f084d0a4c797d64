package protocol

import (
	"fmt"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// A night is what the seats posted between one dusk and the next dawn. Its
// steps are those of a [game.Plan]. Which messages they take, and of what
// size, depends on public facts alone.
type night struct {
	alive    game.Seats               // at dusk
	holders  [game.MaxPlayers]*holder // as at dusk; no seat moves in the night
	present  game.Attendance
	awake    game.Seats                         // have missed nothing so far
	steps    [len(game.Attendance{})]int        // the number of each stage's last step
	whispers [2][game.MaxPlayers]whisper        // of the first two beats
	thirds   [game.MaxPlayers]whisper           // of the third
	ahead    [len(game.Attendance{})]*turnMenus // by stage: see [Machine.writeMenusAhead]
	moves    []move
	atDawn   []telling // notes that wait for it
	checked  int       // moves[:checked] are known to be allowed

	goneAtDawn, goneAtLynch game.Seats // had left the village by then
}

// A move is a seat's counted [Choose] in a turn.
type move struct {
	seat          game.Seat
	at            game.Stage
	check, target sealed.Value // see [menu.Check] and [menu.Target]
}

func (m *Machine) tonight() *night { return m.nights[len(m.nights)-1] }

// plan returns the plan of the night that has fallen on a board.
func (m *Machine) plan(b *game.Board) game.Plan { return b.Plan(m.format.deadSet) }

// attend notes who posted in the last step of a stage. Everyone else sits out the rest of the night.
func (m *Machine) attend(at game.Stage, counted game.Seats) {
	n := m.tonight()
	n.awake = counted
	n.steps[at] = m.step.number
	n.present.Set(at, counted)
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
	m.departures.awayAllAlong = m.away
	n := &night{alive: m.board.Alive, awake: m.board.Alive &^ m.handovers.untold}
	for s := range m.seats {
		n.holders[s] = m.seats[s].holder()
	}
	m.nights = append(m.nights, n)

	n.present = game.FullAttendance(n.awake)
	m.playNight(m.plan(&m.board).Steps)
}

// playNight opens the first of some steps, and so on to the debate.
func (m *Machine) playNight(steps []game.Step) {
	s := steps[0]
	next := func() { m.playNight(steps[1:]) }
	if len(steps) == 1 {
		next = func() { m.followUpLeavers(s.Phase, &m.tonight().goneAtDawn, m.debate) }
	}
	switch s.Kind {
	case game.Turn:
		m.turn(s.Phase, s.Stage, func(notes []telling) { m.afterTurn(s, notes, next) })
	case game.Beat:
		m.beat(s.Phase, s.Stage, next)
		m.writeMenusAhead(steps[1:])
	case game.Dawn:
		m.dawn(s.Phase, next)
	case game.Reminder:
		m.remind(s, next)
	}
}

func (m *Machine) afterTurn(s game.Step, notes []telling, then func()) {
	if !s.Told {
		m.tonight().atDawn = append(m.tonight().atDawn, notes...)
		notes = nil
	}
	tell := func() { m.tell(s.Phase, notes, nil, func([]sealed.Clear) { then() }) }
	if s.Checked {
		m.checkForFouls(s.Phase, tell)
	} else {
		tell()
	}
}

// dawn tells the findings, and opens who is dead and the lot among them.
func (m *Machine) dawn(p game.Phase, then func()) {
	n := m.tonight()
	plan := menu.Tonight(m.plan(&m.board))
	name := func(dead game.Seats, lot sealed.Clear) {
		m.board.Dawn(dead, n.alive&^n.awake, lot.Draw)
		m.slate.Dawn(&m.board)
		m.outdateGhosts()
		then()
	}
	if plan.KillsOnce {
		m.tell(p, n.atDawn, []sealed.Value{m.slate[menu.DeadSet][0], m.dawnLot(plan.Night())}, func(opened []sealed.Clear) {
			dead, _ := opened[0].Among(plan.DeadSets()) // with no foul, it is one of them
			name(game.Seats(dead), opened[1])
		})
		return
	}
	m.blindValues(p, m.slate.Harms(&m.board), func(harms []sealed.Value) {
		m.tell(p, n.atDawn, append(harms, m.dawnLot(plan.Night())), func(opened []sealed.Clear) {
			name(n.alive&^zeros(n.alive, opened[:len(harms)]), opened[len(harms)])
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
