package model

import (
	"encoding/json"
	"reflect"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/setup"
	"lupus/ui/internal/view"
)

func (m *Model) accept(a screen.Action) {
	m.putAway()
	if time.Since(m.leftEnding) >= doubleTap && time.Since(m.withdrewAt) >= doubleTap {
		m.acceptedAt = time.Now()
		m.send(api.Accept{Offer: a.ID})
	}
}

func withdraw(m *Model, _ screen.Action) {
	if time.Since(m.leftEnding) >= doubleTap && time.Since(m.acceptedAt) >= doubleTap {
		m.withdrewAt = time.Now()
		m.give(api.Withdraw{})
	}
}

func handOver(m *Model, a screen.Action) {
	if !staleTap(&m.state, a) {
		m.give(api.HandOver{Member: int(a.Seat)})
	}
}

// configure leaves the sheet open, for the next change.
func (m *Model) configure(a screen.Action) {
	if a.Settings == nil {
		return
	}
	m.state.Moving = ""
	if t := m.state.Snapshot.Table; t != nil && !t.Practice {
		m.state.Settings.Table = remembered(*a.Settings)
	}
	m.send(api.Configure{Settings: *a.Settings})
}

// touchCard has the picker explain a card, and makes any change that goes with that.
func touchCard(m *Model, a screen.Action) {
	var card game.Card
	if err := card.UnmarshalText([]byte(a.Text)); err != nil {
		return
	}
	for i, sheet := range m.state.Sheets {
		if _, picks := sheet.(view.CardPickerSheet); picks {
			m.state.Sheets[i] = view.CardPickerSheet{Touched: card}
		}
	}
	m.configure(a)
}

// remembered returns what is kept of a person's choices, for their next table.
func remembered(s api.Settings) string {
	s.Players, s.Drawn = 0, nil
	text, _ := json.Marshal(s) // plain data
	return string(text)
}

// recallTable gives a table the person's last settings, if they come to it as its
// keeper or opener and nobody has chosen any. The opener may have chosen the defaults.
func (m *Model) recallTable() {
	t, l := m.state.Snapshot.Table, facts.Lobby(m.state.Snapshot)
	if l == nil || l.Me < 0 && !l.Opener || t.ID == m.recalledFor {
		return
	}
	m.recalledFor = t.ID
	if !l.SetsRules() || t.Practice || l.OpenerChose || !untouched(l.Settings) {
		return
	}
	var last api.Settings
	if err := json.Unmarshal([]byte(m.state.Settings.Table), &last); err != nil {
		return // they have kept no table yet
	}
	last.Players = l.Settings.Players
	if t.OnePhone {
		last = setup.Table{Settings: last}.With(setup.GhostsSee.Set(false))
	}
	m.send(api.Configure{Settings: last})
}

// untouched reports whether settings are the defaults, but for the number of players.
func untouched(s api.Settings) bool {
	s.Players = 0
	if s.Pace == api.Normal {
		s.Pace = ""
	}
	return reflect.DeepEqual(s, api.Settings{})
}

// takeNewName also keeps the name for the next table. With none typed it changes nothing.
func (m *Model) takeNewName(screen.Action) {
	name, err := game.CleanName(m.state.NewName)
	switch {
	case m.state.NewName == "":
		m.dismiss()
	case err != nil:
		m.complain(err)
	default:
		m.state.Settings.Name = name
		m.give(api.Rename{Name: name})
	}
}

func (m *Model) remove(a screen.Action) {
	if !staleTap(&m.state, a) {
		m.give(api.Remove{Member: int(a.Seat)})
	}
}

func (m *Model) arrange(a screen.Action) {
	if staleTap(&m.state, a) {
		return
	}
	m.putAway()
	l := facts.Lobby(m.state.Snapshot)
	if l != nil && l.Me >= 0 && a.Seat != a.To {
		m.send(api.Arrange{From: int(a.Seat), To: int(landing(l, a.Seat, a.To))})
	}
}

// staleTap reports whether a tap about a member was made on a screen that is no longer
// true, as the second of a double tap is. Its index would now mean someone else.
func staleTap(s *view.State, a screen.Action) bool {
	if a.Text == "" {
		return false // a drag, which names nobody
	}
	l := facts.Lobby(s.Snapshot)
	if l == nil {
		return true
	}
	moved := facts.MemberNamed(l, a.Text) != int(a.Seat)
	inHand := s.Moving == a.Text || s.Sheets != nil // picked up, or asked about on a sheet
	return moved || !inHand
}

// landing returns the index in the lobby's list at which a seat must be put, for it to
// land on the place that was tapped. The list is straight, and the ring is turned so that
// the person's own seat stays at the bottom: the seats between make way towards the gap,
// and never past that one.
func landing(l *api.Lobby, from, to game.Seat) game.Seat {
	n := len(l.Members)
	clockwise := func(s game.Seat) int { return ((int(s)-l.Me)%n + n) % n }
	after := clockwise(from) < clockwise(to)
	switch l.Me {
	case int(from): // then the whole ring turns, the shorter way
		after = clockwise(to) <= n/2
	case int(to):
		after = clockwise(from) > n/2
	}
	switch {
	case after && from > to:
		return to + 1
	case !after && from < to:
		return to - 1
	}
	return to
}
