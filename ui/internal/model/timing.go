package model

import (
	"time"

	"lupus/game"
	"lupus/ui/internal/view"
)

const (
	// toastTime is long enough to read two lines.
	toastTime = 6 * time.Second

	// glimpse is how long a tap shows a secret, for someone who cannot hold a button down.
	glimpse = 5 * time.Second

	// pickShows is how long a pick at night is confirmed on the ring: too briefly for a neighbour's glance.
	pickShows = 600 * time.Millisecond

	// doubleTap is how long Ready and Not ready ignore taps, after one on a button that may have been where they are.
	doubleTap = 600 * time.Millisecond

	// endingStays is the least that the table screen shows a cheat, or an ending once its
	// audit is settled. Nobody is there to press Play again.
	endingStays = time.Minute
)

// rehearsalSteps take a minute. The last stays until the player leaves.
var rehearsalSteps = []struct {
	phase  game.Phase
	length time.Duration
}{
	{game.Evening, 12 * time.Second},
	{game.FirstBeat, 18 * time.Second},
	{game.SecondBeat, 16 * time.Second},
	{game.DeadOfNight, 2 * time.Second},
	{game.Debate, view.DawnTime},
}
