package model

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/ui/internal/host"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

// A Frontend is what a [Model] needs of whatever draws it.
type Frontend interface {
	// Later runs f on the front end's goroutine. It is called from others.
	Later(f func())
	// Redraw says that there is something new to draw.
	Redraw()

	// Save asks where to keep a file, and passes the answer to [Model.Write].
	Save(screen.File)
	// PickRecord asks for a record, and passes the answer to [Model.Read].
	PickRecord(screen.Picker)
	// Copy puts text on the clipboard.
	Copy(text string)
	// Picture draws a game's account as a PNG, and saves that as the file's content.
	Picture(screen.Recap, screen.File)
	// Fill makes a window fill the screen, or stop doing so.
	Fill(on bool)
}

// A Store keeps the [screen.Settings] from one run to the next. It must not block.
type Store interface {
	Load() screen.Settings
	Save(screen.Settings)
}

// A Model belongs to one goroutine, the front end's, and never makes that wait for the device.
type Model struct {
	state view.State
	front Frontend
	store Store

	open        func() (api.Device, error)
	loop        *deviceLoop
	unanswered  int  // requests to the loop, the device's opening among them; above 0 while state.BusySince is set
	puttingDown int  // how many of those are to cover a shared device
	browsing    bool // what the device was last told

	// As of the last tick.
	display screen.Display
	now     time.Time
	heard   heard
	voice   host.Host

	rehearsal   *rehearsal         // state.Rehearsal is its visible part; both are nil, or neither
	stopWaiting context.CancelFunc // gives up the join or the check that a sheet is showing
	codeUse     codeUse            // of the latest code pad
	afterOpen   func()             // reads a record that came before the first snapshot
	recalledFor api.TableID        // the last table whose lobby the person has sat in or opened
	lastChoice  choice
	acceptedAt  time.Time // when Ready was last tapped
	withdrewAt  time.Time // and last taken back
	leftEnding  time.Time // when an end screen last gave way to another
	movesOn     time.Time // when the table screen leaves an ending; zero if it shows none
}

// New returns a model that has begun to open its device. It calls open off the
// front end's goroutine, and again if the person retries after a failure.
func New(front Frontend, store Store, open func() (api.Device, error)) *Model {
	settings := store.Load()
	m := &Model{state: newState(words.New(settings.Language), settings), front: front, store: store, open: open, stopWaiting: func() {}}
	m.connect()
	return m
}

// NewGuest is [New] for a device in a browser. That came by way of one table,
// which is the only one nearby, and it cannot start another.
func NewGuest(front Frontend, store Store, open func() (api.Device, error)) *Model {
	m := New(front, store, open)
	m.state.Guest = true
	m.state.Catalog = words.NewInBrowser(m.state.Settings.Language)
	return m
}

// NewOnSite is [NewGuest] for a page from a site. open is given the table that the
// fragment of the page's address names, or the zero Scan.
func NewOnSite(front Frontend, store Store, fragment string, open func(p2p.Scan) (api.Device, error)) *Model {
	var scan p2p.Scan
	site := &view.SiteState{}
	if fragment != "" {
		scan, site.BadScan = p2p.ParseScan(fragment)
	}
	if scan != (p2p.Scan{}) {
		site.HostPage = scan.URL()
	}
	m := NewGuest(front, store, func() (api.Device, error) { return open(scan) })
	m.state.Site = site
	m.state.Catalog = words.NewOnSite(m.state.Settings.Language)
	return m
}

// Foyer returns what a browser shows in a language until it has a model.
func Foyer(l words.Language) screen.Foyer { return view.Foyer(words.NewInBrowser(l)) }

func newState(c *words.Catalog, settings screen.Settings) view.State {
	entrance := view.EntranceState{Alias: rand.IntN(1 << 16), Players: game.UsualPlayers}
	return view.State{Catalog: c, Settings: settings, Entrance: entrance, Marked: game.NoSeat}
}

// Close closes the device, and waits for that.
func (m *Model) Close() { m.loop.close() }

// Catalog returns the words of the person's language.
func (m *Model) Catalog() *words.Catalog { return m.state.Catalog }

// Do carries out an action. One that no longer applies does nothing, or is
// refused by the device.
func (m *Model) Do(a screen.Action) {
	if m.state.Snapshot == nil {
		return
	}
	settings := m.state.Settings
	if handle, known := handlers[a.Verb]; known {
		handle(m, a)
	}
	if m.state.Settings != settings {
		m.store.Save(m.state.Settings)
	}
	m.front.Redraw()
}

// Background says that the app has lost the focus. A phone that shows another
// app is away, and may be frozen with the drum still going; a laptop is still
// in the room.
func (m *Model) Background(away bool) {
	cover(&m.state.Secret)
	putDown(m)
	m.state.Away = away
	m.offerSound()
	m.front.Redraw()
}

// Foreground says that the app has the focus again.
func (m *Model) Foreground() {
	m.state.Entrance.Since = time.Now() // a phone has not looked for tables meanwhile
	m.state.Away = false
	m.offerSound()
	m.ask(api.Wake{}, ignore)
	m.front.Redraw()
}

// SetBarrier tells the model of a page from a site what stands in its way now.
func (m *Model) SetBarrier(b screen.Barrier) {
	m.state.Site.Barrier = b
	m.state.Entrance.Since = time.Now()
	m.send(api.Wake{}) // so that dials which were refused need not rest
	m.front.Redraw()
}

// Complain tells the person of an error that the front end has met.
func (m *Model) Complain(err error) {
	m.complain(err)
	m.front.Redraw()
}

// complain tells the person of an error, if there is one that they did not ask for.
func (m *Model) complain(err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		m.state.Toast = view.ToastState{Text: m.state.Catalog.Error(err), Bad: true, Until: time.Now().Add(toastTime)}
	}
}

func (m *Model) reassure(text string) {
	m.state.Toast = view.ToastState{Text: text, Until: time.Now().Add(toastTime)}
}
