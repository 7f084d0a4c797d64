package model

import (
	"slices"
	"strings"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

// This file puts people on this device in a lobby, and takes them off.

// playOnOnePhone opens a table for this device alone, and asks at once who plays.
func playOnOnePhone(m *Model, _ screen.Action) {
	own, err := joiner(&m.state)
	if err != nil {
		m.complain(err)
		return
	}
	unnamed := strings.TrimSpace(m.state.Settings.Name) == ""
	openTable(m, api.Opening{Joiner: own, OnePhone: true}, func() {
		if inLobby(&m.state) {
			openAddPlayer(&m.state, unnamed)
		}
	})
}

func openAddPlayer(s *view.State, ownFirst bool) {
	s.NewName = ""
	s.Adding = view.AddingState{OwnFirst: ownFirst}
	s.Sheets = []view.OpenSheet{view.AddPlayerSheet{}}
}

// addPlayer takes the name that is typed, if any, and leaves the sheet open for the next. It
// reports false if the name will not do, which then stays to be corrected.
func addPlayer(m *Model) bool {
	s := &m.state
	if strings.TrimSpace(s.NewName) == "" {
		return true
	}
	name, err := game.CleanName(s.NewName)
	if err != nil {
		m.complain(err)
		return false
	}
	if s.Adding.OwnFirst {
		s.Settings.Name = name
		m.send(api.Rename{Name: name})
	} else {
		m.send(api.AddPlayer{Name: name})
	}
	s.NewName = ""
	s.Adding = view.AddingState{Taken: s.Adding.Taken + 1}
	return true
}

func finishAdding(m *Model, _ screen.Action) {
	taken := addPlayer(m)
	if taken {
		m.dismiss()
	}
}

// takeOff goes by name, so that a second tap finds nobody.
func takeOff(m *Model, a screen.Action) {
	l := facts.Lobby(m.state.Snapshot)
	m.state.Moving = ""
	if i := slices.Index(l.Unseated, a.Text); i >= 0 {
		m.send(api.Remove{Member: len(l.Members) + i})
	} else if i := facts.MemberNamed(l, a.Text); i >= 0 && facts.OwnSharers(l).Has(game.Seat(i)) {
		m.send(api.Remove{Member: i})
	}
}
