package screen

import (
	"slices"
	"time"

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
	Card    *ShownCard // if the table has seen it

	// In the lobby.
	Keeper   bool
	Accepted bool
}

// Wears reports whether the seat has a mark.
func (s Seat) Wears(m Mark) bool { return slices.Contains(s.Marks, m) }

// A Mark is something public that a seat wears.
type Mark string

// The marks.
const (
	GhostMark     Mark = "ghost"
	WelcomeMark   Mark = "welcome"
	WiseMark      Mark = "wise"
	AsleepMark    Mark = "asleep" // its device cannot be reached
	LeftMark      Mark = "left"   // its player has left the village
	DoneMark      Mark = "done"
	BotMark       Mark = "bot"
	BrowserMark   Mark = "browser"
	DeckMark      Mark = "deck" // it is shuffling
	FootprintMark Mark = "footprint"
	FurMark       Mark = "fur"

	// The people on one device wear the same of these: see [MarkOfShared].
	SharedMark       Mark = "shared"
	FirstSharedMark  Mark = "shared-1"
	SecondSharedMark Mark = "shared-2"
	ThirdSharedMark  Mark = "shared-3"
	FourthSharedMark Mark = "shared-4"
)

// MarkOfShared returns the mark of a table's nth shared device, from 0. After the fourth it has no number.
func MarkOfShared(nth int) Mark {
	if numbered := []Mark{FirstSharedMark, SecondSharedMark, ThirdSharedMark, FourthSharedMark}; nth < len(numbered) {
		return numbered[nth]
	}
	return SharedMark
}

// News is a public change that this device has seen happen, and that a motion
// may explain. The screen already shows its outcome, so a motion changes
// nothing that can be pressed. Someone who wants no motion gets no news.
type News struct {
	Event    Event
	Age      time.Duration
	From, To game.Seat // where the event has them
}

// An Event is a kind of [News].
type Event string

// The events.
const (
	DeckPassed Event = "deck-passed" // From a seat to the one that wears it
	CardsDealt Event = "cards-dealt"
	TokenCast  Event = "token-cast" // From one seat To another, or to NoSeat
	GameEnded  Event = "game-ended"
)
