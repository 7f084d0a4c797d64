package screen

import (
	"errors"
	"time"

	"lupus/p2p/api"
	"lupus/ui/words"
)

// A Frontend is what a [Model] needs of whatever draws it.
type Frontend interface {
	// Later runs f on the front end's goroutine. It is called from others.
	Later(f func())
	// Redraw says that [Model.Screen] has something new.
	Redraw()

	// Save asks where to keep a file, and passes the answer to [Model.Write].
	Save(File)
	// PickRecord asks for a record, and passes the answer to [Model.Read].
	PickRecord(Picker)
	// Copy puts text on the clipboard.
	Copy(text string)
	// Picture draws a game's account as a PNG, and saves that as the file's content.
	Picture(Recap, File)
	// Fill makes a window fill the screen, or stop doing so.
	Fill(on bool)
}

// A Model is the app, but for its looks. It belongs to one goroutine, the front
// end's, and never makes that wait for the device.
type Model struct {
	state
	front Frontend
	store Store
	open  func() (api.Device, error)

	line        *line
	browsing    bool
	recalledFor api.TableID // the last whose lobby the person has sat in
	awaited     func()      // opens a record, once there is a snapshot
}

// New returns a model that has begun to open its device. It calls open off the
// front end's goroutine, and again if the person retries after a failure.
func New(front Frontend, store Store, open func() (api.Device, error)) *Model {
	settings := store.Load()
	m := &Model{state: newState(words.New(settings.Language), settings), front: front, store: store, open: open}
	m.connect()
	return m
}

// Close closes the device, and waits for that.
func (m *Model) Close() { m.line.close() }

// Catalog returns the words of the person's language.
func (m *Model) Catalog() *words.Catalog { return m.catalog }

// Screen returns what to show now. Draw every one: each chime is in only one.
func (m *Model) Screen(on Display) Screen {
	now := time.Now()
	m.runRehearsal(on, now)
	f := newFrame(&m.state, on, now)
	if f.endingIsStale() {
		m.send(api.PlayAgain{})
	}
	return f.screen()
}

// Background says that the app has lost the focus. A phone that shows another
// app is away, and may be frozen with the drum still going; a laptop is still
// in the room.
func (m *Model) Background(away bool) {
	m.secret.cover()
	m.setAway(away)
}

// Foreground says that the app has the focus again.
func (m *Model) Foreground() {
	m.door.since = time.Now() // a phone has not looked for tables meanwhile
	m.setAway(false)
	m.ask(api.Wake{}, func(error) {})
}

func (m *Model) setAway(away bool) {
	m.away = away
	m.offerSound()
	m.front.Redraw()
}

// observe takes in a snapshot, and looks for tables while the device is at none.
func (m *Model) observe(s api.Snapshot) {
	m.follow(s)
	m.recallTable()
	if browse := s.Table == nil && s.Trouble == nil; browse != m.browsing {
		m.browsing, m.door.since = browse, time.Now()
		m.ask(api.Browse{On: browse}, func(err error) {
			if !errors.Is(err, api.ErrNoNetwork) { // Home says so, and practice needs none
				m.complain(err)
			}
		})
	}
}
