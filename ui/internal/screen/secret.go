package screen

import "lupus/game"

// A Secret is something that only its owner may read.
type Secret string

// The secrets.
const (
	CardSecret Secret = "card"
	NoteSecret Secret = "note"
)

// A HoldButton uncovers a secret. Which there are is public knowledge.
type HoldButton struct {
	Secret  Secret
	Label   string
	Press   Action
	Release Action // for every way in which a press can end, or wander off
}

// A SecretPanel is an uncovered secret. It must be drawn in one ink, on a panel of one
// size and one glow for every role, and in small type unless it has a portrait.
type SecretPanel struct {
	Secret   Secret
	Tenure   Tenure     // in which it was uncovered
	Portrait *game.Card // makes it a large card; whether there is one is public knowledge
	Title    string
	Lines    []string // a card's begin with its goal
	Tip      string
	Learned  []string
	Everyone []SeatCard // for a ghost who sees the cards, in place of all but the title
	Dense    bool       // so much has been learned that it needs smaller type
	Clock    string     // the countdown, which the panel lies over
	Cover    Action     // for a second finger
	Pretence string     // says that it is a rehearsal's
}

// A SeatCard is one player's card as it stands.
type SeatCard struct{ Name, Role string }
