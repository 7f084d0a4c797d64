package screen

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
	WiFi      *WiFiStep // before the invite's QR code, unless that has one for the Wi-Fi
	HowToJoin string    // with the app
	Code      *Code
	Deck      string
	Buttons   []Button // for the device that opened the table
}

// A WiFiStep asks guests to join a Wi-Fi whose name Lupus has not been told.
type WiFiStep struct {
	Label string
	Which string
	Offer Button // to tell it, for a QR code
}
