package screen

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

func primary(label string, a Action) Button   { return Button{label, Primary, a} }
func secondary(label string, a Action) Button { return Button{label, Secondary, a} }
func danger(label string, a Action) Button    { return Button{label, Danger, a} }
func link(label string, a Action) Button      { return Button{label, Link, a} }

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
	Label   string
	About   string
	Warning string
	On      bool
	Action  Action
}

// An Option is one of several alternatives.
type Option struct {
	Label  string
	Chosen bool
	Action Action
}

// A Stepper is a number with a button on either side.
type Stepper struct {
	Label, Value string
	Less, More   Icon
}

// A Field is a line to type in.
type Field struct {
	Text   string
	Hint   string // shown while it is empty
	Edit   Action // for [Action.Typed]
	Submit Action
}

// An Announcement is one thing to know, and lesser lines after it.
type Announcement struct {
	Headline string
	Lines    []string
}

func announce(lines ...string) Announcement {
	a := Announcement{Headline: lines[0]}
	for _, line := range lines[1:] {
		if line != "" {
			a.Lines = append(a.Lines, line)
		}
	}
	return a
}

// A Code is a table's join code.
type Code struct {
	Label string
	Text  string
}

// only returns part if it is wanted, and otherwise the zero value, which is left out.
func only[T any](wanted bool, part T) T {
	if !wanted {
		var none T
		return none
	}
	return part
}
