// Package past describes a device's finished games, and tallies an evening of them.
package past

import (
	"errors"
	"time"

	"lupus/game"
	"lupus/protocol"
)

// MaxGames is how many games a device keeps before the oldest make way.
const MaxGames = 100

// Errors for one game's file, which cost no other game.
var (
	ErrDamaged = errors.New("the past game is damaged")
	ErrNewer   = errors.New("the past game was kept by a newer version of Lupus")
)

// A Game is a finished game, as this device audited it.
type Game struct {
	ID       string
	Ended    time.Time
	Practice bool
	Guesses  []game.Guess // that its ghosts told of

	// Exactly one is set.
	Report *protocol.Report
	Err    error // why the file cannot be read
}

// HasRecord reports whether the game can be saved for others to verify. One that was split cannot.
func (g Game) HasRecord() bool { return g.Err == nil && g.Report.Outcome != protocol.Split }
