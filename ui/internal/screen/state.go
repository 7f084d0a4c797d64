package screen

import (
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// A state is all that screens are made from.
type state struct {
	catalog  *words.Catalog
	settings Settings
	snapshot *api.Snapshot // without the hand; nil while the device opens
	keepsLog bool          // the device does
	guest    bool          // it is in a browser
	site     *siteVisit    // nil unless its page came from a site
	backlog  backlog
	away     bool // a phone has put the app behind another
	audio    audio
	news     news
	hosting  hosting

	// What the person is in the middle of.
	door      door
	sheets    []describer // open over the page; the last is on top
	toast     toast
	secret    secret
	moving    string // in the lobby, the member who has been picked up
	byPlayer  bool   // the history is told so, and not by day
	newName   string // as typed, to be renamed
	picked    picked
	lastMark  game.Seat  // by day, a choice that is not confirmed yet
	rehearsal *rehearsal // shown in place of the page, or nil

	leftEnding time.Time // when an end screen last gave way to another
	judged     time.Time // when the game on the screen ended, and then when its verdict came
	movesOn    time.Time // when the table screen leaves an ending; zero if it shows none
}

func newState(c *words.Catalog, settings Settings) state {
	return state{catalog: c, settings: settings, door: newDoor(), lastMark: game.NoSeat}
}

// follow moves on to a snapshot, and drops what the person was doing if that has
// lost its point.
func (s *state) follow(next api.Snapshot) {
	before := s.snapshot
	s.steerRehearsal(before, &next)
	s.snapshot = s.secret.withhold(next)
	s.door.shut = (before == nil || s.door.shut) && canWait(&next)
	s.hosting.follow(next.Table)

	was, is := gameOf(before), gameOf(&next)
	s.news.follow(was, is)
	left, here := placeOf(before), placeOf(&next)
	if left.ended && !here.ended {
		s.leftEnding = time.Now()
	}
	if here.ended && (here != left || hasVerdict(is) != hasVerdict(was)) {
		s.judged = time.Now()
	}
	if before != nil && len(before.Nearby) > 0 {
		s.door.since = time.Now() // a table that was just heard from is not given up at once
	}
	if was != nil && is != nil && was.Presence.CanGiveUp && !is.Presence.CanGiveUp {
		s.sheets = nil // the game is back, and the question has lost its point
	}
	if here != left {
		s.sheets, s.moving, s.lastMark, s.picked = nil, "", game.NoSeat, picked{}
	} else if is != nil && was != nil && is.Step != was.Step {
		s.lastMark = game.NoSeat
		if is.View.Choices() != 0 {
			s.sheets = nil // nobody should miss their turn behind a menu
		}
	}
}

// shownTable returns the table on the screen: the pretend one, the real one, or nil.
func (s *state) shownTable() *api.Table {
	switch {
	case s.rehearsal != nil:
		return &s.rehearsal.table
	case s.snapshot == nil:
		return nil
	}
	return s.snapshot.Table
}

// A place is where the person is. Leaving it ends what they were doing there.
type place struct {
	trouble bool
	table   api.TableID
	seated  bool
	game    int // its number, or 0 outside a game
	ended   bool
}

func placeOf(s *api.Snapshot) place {
	if s == nil {
		return place{}
	}
	p := place{trouble: s.Trouble != nil}
	if s.Table != nil {
		p.table, p.seated = s.Table.ID, true
	}
	if g := gameOf(s); g != nil {
		p.game, p.ended = g.Number, over(g)
	}
	return p
}

func gameOf(s *api.Snapshot) *api.Game {
	if s == nil || s.Table == nil {
		return nil
	}
	return s.Table.Game
}

func hasVerdict(g *api.Game) bool { return g != nil && g.Result != nil && g.Result.Report != nil }

func lobbyOf(s *api.Snapshot) *api.Lobby {
	if s == nil || s.Table == nil {
		return nil
	}
	return s.Table.Lobby
}
