package api

import (
	"encoding/hex"
	"net/netip"

	"lupus/p2p/past"
)

// A Snapshot is all that a front end shows. It is never changed once taken.
type Snapshot struct {
	Online bool      // the device has an address on a local network
	Nearby []Listing // while browsing
	Table  *Table    // nil when the device is at no table
	Others []Way     // to the table, through the device's other adapters

	// Elsewhere is for a browser: the device at the page's address is at this other
	// table now. To go there, [Leave] and then [Join].
	Elsewhere *Listing

	// ScanClosed is for a browser at no table: the page's address named another table
	// than the one in Nearby.
	ScanClosed bool

	// Hindrance says why a table may be missing from Nearby, or this device's from
	// others': [ErrNoMDNS], or [ErrUnreachable], which holds for a moment of any new table.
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
	Version  int // if it is not [protocol.WireVersion], the fields below are unknown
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
	SiteURL  string // lets a browser join from a site; empty without one, or at an address that is not private
	Missed   bool   // its last game ended while it was away, and nobody could tell it how
	Visited  bool   // some browser has asked for that page
	Practice bool
	OnePhone bool // see [Opening]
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
	// [SetSound]. Speaker names the player whose device is, if it has a seat.
	Speaks  bool
	Speaker string

	// Unvoiced counts the table's languages for which that device has no voice.
	Unvoiced int
}

// A Way is how to join through one of a device's adapters.
type Way struct {
	Addr                        netip.Addr
	Code, URL, Address, SiteURL string // as in [Table]
}
