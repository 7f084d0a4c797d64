package screen

import (
	"lupus/game"
)

// A TableScreen is the page of a device with no seat, on a display that a room
// can read. Nobody is there to scroll it. It is of one kind.
type TableScreen struct {
	Invitation *Invitation
	Game       *Game
	Finale     *Finale

	Code string // how to join, in a line under a game or its finale
}

// An Invitation is the lobby on the table screen.
type Invitation struct {
	Holdup    Holdup
	Notices   []Notice
	Ring      Ring
	Rehearsal string // while one lasts, in place of the rest
	Misdeal   []string
	Invite    *Invite
	HowToJoin string // with the app
	Code      *Code
	Deck      string
}

// A Finale is the end of a game on the table screen.
type Finale struct {
	Notices  []Notice
	Outcome  string     // how it stopped, if no side won
	Players  []Unmasked // once the cards can be turned over
	LastBlow []string
	Verdict  Announcement
	News     *News
	Buttons  []Button
}

// Unmasked is a player with the card that they ended as, which is all that a room can read.
type Unmasked struct {
	Name     string
	Card     game.Card
	CardName string
	Won      bool
}
