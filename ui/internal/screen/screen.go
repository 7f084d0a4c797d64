package screen

import (
	"time"

	"lupus/p2p/api"
	"lupus/ui/words"
)

// A Screen is all that a front end shows at one moment. Its parts lie over each
// other in the order given.
type Screen struct {
	Page  Page
	Paper *Paper // an uncovered secret
	Sheet *Sheet // the page under it takes no input
	Busy  *Dial  // the device is slow to answer
	Toast *Toast

	Escape Action // goes back one sheet, or leaves a rehearsal
	Back   Action // a phone's back key; if it is not offered, the key leaves the app

	Sound Sound
	Awake bool          // others count on this device, so its screen must not lock
	Lasts time.Duration // until time alone changes the screen; zero if it never will
}

// A Page is what fills the screen. It is of one kind, or of none while the
// device opens.
type Page struct {
	ID       string // a scroll position is worth keeping while this stays the same
	Title    string
	Subtitle string
	Daylight bool
	Corner   Icon // the way out, or the way to stop the clock
	Menu     Icon

	Banner *Banner // on the pages that come before a table

	Trouble     *Trouble
	Home        *Home
	Lobby       *Lobby
	Game        *Game
	End         *End
	TableScreen *TableScreen
}

// A Display is what the screens need to know of where they are drawn.
type Display struct {
	Short bool // like a phone's: at a large table, hints make way for the names
	Large bool // a room could read it, so that it can be the table screen

	CanFill bool // it is a window, which can be made to fill the screen
	Filled  bool

	LosesFingers bool `json:",omitzero"` // it may never say that one has left a [Grip]
}

// Of returns the screen of someone who has opened nothing, with every secret covered.
func Of(c *words.Catalog, snapshot api.Snapshot, now time.Time) Screen {
	s := newState(c, Settings{})
	s.snapshot, s.hosting.since, s.judged = s.secret.withhold(snapshot), now, now
	return newFrame(&s, Display{}, now).screen()
}
