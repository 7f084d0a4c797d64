package screen

import (
	"lupus/game"
)

// A Lobby is the page of a table before the deal.
type Lobby struct {
	Prompt    Prompt
	Holdup    Holdup
	Notices   []Notice
	Ring      Ring
	Vacancies int // players whom the deal still needs
	Offer     Offer
	Moving    Announcement // while a seat has been picked up, it covers the offer, so that the ring stays put
	Buttons   []Button

	ShowInvite *Button // if the table has a QR code: it shows that at full size
	Invite     *Invite // an installed device has it on show
	Code       *Code   // and the join code under it
}

// An Offer is the game that Ready agrees to.
type Offer struct {
	Misdeal    []string // why the last deal came to nothing
	Deck       Item     // its detail lists the piles in words, which a phone has no room for
	Piles      []Pile
	Crowded    bool   // the deck does not fit the table: there are no piles, and its item says why
	Changed    bool   // someone else has changed the rules, and the person has yet to agree
	Fault      string // what is wrong with this device
	Missed     string // that its last game ended without it
	FairPlay   Lead
	SmallPrint SmallPrint
}

// A Pile is the cards of one kind in a deck.
type Pile struct {
	Card  game.Card
	Count int
}

// A Lead is one line to press, for the sheet that it sums up.
type Lead struct {
	Text   string
	Tone   Tone
	Action Action
}

// A Tone says how much a [Lead] should catch the eye.
type Tone string

// The tones.
const (
	CalmTone  Tone = "calm"
	NewsTone  Tone = "news"
	AlarmTone Tone = "alarm" // only for what no ordinary table has
)

// SmallPrint is the facts behind an [Offer]'s line on fair play, for a terminal, which prints them all.
type SmallPrint struct {
	Pace     string
	Timers   string
	Warnings []string
	Notes    []string // what the game asks of the devices, and the rules that the deck does not show
}

// An Invite tells guests how to sit down in a browser, with nothing installed.
type Invite struct {
	WiFi      *Poster // if the person has typed the network in
	Table     *Poster // nil if this program serves no browser
	Advice    string  // what the page cannot say, since it would not load; or why there is no page
	Elsewhere string  // the codes for this device's other networks, if it has any
	Warning   string  // what to check, once no browser has come for long
	Site      *Button // shows the second QR code, if the table has one
}

// A Poster is a QR code, and the words that go with it.
type Poster struct {
	Code  string // what the QR code holds
	Label string
	Text  string // to type, for someone who cannot scan
}
