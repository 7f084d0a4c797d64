package screen

import (
	"lupus/game"
	"lupus/p2p/api"
)

// A Game is the page from the deal to the ending.
type Game struct {
	// How things stand, for a front end that puts it in its own way.
	Prompt    Prompt
	Turn      game.Seat  // who is nominating, speaking or taking aim, or NoSeat
	Seats     []Seat     // with their lasting marks, and the day's nominations while they are cast
	Choices   game.Seats // whom this seat can pick, guess at, nominate or vote for
	Narration string     // what this seat is to say aloud in this phase, as the Wise Old Man
	Holdup    Holdup     // the gravest, even if it is only a notice
	Holdups   []Holdup   // those that halt the game, gravest first
	Phase     string
	Remark    string     // a public fact that goes with the prompt
	Clock     api.Clock  // the phase's or, once that has run out, the wait for the missing
	Awaited   game.Seats // the others whom the step waits for
	Parting   string     // what this seat's leaving would cost the others, if anything

	Content     Content // of the first holdup, or else of the phase
	Notices     Notices
	Watcher     *Watcher
	Sharing     *Sharing     // nil unless the device is shared
	History     *Button      // beside the hold buttons
	HoldButtons []HoldButton // they belong at the foot, where a thumb finds them unseen
}

// Content is what there is to look at, to read and to press at one moment of a game.
type Content struct {
	Ring  *Ring
	Dock  *Dock
	Cover *Cover

	// A Scene takes the place of the ring and the announcement on a phone. The table screen shows the ring beside it.
	Scene *Scene
	// Captions are the voice's present line, once in each of its languages. A phone has
	// them only with a scene, and in its own language.
	Captions []string

	Narration    *Narration
	Phrase       *Phrase
	Announcement Announcement
	Keys         []Key
	Cue          string // what to do with the hold buttons, and so best set next to them
	Aside        string
	Alarm        []string // why the game has stopped for good
	Coaching     *Announcement

	Buttons  []Button
	Footnote string // in their place
}

// A Phrase is for the table to compare, once the cards are dealt.
type Phrase struct {
	About   string
	Words   string
	Warning string
}

// A Key explains a mark that has just been handed out.
type Key struct {
	Mark    Mark
	Meaning string
}

// A Narration is what the Wise Old Man is to say aloud. It shows on his device, and on the table screen.
type Narration struct {
	Label string
	Words string
}

// A Dock shows the day's two suspects, under the clock.
type Dock struct {
	Dial     Dial
	Suspects [2]Suspect
}

// A Suspect is a player on trial.
type Suspect struct {
	Name         string
	Evidence     Mark
	EvidenceName string
	Why          string
	Lit          bool // they have the floor, or are about to get this seat's vote
	Tap          Action
}

// Notices are the news that does not stop a game.
type Notices struct {
	Table    []Notice
	Going    *Notice // of someone who has left, wants to, or has long been away
	Requests []Request
	Warnings []string
	Abandon  *Item // while some want to
}

// A Request is a spare device's wish for a seat, as far as it concerns this device.
type Request struct {
	Phrase string   // to show to the table, if the request is this device's own
	Status []string // if there is nothing to press
	Cancel *Button  // this device's own, until it is approved
	Review *Item    // if this seat has yet to approve
}

// A Watcher is the foot of the page for someone without a seat, whose device
// may be the spare that a player needs. It has one of its two parts.
type Watcher struct {
	Status   string
	TakeSeat *Button
}
