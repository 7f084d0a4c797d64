package api

import (
	"time"

	"lupus/game"
	"lupus/protocol"
)

// A Lobby is a table before the deal.
type Lobby struct {
	Members  []Member // clockwise
	Me       int      // index in Members, or -1 while watching or waiting to be seated
	Keeper   int      // index of the member who looks after the lobby, or -1 until someone has sat down
	Settings Settings // on the opener, those that it has asked for, until the keeper answers

	// The opener is the device that opened the table for others, and has no seat.
	Opener      bool // this device is
	OpenerChose bool // it has set the rules at some time

	OneDevice bool     // several people are seated, all on one device
	Unseated  []string // are to share this device, and have no place yet

	// Picks is how long one round of the night's picks would last with everyone alive. Sharers pick one after another,
	// so it is longer than the timer. On one device, it is all the turns without the passing between them.
	Picks time.Duration

	// Withdrawing means that the player has taken their acceptance back, and the keeper still counts it.
	Withdrawing bool

	// Rules is what would be played: by those seated, or by the smallest table
	// allowed while too few are. Problem says why the deal cannot start yet:
	// [ErrSeatsEmpty] or [ErrGhostsAlone], or else a [*game.CrowdedError] or a [*game.WolvesError],
	// which leave Rules empty.
	Rules   game.Rules
	Problem error

	// Offer names the seating and rules as shown, for [Accept]. Any
	// change makes a new offer, which everyone has to accept again.
	Offer protocol.Hash

	// Any Quorum of the Devices keep a game alive, and could together read every
	// card. A device counts once, however many people and bots it has.
	Devices, Quorum int

	// Crowds names each player whose device makes a quorum with the browsers that it
	// has served. A device with no seat has an empty name.
	Crowds []string

	BotsWant int // seats, before a bot on a device of its own accepts
	Removed  int // devices that may not come back until [Readmit]

	Redeals int     // deals that have failed since the last game
	Misdeal []Blame // why the last of them did; empty if the table gave it up

	// Rehearsal numbers the keeper's call to a pretend night, for the few
	// seconds that it lasts. Otherwise it is zero. A front end may ignore it.
	Rehearsal int
}

// SetsRules reports whether this device may change the settings: the keeper and the opener may.
func (l *Lobby) SetsRules() bool { return l.Opener || l.Me >= 0 && l.Me == l.Keeper }

// A Member is a seat in the lobby.
type Member struct {
	Name      string // told apart from every other
	Bot       bool
	Holder    string     // for a bot, the player whose device holds its secrets, if that device has one
	Sharers   game.Seats // indexes of all the people on this member's device, if it is one of several
	Browser   bool       // the seat says that it is played in one
	Via       string     // then the player whose device served the page, if that device has one
	FromSite  bool       // or it says that a site did
	Accepted  bool
	Reachable bool
	Absent    bool // out of reach, or still in the last game: any member may free the place
}

// A Blame names the player who spoilt a deal.
type Blame struct {
	Name    string
	Offence protocol.Offence
}
