package protocol

import (
	"slices"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// A choosing is the task in which every living player chooses a row of its menu.
type choosing struct {
	*turnMenus
	rows  [game.MaxPlayers][]sealed.Value
	veils [game.MaxPlayers][]veil
	then  func(notes []telling)
}

// turnMenus are what can be written of a turn before the one before it has ended.
type turnMenus struct {
	at     game.Stage
	awake  game.Seats
	told   []menu.Column // each seat is told its cell of these, so its move ends in a veil for each
	menus  [game.MaxPlayers]menu.Menu
	sealed [game.MaxPlayers]sealed.Menu // with no Inputs until the turn opens
	inputs inputs
}

// writeMenus returns the menus of one of tonight's turns, for the seats that are awake now.
func (m *Machine) writeMenus(at game.Stage) *turnMenus {
	plan := menu.Tonight(m.plan(&m.board))
	plan.Tight = m.format.tightNotes
	t := &turnMenus{at: at, awake: m.tonight().awake, told: plan.Told(at)}
	for s := range t.awake.All() {
		t.menus[s] = plan.Menu(at, s, t.awake)
		t.sealed[s] = t.inputs.translate(t.menus[s])
	}
	return t
}

// writeMenusAhead uses a beat's countdown for the turns that come straight after it, when
// the room will be waiting. The board does not change between dusk and dawn.
func (m *Machine) writeMenusAhead(steps []game.Step) {
	for _, s := range steps {
		if s.Kind != game.Turn {
			return
		}
		m.tonight().ahead[s.Stage] = m.writeMenus(s.Stage)
	}
}

// turn opens a [Choose] step, and goes on with the notes that it made, yet to be told.
func (m *Machine) turn(p game.Phase, at game.Stage, then func(notes []telling)) {
	n := m.tonight()
	t := &choosing{turnMenus: n.ahead[at], then: then}
	n.ahead[at] = nil
	if t.turnMenus == nil || t.awake != n.awake {
		t.turnMenus = m.writeMenus(at)
	}
	shared := t.inputs.values(&m.slate)
	for s := range t.awake.All() {
		t.sealed[s].Inputs = shared
	}
	m.open(&step{kind: Choose, phase: p, from: t.awake, task: t})
}

func (t *choosing) read(m *Machine, from game.Seat, body []byte) (claim sealed.Claim, err error) {
	t.veils[from] = make([]veil, len(t.told))
	body, ownsVeils, err := m.cutVeils(from, body, t.veils[from])
	if err != nil {
		return claim, err
	}
	t.rows[from], claim, err = m.deal.key.ReadChoice(m.context(from), t.sealed[from], body)
	return claim.And(ownsVeils), err
}

func (t *choosing) close(m *Machine, counted game.Seats) {
	n := m.tonight()
	m.attend(t.at, counted)
	m.slate.EndTurn()
	for s := range counted.All() {
		m.slate.Post(t.menus[s], t.rows[s])
	}
	var notes []telling
	for s := range counted.All() {
		n.moves = append(n.moves, move{s, t.at, m.slate[menu.Check][s], m.slate[menu.Target][s]})
		for i, column := range t.told {
			heading := menu.Heading{Cell: menu.Cell{Column: column, Seat: s}, Night: m.board.Night(), At: t.at, Alive: n.alive, Tight: m.format.tightNotes}
			notes = append(notes, m.newNote(s, note{m.slate[column][s], heading}, t.veils[s][i]))
		}
	}
	t.then(notes)
}

// inputs numbers the cells that a turn's menus read, in order of first use.
type inputs struct {
	cells  []menu.Cell
	number [len(menu.Slate[sealed.Value]{})][game.MaxPlayers]uint16 // by cell: its index in cells plus one, or zero if it is not there yet
}

// translate restates a menu in numbered inputs and slots.
func (in *inputs) translate(from menu.Menu) sealed.Menu {
	to := sealed.Menu{Slots: len(from.Slots), Rows: make([][]sealed.Cell, len(from.Rows))}
	for i, row := range from.Rows {
		to.Rows[i] = make([]sealed.Cell, 0, len(row.Slots))
		for _, slot := range row.Slots {
			expr := sealed.Expr{Const: slot.Expr.Const, Terms: make([]sealed.Term, len(slot.Expr.Terms))}
			for j, term := range slot.Expr.Terms {
				expr.Terms[j] = sealed.Term{Input: in.index(term.Cell), Times: term.Times}
			}
			to.Rows[i] = append(to.Rows[i], sealed.Cell{Slot: slices.Index(from.Slots, slot.Cell), Expr: expr})
		}
	}
	return to
}

func (in *inputs) index(c menu.Cell) int {
	number := &in.number[c.Column][c.Seat]
	if *number == 0 {
		in.cells = append(in.cells, c)
		*number = uint16(len(in.cells))
	}
	return int(*number) - 1
}

func (in *inputs) values(slate *menu.Slate[sealed.Value]) *sealed.Inputs {
	values := make([]sealed.Value, len(in.cells))
	for i, c := range in.cells {
		values[i] = slate[c.Column][c.Seat]
	}
	return sealed.NewInputs(values)
}
