package screen

import (
	"time"

	"lupus/ui/words"
)

// A Screen is all that a front end shows at one moment. Its parts lie over each
// other in the order given.
type Screen struct {
	Page        Page
	SecretPanel *SecretPanel
	Sheet       *Sheet // the page under it takes no input
	Busy        *Dial  // the device is slow to answer
	Toast       *Toast

	Escape Action // goes back one sheet, or leaves a rehearsal
	Back   Action // a phone's back key; if it is not offered, the key leaves the app

	Sound Sound
	Buzz  bool          // once, now: by day, the person's turn has come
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
	Sky      Sky  // drawn only behind a [Scene], and on the table screen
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

	LosesFingers bool `json:",omitzero"` // it may never say that one has left a [HoldButton]
}

// A Toast is a line that shows for a while over everything else.
type Toast struct {
	Text  string
	Bad   bool
	Clear Action // not offered for good news, which must swallow no tap
}

// Sound is what this device plays along with a screen.
type Sound struct {
	Chime Chime // to ring once, now; empty for none
	Drum  bool

	// Speech is what to be saying. It stays the same from screen to screen until it is done.
	// Whatever else is being said must stop at once, as it must when this is nil.
	Speech *Speech
}

// Speech is one line of the voice, in one language.
type Speech struct {
	Number   int    // differs from that of every earlier line
	Text     string // never markup
	Language words.Language
	Done     Action // to hand back once it has been said, or has failed
}

// Audio is what a front end can play now.
type Audio struct {
	Plays  bool             // chimes and the drum
	Voices []words.Language // in which it can speak
}

// A Chime marks a turn in the game.
type Chime string

// The chimes.
const (
	DuskChime      Chime = "dusk"
	BeatChime      Chime = "beat"
	DawnChime      Chime = "dawn"
	DebateEndChime Chime = "debate-end"
	VoteChime      Chime = "vote"
	DeathChime     Chime = "death"
	CardChime      Chime = "card" // a card or a vote turns over
	ShotChime      Chime = "shot"
	EndingChime    Chime = "ending"
)
