package view

import (
	"time"
)

const (
	// DawnTime is how much of the debate goes to the night's news.
	DawnTime = 12 * time.Second

	// Until its last moments the debate's clock moves in strides. That draws the eye
	// less, and spares the battery.
	Stride      = 5 * time.Second
	lastMoments = 15 * time.Second

	// HandOverTime is how long a shared device's buttons wait once it has changed hands. It outlasts a double tap.
	HandOverTime = 700 * time.Millisecond

	// SearchTime is how long the list of tables may stay empty before help is offered.
	SearchTime = 6 * time.Second

	// GuestPatience is how long a browser's table may take to answer. A slow phone that has
	// just loaded the engine needs several seconds, and a first dial that fails, eight more.
	GuestPatience = 20 * time.Second

	// briefWait is how long the device may be busy before the screen says so.
	briefWait = 400 * time.Millisecond

	// gaugeStep is how often the gauge of unknown work moves: enough to look alive.
	gaugeStep = 250 * time.Millisecond

	// longestHold ends a hold on a display that may never say that the finger has left.
	longestHold = 6 * time.Second

	// The table screen shows an ending's cards for cardsTime, and longer for each, so that everyone finds their own.
	cardsTime = 10 * time.Second
	cardTime  = 400 * time.Millisecond

	// deedTime is long enough to read three words of a replay, and to laugh. A long game's
	// goes up to twice as fast, so as to be over within replayTime.
	deedTime   = 1500 * time.Millisecond
	replayTime = 150 * time.Second

	// honoursTime is long enough to find one's name in the tally.
	honoursTime = 18 * time.Second

	// Afterglow is how long a screen stays on after a verdict, while the table talks the
	// game over and decides on another.
	Afterglow = 5 * time.Minute
)
