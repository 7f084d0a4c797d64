// Package post is what the page and its engine say to each other, as JSON.
package post

import (
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// An Order goes from the page to the engine. It is of one kind.
type Order struct {
	Start      *screen.Settings `json:",omitzero"` // comes first, with Path and Display, and once
	Path       string           `json:",omitzero"` // of the page's address
	Site       *SiteStart       `json:",omitzero"` // comes with Start too, if the page is from a site
	Barrier    *screen.Barrier  `json:",omitzero"` // likewise only on a site, and at each change
	Display    *screen.Display  `json:",omitzero"`
	Do         *screen.Action   `json:",omitzero"`
	Cover      bool             `json:",omitzero"` // the page has covered a secret by itself
	Background bool             `json:",omitzero"` // the page is hidden
	Foreground bool             `json:",omitzero"`
	Audio      *screen.Audio    `json:",omitzero"` // what would be heard now
	Uncopied   bool             `json:",omitzero"` // the browser refused a Copy
	Read       *File            `json:",omitzero"` // a record to verify
}

// A SiteStart is how a page from a site was opened.
type SiteStart struct {
	Origin   string // of its address
	Fragment string // likewise
}

// A Report goes from the engine's worker to the page. It is of one kind.
type Report struct {
	Failure Failure `json:",omitzero"`
	Ready   bool    `json:",omitzero"` // for orders
	Pulse   bool    `json:",omitzero"` // comes every few seconds from a worker that has not frozen

	View       *View            `json:",omitzero"`
	Stranded   *bool            `json:",omitzero"` // at a table, with no device in reach that could serve the page again
	Settings   *screen.Settings `json:",omitzero"` // to keep for the next Start
	Save       *File            `json:",omitzero"`
	Copy       string           `json:",omitzero"` // for the clipboard
	Picture    *Picture         `json:",omitzero"`
	PickRecord bool             `json:",omitzero"`
	Fill       *bool            `json:",omitzero"`
}

// A Failure says why an engine cannot go on.
type Failure string

// The failures. All but the last call for a new worker.
const (
	Stopped   Failure = "stopped"
	NoMemory  Failure = "no-memory"
	NoStorage Failure = "no-storage" // once iOS has dropped a worker's database, only another worker can open it
	Blocked   Failure = "blocked"    // another tab holds the database; a view follows once it lets go
)

// A View is a screen, and the language that it is in.
type View struct {
	Screen   screen.Screen
	Language words.Language
}

// A Picture is a game to be drawn, and saved under a name.
type Picture struct {
	Name  string
	Recap screen.Recap
}

// A File is a record or a log.
type File struct {
	Name    string
	Content []byte
}
