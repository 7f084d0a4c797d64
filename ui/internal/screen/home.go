package screen

// A Banner is the app's name, under its picture.
type Banner struct {
	Name    string
	Tagline string
}

// Home is the page of a device that is at no table, or has yet to go back to its own.
type Home struct {
	Language Button // by its own name, for someone who cannot read this one
	Notices  []Notice
	Finder   *Finder
	Download *Dial        `json:",omitzero"` // of the engine, in a [Foyer]
	Waiting  Announcement // of the table that is waiting
	Advice   string       // on the choice of buttons or, for a guest, on what keeps their seat
	Detour   *Detour      // on a site that cannot reach the table that was scanned
	Buttons  [][]Button   // in rows
}

// A Finder lists the tables nearby, and asks in what name to join them.
type Finder struct {
	Name        Field
	TablesLabel string
	Tables      []Listing
	Searching   Announcement // while there are none
	Help        *Item        // once there have been none for long
}

// A Listing is a table nearby.
type Listing struct {
	Join  Item
	Watch *Button
}

// A Detour leads from a site to the page of the device that was scanned.
type Detour struct {
	Label string
	URL   string
	Cost  string
}

// A Barrier is what a browser says will keep a site from the local network. The page
// tries all the same, since that is the only way to be sure.
type Barrier string

// The barriers. The zero value is none.
const (
	Denied Barrier = "denied" // the person has refused the permission
	Unable Barrier = "unable" // the browser has no such permission, and blocks the link as mixed content
)

// Trouble is the page of a device that a table has turned away, or that cannot
// go on at all.
type Trouble struct {
	Notes []Block
	Foot  []Block
}
