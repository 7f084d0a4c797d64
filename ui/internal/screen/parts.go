package screen

import (
	"lupus/game"
)

// A Button is a few words to press. It is greyed out unless its action is offered.
type Button struct {
	Label  string
	Weight Weight
	Action Action
}

// A Weight says how much a [Button] matters.
type Weight string

// The weights.
const (
	Primary   Weight = "primary" // the one thing to do
	Secondary Weight = "secondary"
	Danger    Weight = "danger" // it cannot be undone
	Link      Weight = "link"
)

// An Icon is a button without words. Its label is for screen readers.
type Icon struct {
	Glyph  Glyph // empty if there is no such button
	Label  string
	Action Action
}

// A Glyph names an [Icon]'s picture.
type Glyph string

// The glyphs.
const (
	BackGlyph  Glyph = "back"
	CloseGlyph Glyph = "close"
	MenuGlyph  Glyph = "menu"
	PauseGlyph Glyph = "pause"
	MinusGlyph Glyph = "minus"
	PlusGlyph  Glyph = "plus"
)

// An Item is an entry in a list, with a word that says what pressing it does.
type Item struct {
	Title  string
	Detail string
	Verb   string
	Action Action
}

// A Toggle is a setting that is on or off.
type Toggle struct {
	Label  string
	About  string
	On     bool
	Action Action
}

// A Tile is a card that is in the deck or not.
type Tile struct {
	Card   game.Card
	Label  string
	On     bool
	Action Action
}

// An Option is one of several alternatives.
type Option struct {
	Label  string
	Chosen bool
	Action Action
}

// A Stepper is a number with a button on either side. One with no label is what its sheet is about, and is large.
type Stepper struct {
	Label, Value string
	Less, More   Icon
}

// A Field is a line to type in.
type Field struct {
	Name   string // tells it from any other on the screen, and is never shown
	Label  string // over it; a front end that must have one may take the hint
	Text   string
	Hint   string // shown while it is empty
	Edit   Action // for [Action.Typed]
	Submit Action

	// Line is zero unless several lines are typed one after another, in a sheet's foot. Then it
	// counts them from 1, and each time it changes the field is emptied and takes the keyboard.
	Line int `json:",omitzero"`
}

// An Announcement is one thing to know, and lesser lines after it.
type Announcement struct {
	Headline string
	Lines    []string
}

// A Notice says what a table waits for, or what has changed around it. It hides
// nothing that can be pressed.
type Notice struct {
	Text   string
	Advice string
	Offer  *Button // what helps
}

// A Code is a table's join code.
type Code struct {
	Label string
	Text  string
}

// A Dial is a figure with a caption, and perhaps a gauge: a clock, a count or a code.
type Dial struct {
	Figure  string
	Caption string
	Gauged  bool
	Full    float32 // of the gauge, from 0 to 1
	Dim     bool    // it should not draw the eye
	Code    bool    // the figure is the join code
}

// A Plate is a lesson's picture. It is of one kind.
type Plate struct {
	Village  bool
	FaceDown string // a card's back, over these words
	Ring     *Ring
	Evidence []Key
	Cards    []game.Card
}
