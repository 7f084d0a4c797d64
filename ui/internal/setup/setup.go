// Package setup reads and edits a table's settings, for the window, the page and
// the terminal alike. It is pure: it knows no words, no device and no clock.
//
// A new lobby setting gets its edit here: a [Switch] if it is on or off, and
// otherwise a function that returns an [Edit]. A front end only words it, and never
// assigns to a field of [api.Settings].
package setup

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
)

// A Table is some settings, and the head count that they are read for. Several
// settings follow the head count until the keeper chooses otherwise.
type Table struct {
	Settings api.Settings
	Size     int
}

// Of returns a lobby's table. Its size counts the seats that must still be filled.
func Of(l *api.Lobby) Table {
	return Table{Settings: l.Settings, Size: max(len(l.Members), l.Settings.Players, game.MinPlayers)}
}

// An Edit is one change to a table's settings. It may leave settings that make no
// game: see [Table.Check].
type Edit func(*Table)

// With returns the settings after some edits, made in order. It leaves t as it was.
func (t Table) With(edits ...Edit) api.Settings {
	t.Settings.Specials = slices.Clone(t.Settings.Specials)
	for _, edit := range edits {
		edit(&t)
	}
	return t.Settings
}

// Check says why the settings make no game at the table's size, or returns nil.
func (t Table) Check() error {
	_, err := t.Settings.Rules(t.Size)
	return err
}

// Players has the first game start with exactly n. With 0 it takes whoever comes.
func Players(n int) Edit { return func(t *Table) { t.Settings.Players = n } }
