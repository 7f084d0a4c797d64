package model

import (
	"errors"
	"reflect"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/host"
	"lupus/ui/internal/view"
)

// observe takes in a snapshot.
func (m *Model) observe(next api.Snapshot) {
	before := m.state.Snapshot
	m.steerRehearsal(before, &next)
	m.state.Snapshot, m.state.Secret.Hand = withoutHand(next)
	followHands(m, facts.Tenure(facts.Game(before)))

	followEntrance(&m.state.Entrance, before, &next)
	followHosting(&m.state.Hosting, next.Table)
	followNews(&m.state.News, facts.Game(before), facts.Game(&next))
	followRules(&m.state, before, &next)
	m.followEnding(before, &next)
	followCurtain(&m.state, before)
	dropPointless(&m.state, before, &next)

	m.recallTable()
	m.steerBrowsing()
}

// withoutHand splits a snapshot into what is public and the player's hand, if it has one.
func withoutHand(s api.Snapshot) (*api.Snapshot, *game.Hand) {
	if facts.Game(&s) == nil {
		return &s, nil
	}
	table, g := *s.Table, *s.Table.Game // copies, since the device shares the originals
	hand := g.View.Hand
	g.View.Hand = nil
	table.Game = &g
	s.Table = &table
	return &s, hand
}

func followEntrance(e *view.EntranceState, before, next *api.Snapshot) {
	justOpened := before == nil
	e.Parked = (justOpened || e.Parked) && canWait(next)
	if !justOpened && len(before.Nearby) > 0 {
		e.Since = time.Now() // a table that was just heard from is not given up at once
	}
}

// canWait reports whether the table that the device came back to can wait for a
// tap on Resume. A game with other devices cannot: its clock is running.
func canWait(s *api.Snapshot) bool {
	g := facts.Game(s)
	finished := g != nil && g.Result != nil
	return s.Table != nil && (facts.Closed(s.Table) || finished)
}

func followHosting(h *view.HostingState, t *api.Table) {
	switch {
	case t == nil:
		h.URL = ""
	case t.URL != h.URL:
		h.URL = t.URL
		h.Since = time.Now()
	}
}

// followRules remembers a lobby's rules when someone else changes them, until the person
// is ready again or they are changed back.
func followRules(s *view.State, before, next *api.Snapshot) {
	was, is := facts.Lobby(before), facts.Lobby(next)
	if was == nil || is == nil || is.Me < 0 || before.Table.ID != next.Table.ID {
		s.RulesWere = nil
		return
	}
	earlier := was.Settings
	if len(earlier.Drawn) != len(is.Settings.Drawn) && earlier.Surprises() && is.Settings.Surprises() {
		// A deck that follows the head count is nobody's change.
		earlier.Drawn = is.Settings.Drawn
		if s.RulesWere != nil && s.RulesWere.Surprises() {
			s.RulesWere.Drawn = is.Settings.Drawn
		}
	}
	changed := !reflect.DeepEqual(earlier, is.Settings)
	// A keeper changes them in the editor, or has their last choices recalled as they sit down.
	editing := slices.Contains(s.Sheets, view.OpenSheet(view.DeckEditorSheet{}))
	ownDoing := facts.Keeps(is) && (editing || was.Me < 0 || len(is.Members) == 1 || is.OneDevice)
	switch {
	case is.Members[is.Me].Accepted, changed && ownDoing:
		s.RulesWere = nil
	case changed && s.RulesWere == nil:
		s.RulesWere = new(earlier)
	case changed && reflect.DeepEqual(*s.RulesWere, is.Settings):
		s.RulesWere = nil
	}
}

// followEnding notes when a game ends, when its verdict comes and when it is left.
func (m *Model) followEnding(before, next *api.Snapshot) {
	left, here := facts.PlaceOf(before), facts.PlaceOf(next)
	if left.Ended && !here.Ended {
		m.leftEnding = time.Now()
	}
	verdictCame := hasVerdict(before) != hasVerdict(next) || hasStory(before) != hasStory(next)
	if here.Ended && (here != left || verdictCame) {
		m.state.Judged = time.Now()
	}
}

// followCurtain times the scenes of an ending.
func followCurtain(s *view.State, before *api.Snapshot) {
	s.Curtain = time.Time{}
	g := facts.Game(s.Snapshot)
	if g == nil || g.Result == nil {
		return
	}
	var last *api.Table
	if before != nil {
		last = before.Table
	}
	g.Scenes = host.TimeEnding(last, s.Snapshot.Table, time.Now()).Game.Scenes // the game is the model's own copy
	s.Curtain = g.Scenes.Deadline
}

func hasVerdict(s *api.Snapshot) bool {
	g := facts.Game(s)
	return g != nil && g.Result != nil && g.Result.Report != nil
}

// hasStory reports whether enough devices have revealed for the game to be read, which may be after its first verdict.
func hasStory(s *api.Snapshot) bool { return hasVerdict(s) && facts.Game(s).Result.Report.Story != nil }

// dropPointless drops what the person was in the middle of, if the table has moved on from it.
func dropPointless(s *view.State, before, next *api.Snapshot) {
	if facts.PlaceOf(before) != facts.PlaceOf(next) {
		s.Sheets = nil
		s.Moving = ""
		s.Marked = game.NoSeat
		s.Pick = view.PickState{}
		return
	}
	was, is := facts.Game(before), facts.Game(next)
	if was == nil || is == nil {
		return
	}
	newStep := is.Step != was.Step
	if newStep {
		s.Marked = game.NoSeat
	}
	turnCame := newStep && is.View.Choices() != 0                  // nobody should miss theirs behind a menu
	gameIsBack := was.Presence.CanGiveUp && !is.Presence.CanGiveUp // so that giving up is no longer the question
	scenesBegan := is.Scenes.Length > 0 && was.Scenes.Length == 0
	if turnCame || gameIsBack || scenesBegan {
		s.Sheets = nil
	}
}

// steerBrowsing looks for tables while the device is at none.
func (m *Model) steerBrowsing() {
	s := m.state.Snapshot
	browse := s.Table == nil && s.Trouble == nil
	if browse == m.browsing {
		return
	}
	m.browsing = browse
	m.state.Entrance.Since = time.Now()
	m.ask(api.Browse{On: browse}, func(err error) {
		if !errors.Is(err, api.ErrNoNetwork) { // Home says so, and practice needs none
			m.complain(err)
		}
	})
}
