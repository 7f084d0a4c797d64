package screen

import (
	"lupus/game"
)

// A Block is one part of a sheet or of a plain page. Exactly one of the fields
// after Apart is set, and that is its kind. The window and the page draw every kind.
type Block struct {
	Apart bool `json:",omitzero"` // it begins a new subject, and may be given more room above

	Text     *Text       `json:",omitzero"`
	Panel    *Panel      `json:",omitzero"`
	Item     *Item       `json:",omitzero"`
	Buttons  []Button    `json:",omitzero"` // in a row
	Toggle   *Toggle     `json:",omitzero"`
	Tiles    []Tile      `json:",omitzero"` // in as many columns as fit
	Options  []Option    `json:",omitzero"` // in a row
	Stepper  *Stepper    `json:",omitzero"`
	Field    *Field      `json:",omitzero"`
	Keypad   *Keypad     `json:",omitzero"`
	Progress *Progress   `json:",omitzero"`
	Entry    *Entry      `json:",omitzero"`
	Code     *Code       `json:",omitzero"`
	Hand     []game.Card `json:",omitzero"` // face up, side by side
	Lesson   *Lesson     `json:",omitzero"`
	Invite   *Invite     `json:",omitzero"`
	Tally    *Tally      `json:",omitzero"`
	Recap    *Recap      `json:",omitzero"`
}

// A Text is some lines in one style, one under the other.
type Text struct {
	Style Style
	Lines []string
}

// A Style says what a [Text] is for. Each front end has a table of how they look.
type Style string

// The styles.
const (
	BodyText       Style = "body"
	SmallText      Style = "small"
	StrongText     Style = "strong"
	LabelText      Style = "label"    // over a group of blocks
	HeadlineText   Style = "headline" // strong, and centred
	CentredText    Style = "centred"
	AsideText      Style = "aside"   // small, and centred
	CaptionText    Style = "caption" // an aside that keeps its height as it changes, so that buttons stay put
	WarningText    Style = "warning"
	PhraseText     Style = "phrase"     // to be compared with another screen's
	HeadingText    Style = "heading"    // of one panel among many
	DetailText     Style = "detail"     // the body of a panel
	ReasonText     Style = "reason"     // why something failed
	LicenceText    Style = "licence"    // long, with line breaks of its own
	TranscriptText Style = "transcript" // likewise, and meant to be copied
)

// A Panel sets some texts off from the rest.
type Panel struct {
	Texts []Text
	Bad   bool // it tells of a failure
}

// Progress shows work under way. It may have no words.
type Progress struct {
	Headline string
	Text     string
	Dial     Dial
}

// An Entry explains a card or, if it has one, a mark. Only the gallery has the last two fields.
type Entry struct {
	Card    game.Card
	Mark    Mark
	Name    string
	Summary string
	Side    string
	AtNight string
}

// A Lesson is a page of the rules.
type Lesson struct {
	Plate      Plate
	Paragraphs []string
}
