package p2p

import (
	"encoding/hex"
	"net/netip"
	"time"

	"lupus/game"
	"lupus/p2p/past"
	"lupus/protocol"
)

// A Snapshot is all that a front end shows. It is never changed once taken.
type Snapshot struct {
	Online bool      // the device has an address on a local network
	Nearby []Listing // while browsing
	Table  *Table    // nil when the device is at no table
	Others []Way     // to the table, through the device's other adapters

	// Elsewhere is for a browser: the device at the page's address is at this other
	// table now. To go there, [Device.Leave] and then [Device.Join].
	Elsewhere *Listing

	// ScanClosed is for a browser at no table: the page's address named another table
	// than the one in Nearby.
	ScanClosed bool

	// Hindrance says why a table may be missing from Nearby, or this device's from
	// others': [ErrMuffled], or [ErrWalledOff], which holds for a moment of any new table.
	Hindrance error

	// Trouble says why the device is no longer at its table ([ErrRemoved],
	// [ErrTableFull]), or why it has stopped ([ErrDiskFull], [ErrDamaged]).
	Trouble error

	Past   []past.Game // finished on this device, newest first
	Unkept error       // why the last to finish is not among them, or is not up to date
}

// A TableID names a table for a whole evening, across its games.
type TableID [16]byte

// Tag names the table in the address of its QR code, after [TablePath]: ten
// lower-case hexadecimal digits.
func (id TableID) Tag() string { return hex.EncodeToString(id[:5]) }

// TablePath begins the path of a page that names a table.
const TablePath = "/t/"

// A Listing is a table nearby.
type Listing struct {
	ID       TableID
	Version  int // if it is not [protocol.Version], the fields below are unknown
	Code     string
	Keeper   string // the name in "Sora's table"; empty until someone has sat down
	Seated   int
	Capacity int
	Playing  bool // joining means watching until the next game
	Scanned  bool // the address of this browser's page names it
}

// A Table is the table that the device is at. Exactly one of Lobby and Game is set.
type Table struct {
	ID       TableID
	Code     string // lets others join through this device; empty when offline
	URL      string // lets a browser do so, and names the table; also empty if this device has no page to serve
	Address  string // the same without the table's name, to be typed
	SiteURL  string // lets a browser join from [Config.Site]; empty without one, or at an address that is not private
	Missed   bool   // its last game ended while it was away, and nobody could tell it how
	Visited  bool   // some browser has asked for that page
	Practice bool
	Watching bool // the device wants no seat, now or later
	Lobby    *Lobby
	Game     *Game
	Wait     Wait

	// GivenUp is the table's last game, if this device has given it up. Should a
	// majority turn out to be playing it still, the device goes back to it by itself.
	GivenUp *GivenUp

	// Stranded counts the browsers that would be cut off if this device left,
	// since it is the only installed one in reach, or the only one that admits their site.
	Stranded int

	// Speaks says that this device is the one to play the table's sound: see
	// [Device.SetSound]. Speaker names the player whose device is, if it has a seat.
	Speaks  bool
	Speaker string
}

// A Way is how to join through one of a device's adapters.
type Way struct {
	Addr                        netip.Addr
	Code, URL, Address, SiteURL string // as in [Table]
}

// A Lobby is a table before the deal.
type Lobby struct {
	Members  []Member // clockwise
	Me       int      // index in Members, or -1 while watching or waiting to be seated
	Keeper   int      // index of the member who may change the settings, or -1 until someone has sat down
	Settings Settings

	// Rules is what would be played: by those seated, or by the smallest table
	// allowed while too few are. Problem says why the deal cannot start yet:
	// [ErrSeatsEmpty], or else a [*game.CrowdedError] or a [*game.WolvesError],
	// which leave Rules empty.
	Rules   game.Rules
	Problem error

	// Offer names the seating and rules as shown, for [Device.Accept]. Any
	// change makes a new offer, which everyone has to accept again.
	Offer protocol.Hash

	// Any Quorum of the Devices keep a game alive, and could together read every
	// card. A device counts once, however many bots it runs.
	Devices, Quorum int

	// Crowds names each player whose device makes a quorum with the browsers that it
	// has served. A device with no seat has an empty name.
	Crowds []string

	BotsWant int // seats, before a bot on a device of its own accepts
	Removed  int // devices that may not come back until [Device.Readmit]

	Redeals int     // deals that have failed since the last game
	Misdeal []Blame // why the last of them did; empty if the table gave it up

	// Rehearsal numbers the keeper's call to a pretend night, for the few
	// seconds that it lasts. Otherwise it is zero. A front end may ignore it.
	Rehearsal int
}

// A Member is a seat in the lobby.
type Member struct {
	Name      string // told apart from every other
	Bot       bool
	Holder    string // for a bot, the player whose device holds its secrets, if that device has one
	Browser   bool   // the seat says that it is played in one
	Via       string // then the player whose device served the page, if that device has one
	FromSite  bool   // or it says that a site did
	Accepted  bool
	Reachable bool
	Absent    bool // out of reach, or still in the last game: any member may free the place
}

// A Blame names the player who spoilt a deal.
type Blame struct {
	Name    string
	Offence protocol.Offence
}

// A Game is a table from the deal until this device moves on to the next lobby.
type Game struct {
	Number  int           // counts the table's deals, from 1
	ID      protocol.Hash // the same on every screen; zero until all have committed to their seeds
	Phrase  protocol.Hash // the number for people to compare, which unlike the ID nobody can steer; zero early in the deal
	Names   []string      // by seat, told apart
	Bots    game.Seats
	Pace    Pace
	Timers  protocol.Timers // set on top of the pace
	Redeals int

	// Any Quorum of the Voices keep the game alive, end a debate, abandon, or move a
	// seat. Each device has one voice, and a set of votes holds one seat for each.
	Voices game.Seats
	Quorum int

	// View is the device's own seat, or the public side for a watcher. While
	// dealing, its board has the rules and everyone alive, and nothing more.
	View game.View

	Step     int         // names the present moment for [Device.Choose], [Device.Ready] and [Device.Done]
	Shuffled game.Seats  // while dealing
	Waiting  game.Seats  // whom the step still waits for; always empty at night
	Choice   game.Seat   // this seat's pick, nomination or vote in this step; a first pick stands in the second beat, a ghost's guess all night
	Guesses  []game.Vote // a ghost's, one at most for each night; they never leave the device
	Moved    bool        // this seat has made its move in this step, and cannot change it
	TooLate  bool        // this seat's last nomination or vote reached the table after time was up
	SatOut   bool        // this seat missed part of the night, and has no more moves until dawn
	Clock    Clock

	PausedBy   game.Seat  // NoSeat unless paused
	Hurrying   game.Seats // want to end the debate
	Prolonging game.Seats // want to add a minute to it
	Minutes    int        // added so far
	Abandoning game.Seats

	Presence Presence
	Requests []SeatRequest // spare devices asking for a seat; this device's own among them

	Faults []protocol.Fault // seen so far
	Split  *Split           // if set, the game has stopped for good
	Result *Result          // set once the game has ended
}

// A Clock is a phase's countdown. Length is zero if the phase has none to show.
type Clock struct {
	Length   time.Duration
	Deadline time.Time     // while running
	Stopped  time.Duration // what is left, while not running
}

// Running reports whether the clock is counting down.
func (c Clock) Running() bool { return !c.Deadline.IsZero() }

// Left returns the time that remains at now.
func (c Clock) Left(now time.Time) time.Duration {
	if !c.Running() {
		return c.Stopped
	}
	return min(max(c.Deadline.Sub(now), 0), c.Length)
}

// Presence says who is at the table. It is the same whatever anyone's role.
type Presence struct {
	Unreachable game.Seats // this device has no link to theirs
	Left        game.Seats // of those, the ones whose device said that it was leaving
	GaveUp      game.Seats // of those, the ones whose device has given up, and is in the next lobby
	Away        game.Seats // the table has gone on without them
	Missing     game.Seats // unreachable, and holding up this step: wait, go on, or move the seat
	Patience    Clock      // until this device votes to go on without the missing
	GoingOn     game.Seats // have voted to
	NoSay       bool       // this device cannot: it was not dealt in, or has lost its state
	MustWake    int        // voices that must come back before anything can happen
	Spare       int        // voices that could still leave after this device's, without stopping the game; negative if it would stop
	CatchingUp  bool       // this device is behind the table
	CanGiveUp   bool       // too few devices have been in reach for a minute: see [Device.GiveUp]
	GiveUpIn    Clock      // until then; its Length is zero while enough are in reach
}

// A SeatRequest is a spare device asking for the seat of an unreachable one.
type SeatRequest struct {
	Seat      game.Seat
	Name      string        // as typed on the spare device
	ID        protocol.Hash // its number, to compare and for [Device.Approve]; zero only in this device's own, until the table has drawn it
	Approvals game.Seats    // at Quorum the seat moves: at once by day, otherwise at dawn
	Mine      bool
	Alike     bool // another request shows the same digits, so neither can be approved
}

// A Split is proof that devices were told different logs.
type Split struct {
	Index uint64
	Sides [2]Side

	// Cheats have each signed two things that an honest device never would, and the
	// sides are what the first of them signed. In a game of format 1 there are none,
	// and the sides say nothing of who is to blame.
	Cheats game.Seats
}

// A Side is the seats that signed one version of a split log.
type Side struct {
	Hash  protocol.Hash
	Seats game.Seats
}

// A Result is the end of a game. If a side won, the view's board has the ending.
type Result struct {
	Outcome protocol.Outcome
	Head    protocol.Hash

	// Report is nil while reveals are being gathered. Later reveals replace it,
	// and Record with it.
	Report *protocol.Report
	Record []byte

	// Settled means that every connected device holds the ending and the same
	// reveals, or has had its time to: this one may leave.
	Settled bool
}
