package screen

import (
	"lupus/game"
)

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
