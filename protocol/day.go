package protocol

import (
	"errors"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// The day's steps follow in the order of this file.

// waiting is the task of a step whose moves, if it has any, only say "go on".
type waiting struct{ then func() }

func (waiting) read(_ *Machine, _ game.Seat, body []byte) (sealed.Claim, error) {
	if len(body) > 0 {
		return sealed.Claim{}, errors.New("a body where none belongs")
	}
	return sealed.Claim{}, nil
}

func (t waiting) close(*Machine, game.Seats) { t.then() }

func (m *Machine) debate() {
	m.changeOfLight()
	m.openByDay(&step{phase: game.Debate, task: waiting{m.nomination}})
}

// A nominating is one seat's turn to nominate. An empty body abstains.
type nominating struct{ target game.Seat }

func (m *Machine) nomination() {
	voter := m.board.Nominator()
	if voter == game.NoSeat {
		m.accusation()
		return
	}
	m.openByDay(&step{kind: Nominate, phase: game.Nomination, from: game.SeatsOf(voter), task: &nominating{game.NoSeat}})
}

func (t *nominating) read(m *Machine, from game.Seat, body []byte) (sealed.Claim, error) {
	switch {
	case len(body) == 0:
	case len(body) == 1 && m.board.Targets(from).Has(game.Seat(body[0])):
		t.target = game.Seat(body[0])
	default:
		return sealed.Claim{}, errors.New("not another living player")
	}
	return sealed.Claim{}, nil
}

func (t *nominating) close(m *Machine, _ game.Seats) {
	m.board.Nominate(t.target)
	m.nomination()
}

// accusation opens the Owl's mark if it is on a living player, and names the suspects.
func (m *Machine) accusation() {
	m.testValues(game.Accusation, m.slate.Marks(&m.board), func(marks []sealed.Clear) {
		m.board.NameSuspects(zeros(m.board.Alive, marks).Lowest())
		m.defence(game.FirstDefence, func() { m.defence(game.SecondDefence, m.vote) })
	})
}

func (m *Machine) defence(p game.Phase, then func()) {
	suspect := m.board.Today().Suspects[p-game.FirstDefence]
	m.openByDay(&step{kind: Defend, phase: p, from: game.SeatsOf(suspect), task: waiting{then}})
}

// ballot is the menu of a lynch vote: 0 for the first suspect, 1 for the second.
func ballot() sealed.Menu {
	return sealed.Menu{
		Inputs: sealed.NewInputs(nil),
		Slots:  1,
		Rows:   [][]sealed.Cell{{}, {{Slot: 0, Expr: sealed.Expr{Const: 1}}}},
	}
}

// A voting is the sealed lynch vote. An empty body abstains.
type voting struct {
	cast  game.Seats
	votes [game.MaxPlayers]sealed.Value
}

func (m *Machine) vote() {
	m.openByDay(&step{kind: Vote, phase: game.LynchVote, from: m.board.Voters(), task: &voting{}})
}

func (t *voting) read(m *Machine, from game.Seat, body []byte) (sealed.Claim, error) {
	if len(body) == 0 {
		return sealed.Claim{}, nil
	}
	row, claim, err := m.deal.key.ReadChoice(m.context(from), ballot(), body)
	if err == nil {
		t.cast, t.votes[from] = t.cast.With(from), row[0]
	}
	return claim, err
}

func (t *voting) close(m *Machine, counted game.Seats) {
	voters := t.cast & counted
	m.openValues(game.Counting, among(&t.votes, voters), func(opened []sealed.Clear) {
		var votes []game.Vote
		for i, s := range voters.List() {
			votes = append(votes, game.Vote{Voter: s, Target: m.board.Today().Suspects[smallNumber(opened[i], 2)]})
		}
		m.board.Lynch(votes)
		m.endOr(game.Counting, m.evening)
	})
}
