package screen

import (
	"lupus/game"
	"lupus/protocol"
)

// A Finale is the end of a game on the table screen. It shows one thing at a time, and moves
// on by itself: the cards, each round of the story, the honours, and then the cards again.
type Finale struct {
	Notices []Notice
	Outcome string // how it stopped, if no side won

	// At most one is set.
	Players [][]Unmasked // in rows, once the cards can be turned over
	Replay  []Deed
	Honours *Honours

	News    *News // when the players' cards began to turn
	Audit   AuditMark
	Buttons []Button
}

// Unmasked is a player with the card that they have by then, which is all that a room can read.
type Unmasked struct {
	Name     string
	Card     game.Card
	CardName string
	Won      bool
}

// A Deed is one thing that happened, to be read from top to bottom: "Joon", "attacked", and a card.
type Deed struct {
	Actor    *game.Card // whose picture is on top
	Occasion SceneKind  // whose picture is, if there is no actor
	Who      string
	What     string

	Target  Unmasked  // only a name if there is none
	Instead SceneKind // whose picture stands in for no target
	Fatal   bool

	Untold bool  // it lies face down, and has nothing else yet
	News   *News // when it was told, unless the person wants no motion
}

// Honours are a game's best guessers, and the evening's tally.
type Honours struct {
	Guessers *Guessers
	Tally    Tally
}

// Guessers are those who picked a Werewolf on the most nights.
type Guessers struct {
	Label string
	Names string
	Lines []string
}

// An AuditMark is the verdict in a word, with its details behind it.
type AuditMark struct {
	Verdict protocol.Verdict // empty until there is one
	Label   string
	Alarm   []string // what nobody should have to open it for: that it failed, and by whose fault
	Action  Action
}
