package ui

import "time"

// The lengths of motions, which page/motion.js in package web shares.
const (
	breath   = 500 * time.Millisecond  // to look up before something turns over
	hop      = 600 * time.Millisecond  // from one seat to another
	turnOver = 600 * time.Millisecond  // of a card or a vote
	flick    = 300 * time.Millisecond  // of one vote among many
	twilight = 2 * time.Second         // from one sky to the next
	lap      = 1200 * time.Millisecond // for something to go round every seat
)

// redrawTime is how often the window is drawn while something moves: enough to look smooth.
const redrawTime = time.Second / 40

// commitTime is how long an input method is given to hand over what it holds.
const commitTime = 200 * time.Millisecond
