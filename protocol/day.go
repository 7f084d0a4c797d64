package protocol

import (
	"errors"
	"slices"

	"lupus/game"
	"lupus/protocol/internal/menu"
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

// A naming is one seat's turn to name a player openly. An empty body names nobody.
type naming struct {
	target game.Seat
	then   func(game.Seat)
}

func newNaming(then func(game.Seat)) *naming { return &naming{game.NoSeat, then} }

func (t *naming) read(m *Machine, from game.Seat, body []byte) (sealed.Claim, error) {
	switch {
	case len(body) == 0:
	case len(body) == 1 && m.board.Targets(from).Has(game.Seat(body[0])):
		t.target = game.Seat(body[0])
	default:
		return sealed.Claim{}, errors.New("not another living player")
	}
	return sealed.Claim{}, nil
}

func (t *naming) close(*Machine, game.Seats) { t.then(t.target) }

func (m *Machine) nomination() {
	nominator := m.board.Nominator()
	switch {
	case m.charter.QuickDay:
		m.vote()
	case nominator == game.NoSeat:
		m.accusation()
	default:
		m.openByDay(&step{kind: Nominate, phase: game.Nomination, from: game.SeatsOf(nominator), task: newNaming(func(target game.Seat) {
			m.board.Nominate(target)
			m.nomination()
		})})
	}
}

// accusation opens the night's mark if it is on a living player, and names the suspects.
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

// options returns what a seat may vote for: the suspects or, on a quick day, nobody
// and then each other living player.
func (m *Machine) options(s game.Seat) []game.Seat {
	if m.charter.QuickDay {
		return append([]game.Seat{game.NoSeat}, m.board.Targets(s).List()...)
	}
	return m.board.Today().Suspects[:]
}

// lynchMenu is the menu of a lynch vote. Each row holds its own number.
func lynchMenu(options int) sealed.Menu {
	rows := make([][]sealed.Cell, options)
	for i := 1; i < options; i++ {
		rows[i] = []sealed.Cell{{Expr: sealed.Expr{Const: int64(i)}}}
	}
	return sealed.Menu{Slots: 1, Rows: rows}
}

// A voting is the sealed lynch vote. An empty body abstains.
type voting struct {
	cast  game.Seats
	votes [game.MaxPlayers]sealed.Value
}

func (m *Machine) vote() {
	m.openByDay(&step{kind: Vote, phase: game.LynchVote, from: m.board.LynchVoters(), task: &voting{}})
}

func (t *voting) read(m *Machine, from game.Seat, body []byte) (sealed.Claim, error) {
	if len(body) == 0 {
		return sealed.Claim{}, nil
	}
	row, claim, err := m.deal.key.ReadChoice(m.context(from), lynchMenu(len(m.options(from))), body)
	if err == nil {
		t.cast = t.cast.With(from)
		t.votes[from] = row[0]
	}
	return claim, err
}

func (t *voting) close(m *Machine, counted game.Seats) {
	cast := t.cast & counted
	var away game.Seats // as of now: a Back while the votes are opened comes too late
	if m.format.leavesOutAway {
		away = (m.away | m.departures.Departed) &^ m.step.posted
	}
	m.openValues(game.Counting, among(&t.votes, cast), func(opened []sealed.Clear) {
		var votes []game.Vote
		for i, s := range cast.List() {
			options := m.options(s)
			votes = append(votes, game.Vote{Voter: s, Target: options[smallNumber(opened[i], len(options))]})
		}
		m.lynch(away, votes)
	})
}

// lynch first tests whether the condemned has a card that has a say in it, and learns nothing else of his card.
func (m *Machine) lynch(away game.Seats, votes []game.Vote) {
	var differences []sealed.Value
	roles := m.board.MindsLynch()
	if condemned := m.board.Condemned(away, votes); condemned != game.NoSeat {
		for _, role := range roles {
			differences = append(differences, m.slate[menu.Card][condemned].Shift(-int64(role)))
		}
	}
	m.testValues(game.Counting, differences, func(opened []sealed.Clear) {
		role := game.Villager // stands for any card but those
		if i := slices.IndexFunc(opened, sealed.Clear.IsZero); i >= 0 {
			role = roles[i]
		}
		endsGame := m.board.Lynch(away, votes, func(game.Seat) game.Card { return role })
		if endsGame {
			m.end(game.Counting)
		} else {
			m.followUpLeavers(game.Counting, &m.tonight().goneAtLynch, m.nextRound)
		}
	})
}

func (m *Machine) nextRound() {
	if m.board.OutOfRounds() {
		m.outcome = Abandoned
	} else {
		m.evening()
	}
}
