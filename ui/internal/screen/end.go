package screen

import (
	"lupus/game"
	"lupus/ui/words"
)

// End is the page of a game that is over.
type End struct {
	Notices  []Notice
	Recap    Recap
	Seats    []Seat // as the game left them
	TooLate  string
	Checking *Progress // until the account has its audit
	Tally    Tally
	News     *News
	Buttons  [][]Button // in rows
}

// A Recap tells of a finished game, on its end page or from its record.
type Recap struct {
	Account words.Account
	Camps   []Camp    // the account's cast, winners first
	Mine    game.Seat // NoSeat if the reader had none
}

// A Camp is the winners, the others, or everyone if no side won.
type Camp struct {
	Title string
	Won   bool
	Parts []words.CastMember
}

// A Tally is the latest evening's wins, and its best guesser.
type Tally struct {
	Unkept *Announcement // why a game is missing from it
	Title  string
	About  string
	Scores []Score // none if there is no tally
	Praise string
}

// A Score is one name's wins.
type Score struct {
	Name  string
	Wins  string
	Leads bool
}
