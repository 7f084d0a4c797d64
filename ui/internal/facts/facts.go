// Package facts answers questions about a snapshot, for the views, the model and the
// terminal alike. Every answer is public: none depends on the player's card.
package facts

import (
	"errors"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/past"
	"lupus/protocol"
	"lupus/ui/internal/setup"
)

// Game returns a snapshot's game, or nil. The snapshot may be nil too.
func Game(s *api.Snapshot) *api.Game {
	if s == nil || s.Table == nil {
		return nil
	}
	return s.Table.Game
}

// Lobby returns a snapshot's lobby, or nil. The snapshot may be nil too.
func Lobby(s *api.Snapshot) *api.Lobby {
	if s == nil || s.Table == nil {
		return nil
	}
	return s.Table.Lobby
}

// Rules returns what a table, which may be nil, plays. A lobby with too few players
// is taken at the size that it waits for. One whose settings make no game has none.
func Rules(t *api.Table) (rules game.Rules, known bool) {
	switch {
	case t == nil:
		return rules, false
	case t.Lobby != nil:
		rules, err := t.Lobby.Settings.Rules(setup.Of(t.Lobby).Size)
		return rules, err == nil
	}
	return t.Game.View.Board.Rules, true
}

// Telling returns how a table, which may be nil, wants its lobby or its game told.
func Telling(t *api.Table) protocol.Telling {
	switch {
	case t == nil:
		return protocol.Telling{}
	case t.Lobby != nil:
		return protocol.Telling{Voice: t.Lobby.Settings.Voice, Family: t.Lobby.Settings.Family}
	}
	return t.Game.Telling
}

// Keeps reports whether this device is the keeper of a lobby, which may be nil.
func Keeps(l *api.Lobby) bool { return l != nil && l.Me >= 0 && l.Me == l.Keeper }

// MemberNamed returns the index of a member, or -1.
func MemberNamed(l *api.Lobby, name string) int {
	return slices.IndexFunc(l.Members, func(m api.Member) bool { return m.Name == name })
}

// IsGuest reports whether a member is a person in a browser.
func IsGuest(m api.Member) bool { return m.Browser && !m.Bot }

// AwaitsGuests reports whether the device is the one that people are likely to be
// scanning. On any other, a page that nobody has fetched is no cause for alarm.
func AwaitsGuests(t *api.Table) bool {
	l := t.Lobby
	if l == nil {
		return false
	}
	hosts := Keeps(l) || t.Watching
	return hosts && errors.Is(l.Problem, api.ErrSeatsEmpty) && !slices.ContainsFunc(l.Members, IsGuest)
}

// Cheated reports whether a game was split by someone who can be named. The
// table then goes on to its next lobby, as after an ending.
func Cheated(g *api.Game) bool { return g.Split != nil && g.Split.Cheats != 0 }

// Over reports whether nothing more will be played of a game.
func Over(g *api.Game) bool { return g.Result != nil || Cheated(g) }

// HasEnding reports whether a game has an ending to show. One that is split as it
// ends has none, since devices then keep their secrets and no audit may come.
func HasEnding(g *api.Game) bool { return g.Result != nil && !Cheated(g) }

// PastGame returns the past game with an ID.
func PastGame(s *api.Snapshot, id string) (g past.Game, found bool) {
	i := slices.IndexFunc(s.Past, func(g past.Game) bool { return g.ID == id })
	if i < 0 {
		return g, false
	}
	return s.Past[i], true
}

// Report returns the audit of a past game or, with no ID, of the table's game. It is nil if there is none.
func Report(s *api.Snapshot, pastID string) *protocol.Report {
	if g, found := PastGame(s, pastID); found {
		return g.Report
	}
	if g := Game(s); pastID == "" && g != nil && g.Result != nil {
		return g.Result.Report
	}
	return nil
}

// Guesses returns the ghosts' guesses that go with a [Report].
func Guesses(s *api.Snapshot, pastID string) []game.Guess {
	if g, found := PastGame(s, pastID); found {
		return g.Guesses
	}
	if g := Game(s); pastID == "" && g != nil && g.Result != nil {
		return g.Result.Guesses
	}
	return nil
}

// A Place is where the person is. Leaving it ends what they were doing there.
type Place struct {
	Trouble bool
	AtTable bool
	Table   api.TableID
	Game    int // its number, or 0 outside a game
	Ended   bool
}

// PlaceOf returns the place of a snapshot, which may be nil.
func PlaceOf(s *api.Snapshot) Place {
	if s == nil {
		return Place{}
	}
	p := Place{Trouble: s.Trouble != nil}
	if s.Table != nil {
		p.AtTable = true
		p.Table = s.Table.ID
	}
	if g := Game(s); g != nil {
		p.Game = g.Number
		p.Ended = Over(g)
	}
	return p
}
