package screen

// A Lobby is the page of a table before the deal.
type Lobby struct {
	Prompt    Prompt
	Holdup    Holdup
	Notices   []Notice
	Ring      Ring
	Vacancies int          // players whom the deal still needs
	Moving    Announcement // while a seat has been picked up
	Offer     *Offer       // otherwise
	Buttons   []Button

	Invite  *Invite // on an installed device
	Enlarge Button  // shows it at full size
}

// An Offer is the game that Ready agrees to.
type Offer struct {
	Misdeal  []string // why the last deal came to nothing
	Deck     Item
	Crowded  bool // the deck does not fit the table, and its item says why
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
