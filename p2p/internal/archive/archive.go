// Package archive keeps a device's finished games, one file each.
// docs/internals/formats.md specifies the file.
package archive

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"lupus/p2p/internal/store"
	"lupus/p2p/past"
)

// How much the records may take before the oldest games make way.
const (
	maxBytes        = 200 << 20
	maxBytesInStore = 32 << 20
)

const (
	suffix = ".game"

	// latestName is the file that names the game kept last. A device audits that
	// game again when it restarts, which must not bring it back once deleted.
	latestName = "latest"
	maxID      = 255 // it is part of a file's name
)

// An Archive is the games that a device has kept. It is for one goroutine.
type Archive struct {
	backend backend
	room    int64            // bytes that the records may take
	games   []past.Game      // newest first; replaced and never changed, since callers hold it
	sizes   map[string]int64 // of their records, by ID
}

// Open lists the games in dir, which need not exist. It reads no record. Even
// with an error, the archive can be used.
func Open(dir string) (*Archive, error) { return load(folder(dir), maxBytes) }

// OpenIn is [Open] for a browser, which has a store and no folders.
func OpenIn(s store.Store) (*Archive, error) { return load(buckets{s}, maxBytesInStore) }

func load(s backend, room int64) (*Archive, error) {
	a := &Archive{backend: s, room: room, sizes: map[string]int64{}}
	names, err := s.list()
	for _, name := range names {
		if id, ok := strings.CutSuffix(name, suffix); ok {
			g, size := readGame(s, id)
			a.games = append(a.games, g)
			a.sizes[id] = size
		}
	}
	slices.SortFunc(a.games, func(a, b past.Game) int { return cmp.Or(b.Ended.Compare(a.Ended), cmp.Compare(a.ID, b.ID)) })
	return a, unlessAbsent(err)
}

// Games returns the games, newest first. The list is never changed afterwards.
func (a *Archive) Games() []past.Game { return a.games }

// Keep adds a game. If it is there already, it takes only a longer record, which is
// one with more reveals, and a longer list of guesses.
func (a *Archive) Keep(g past.Game, record []byte) (err error) {
	games, at := slices.Clone(a.games), a.index(g.ID)
	if at < 0 {
		if a.latest() == g.ID {
			return nil
		}
		games = slices.Insert(games, 0, g)
		at = 0
	} else if old := games[at]; old.Err == nil {
		moreReveals, moreGuesses := int64(len(record)) > a.sizes[g.ID], len(g.Guesses) > len(old.Guesses)
		switch {
		case !moreReveals && !moreGuesses:
			return nil
		case !moreGuesses:
			g.Guesses = old.Guesses
		case !moreReveals:
			g.Report = old.Report
			record, err = a.Record(g.ID)
			if err != nil {
				return err
			}
		}
		g.Ended = old.Ended
	}
	data, err := encode(g, record)
	if err != nil {
		return err
	}
	if err := a.backend.replace(g.ID+suffix, data); err != nil {
		return err
	}
	games[at] = g
	a.games = games
	a.sizes[g.ID] = int64(len(record))
	return errors.Join(a.backend.replace(latestName, []byte(g.ID)), a.trim())
}

// trim deletes the oldest games that there is no room for.
func (a *Archive) trim() error {
	var size int64
	var surplus []string
	for i, g := range a.games {
		size += a.sizes[g.ID]
		if i >= past.MaxGames || size > a.room {
			surplus = append(surplus, g.ID)
		}
	}
	return a.Delete(surplus...)
}

// Record returns a game's record, as an audit takes it.
func (a *Archive) Record(id string) ([]byte, error) {
	if a.index(id) < 0 {
		return nil, fs.ErrNotExist
	}
	return readRecord(a.backend, id)
}

// Delete removes those of the games that are there.
func (a *Archive) Delete(ids ...string) error {
	for _, id := range ids {
		if at := a.index(id); at >= 0 {
			if err := unlessAbsent(a.backend.remove(id + suffix)); err != nil {
				return err
			}
			a.games = slices.Concat(a.games[:at], a.games[at+1:])
			delete(a.sizes, id)
		}
	}
	return nil
}

// latest returns the ID of the game kept last, or "" if that is not known.
func (a *Archive) latest() string {
	f, err := a.backend.open(latestName)
	if err != nil {
		return ""
	}
	defer f.Close()
	id, _ := io.ReadAll(io.LimitReader(f, maxID))
	return string(id)
}

func (a *Archive) index(id string) int {
	return slices.IndexFunc(a.games, func(g past.Game) bool { return g.ID == id })
}

func unlessAbsent(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
