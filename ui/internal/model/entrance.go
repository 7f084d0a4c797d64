package model

import (
	"context"
	"errors"
	"strings"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

func setPlayers(s *view.State, a screen.Action) {
	if view.SeatsTable(a.Number) {
		s.Entrance.Players = a.Number
	}
}

func setCode(s *view.State, a screen.Action) {
	if a.Text != s.Entrance.Code {
		s.Entrance.Code = a.Text
		s.Entrance.CodeFailure = nil
	}
}

func stayAtTable(s *view.State, a screen.Action) {
	s.Entrance.Declined = a.Table
	s.Entrance.Parked = false
}

// comeBack goes from Home to the table that has been waiting, and starts the clock again if no other device plays.
func (m *Model) comeBack(screen.Action) {
	m.state.Entrance.Parked = false
	g := facts.Game(m.state.Snapshot)
	if g != nil && facts.Closed(m.state.Snapshot.Table) && g.PausedBy != game.NoSeat {
		m.send(api.Resume{})
	}
}

// joiner returns the person as they come to a table, or why their name will not do.
func joiner(s *view.State) (api.Joiner, error) {
	typed := s.Settings.Name
	if strings.TrimSpace(typed) == "" {
		typed = s.Alias()
	}
	name, err := game.CleanName(typed)
	return api.Joiner{Name: name}, err
}

func (m *Model) host(o api.Opening) {
	keeper, err := joiner(&m.state)
	if err != nil {
		m.complain(err)
		return
	}
	o.Joiner = keeper
	openTable(m, o, func() {})
}

func (m *Model) hostForOthers(screen.Action) { openTable(m, api.Opening{NoSeat: true}, func() {}) }

// openTable goes on once the table is open. The second of two taps finds it so, which is no mistake.
func openTable(m *Model, o api.Opening, then func()) {
	m.ask(api.Host{Opening: o}, func(err error) {
		secondTap := errors.Is(err, api.ErrAtTable) && !m.state.Entrance.Parked
		if err == nil {
			then()
		} else if !secondTap {
			m.complain(err)
		}
	})
}

// switchTable gives up this browser's table for the one that its host is at now.
func (m *Model) switchTable(a screen.Action) {
	t, other := m.state.Snapshot.Table, m.state.Snapshot.Elsewhere
	switch {
	case t == nil || other == nil || other.ID != a.Table:
	case other.Version != protocol.WireVersion: // found out before the seat is given up
		m.complain(&api.VersionError{Theirs: other.Version})
	default:
		m.join(t.Watching, afterLeaving(a.Table))
	}
}

// join asks a table for a seat or a place to watch. That can take seconds, so
// a sheet says so meanwhile, and closing it gives up.
func (m *Model) join(watch bool, goIn wayIn) {
	who, err := joiner(&m.state)
	if err != nil {
		m.complain(err)
		return
	}
	who.Watch = watch
	m.state.Entrance.CodeFailure = nil
	sheets, place := m.state.Sheets, facts.PlaceOf(m.state.Snapshot)
	ctx, cancel := m.await(view.JoiningSheet{})

	m.request(func(d api.Device) error { return goIn(ctx, d, who) }, func(err error) {
		defer cancel()
		if ctx.Err() != nil {
			return
		}
		if sheets != nil && needsExplaining(&m.state, err) {
			m.state.Entrance.CodeFailure = err
		} else {
			m.complain(keepingSeat(&m.state, err))
		}
		m.state.Sheets = nil
		if err != nil && facts.PlaceOf(m.state.Snapshot) == place {
			m.state.Sheets = sheets // with the code still in it, to be corrected
		}
	})
}

// needsExplaining reports whether a code's failure takes more words than a toast gives
// time for, as it does on a site. It is then shown on the code's sheet.
func needsExplaining(s *view.State, err error) bool {
	_, otherVersion := errors.AsType[*api.VersionError](err)
	return s.Site != nil && s.Snapshot.Table == nil && (otherVersion || errors.Is(err, api.ErrNoAnswer))
}

// keepingSeat rewords a failure to reconnect. The usual advice, to scan another code,
// would cost a browser its seat.
func keepingSeat(s *view.State, err error) error {
	unanswered := errors.Is(err, api.ErrNoAnswer) || errors.Is(err, api.ErrNoNetwork) || errors.Is(err, context.DeadlineExceeded)
	if unanswered && s.Guest && s.Snapshot.Table != nil {
		return errors.New(s.Catalog.Say("app.join.unanswered"))
	}
	return err
}
