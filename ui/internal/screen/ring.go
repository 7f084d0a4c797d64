package screen

import (
	"slices"

	"lupus/game"
)

// A Ring is the table seen from above.
type Ring struct {
	Seats []Seat // clockwise; the reader's own belongs nearest to them
	Dial  Dial   // in the middle
	Move  Action // for [Action.Dragged], where seats can be rearranged
	News  *News
}

// A Seat is a place at the table.
type Seat struct {
	Number  game.Seat // counts from 0
	Name    string
	Empty   bool // still to be taken
	Mine    bool
	Chosen  bool
	Touched bool // it has just been picked at night, which shows only faintly
	Called  bool // it is this seat's turn, the table waits for it, or the news is of it
	Marks   []Mark
	Tokens  int  // votes piled up in front of it
	Vote    Mark // the evidence of the suspect against whom it has voted
	Tap     Action

	// In the lobby.
	Keeper   bool
	Accepted bool
}

// A Mark is something public that a seat wears.
type Mark string

// The marks.
const (
	GhostMark     Mark = "ghost"
	WelcomeMark   Mark = "welcome"
	WiseMark      Mark = "wise"
	AsleepMark    Mark = "asleep" // its device cannot be reached
	DoneMark      Mark = "done"
	BotMark       Mark = "bot"
	BrowserMark   Mark = "browser"
	DeckMark      Mark = "deck" // it is shuffling
	FootprintMark Mark = "footprint"
	FurMark       Mark = "fur"
)

// evidence tells the two suspects apart.
var evidence = [2]Mark{FootprintMark, FurMark}

// Wears reports whether the seat has a mark.
func (s Seat) Wears(m Mark) bool { return slices.Contains(s.Marks, m) }

func (s *Seat) wear(m Mark, worn bool) {
	if worn {
		s.Marks = append(s.Marks, m)
	}
}
