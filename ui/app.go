package ui

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"lupus/game"
	"lupus/p2p"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/sound"
	"lupus/ui/words"
)

// Run shows the app in a window of host, and returns once that is closed. It
// calls open off the main goroutine, and again if the player retries after a failure.
// If record is not nil, the app begins by verifying that file.
func Run(host fyne.App, open func() (Device, error), record fyne.URI) {
	host.Settings().SetTheme(look.Theme{})
	host.SetIcon(look.Icon)
	window := host.NewWindow("")
	dispatch, end := dispatcher(host, window)
	a := start(host, window, open, dispatch)
	defer a.stop()
	defer end()
	a.awaited = record
	a.listen(func() (speaker, error) { return sound.Open() })
	window.Resize(fyne.NewSize(400, 720))
	window.ShowAndRun()
}

// smallestWindow leaves room for a phone's keyboard and system bars.
var smallestWindow = fyne.NewSize(320, 300)

// The keys of the remembered preferences.
const (
	prefName     = "name"
	prefLanguage = "language"
	prefTimed    = "timed-reveal"
	prefMuted    = "muted"
	prefStill    = "reduce-motion"
)

type app struct {
	words.Narrator // of the latest game

	host     fyne.App
	window   fyne.Window
	stage    *kit.Stage
	keyboard kit.Keyboard
	open     func() (Device, error)
	dispatch func(func()) // runs a function on the main goroutine

	line     *line
	snapshot *p2p.Snapshot // without the hand; nil while the device opens
	browsing bool
	awake    bool     // the screen is being kept on
	awaited  fyne.URI // a record to open once there is a snapshot

	now   time.Time // of the frame being drawn
	next  time.Time // when that frame goes out of date; zero if never
	alarm *time.Timer

	audio   audio
	movesOn time.Time // when the table screen leaves an ending; zero if it shows none

	leftEnding time.Time // when an end screen last gave way to another

	// What the player is in the middle of.
	door   door
	sheet  func() sheet // open over the page, or nil
	toast  toast
	news   news
	secret secret
	moving string    // in the lobby, the member who has been picked up
	marked game.Seat // by day, a choice that is not confirmed yet

	rehearsal *rehearsal // shown in place of the page, or nil
}

func start(host fyne.App, window fyne.Window, open func() (Device, error), dispatch func(func())) *app {
	a := &app{
		Narrator: words.New(words.Language(host.Preferences().String(prefLanguage))).Narrator(nil),
		host:     host, window: window, open: open, dispatch: dispatch,
		door: newDoor(), marked: game.NoSeat,
	}
	a.alarm = time.AfterFunc(time.Hour, func() { dispatch(a.redraw) })
	a.stage = kit.NewStage(smallestWindow, a.frame)
	a.keyboard = kit.Keyboard{Stage: a.stage, Canvas: window.Canvas()}
	a.connect()

	host.Lifecycle().SetOnExitedForeground(func() { a.leaveForeground(host.Driver().Device().IsMobile()) })
	host.Lifecycle().SetOnEnteredForeground(a.enterForeground)
	window.Canvas().SetOnTypedKey(a.typed)
	window.SetOnDropped(a.dropped)
	window.SetTitle(a.Say("app.name"))
	window.SetPadded(false)
	window.SetContent(a.stage)
	return a
}

// leaveForeground takes a phone to be away, and a laptop to be still in the room.
func (a *app) leaveForeground(phone bool) {
	a.cover()
	a.setAway(phone)
	a.stayAwake()
}

func (a *app) enterForeground() {
	a.setAway(false)
	a.stayAwake()
	a.call(func(d Device) error { d.Wake(); return nil }, func(error) {})
}

// typed takes the keys that no widget wanted.
func (a *app) typed(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyF11:
		a.toggleFullScreen()
	case mobile.KeyBack:
		a.backKey()
	case fyne.KeyEscape:
		a.goBack()
	default:
		a.keyboard.Typed(e)
	}
}

// backKey is Android's. It leaves the app only if no table counts on it.
func (a *app) backKey() {
	phone, _ := a.host.Driver().(mobile.Driver)
	switch here := placeOf(a.snapshot); {
	case a.sheet != nil || a.rehearsal != nil:
		a.goBack()
	case here.seated && !here.trouble && !a.door.shut:
		a.opens(a.leave)()
	case phone != nil:
		phone.GoBack()
	}
}

func (a *app) stop() {
	a.alarm.Stop()
	a.line.close()
}

// A place is where the player is. Leaving it ends what they were doing there.
type place struct {
	trouble bool
	table   p2p.TableID
	seated  bool
	game    int // its number, or 0 outside a game
	ended   bool
}

// live reports whether others count on this device, so that its screen must not lock.
func (p place) live() bool { return p.seated && !p.ended }

func placeOf(s *p2p.Snapshot) place {
	if s == nil {
		return place{}
	}
	p := place{trouble: s.Trouble != nil}
	if s.Table != nil {
		p.table, p.seated = s.Table.ID, true
	}
	if g := gameOf(s); g != nil {
		p.game, p.ended = g.Number, g.Result != nil
	}
	return p
}

func gameOf(s *p2p.Snapshot) *p2p.Game {
	if s == nil || s.Table == nil {
		return nil
	}
	return s.Table.Game
}

// observe takes in a snapshot.
func (a *app) observe(s p2p.Snapshot) {
	before := a.snapshot
	a.steerRehearsal(before, &s)
	a.snapshot = a.secret.withhold(s)
	a.door.shut = (before == nil || a.door.shut) && canWait(&s)

	was, is := gameOf(before), gameOf(&s)
	if is != nil {
		a.Narrator = a.Catalog.Narrator(is.Names)
	}
	a.news.follow(was, is)
	left, here := placeOf(before), placeOf(&s)
	a.stayAwake()
	if left.ended && !here.ended {
		a.leftEnding = time.Now()
	}
	if here != left {
		a.sheet, a.moving, a.marked = nil, "", game.NoSeat
	} else if is != nil && was != nil && is.Step != was.Step {
		a.marked = game.NoSeat
		if is.View.Choices() != 0 {
			a.sheet = nil // nobody should miss their turn behind a menu
		}
	}

	if browse := s.Table == nil && s.Trouble == nil; browse != a.browsing {
		a.browsing, a.door.since = browse, time.Now()
		a.call(func(d Device) error { return d.Browse(browse) }, func(err error) {
			if !errors.Is(err, p2p.ErrNoNetwork) { // Home says so, and practice needs none
				a.complain(err)
			}
		})
	}
}

// stayAwake keeps the screen on while a table counts on it, unless a phone is
// showing another app.
func (a *app) stayAwake() {
	if awake := placeOf(a.snapshot).live() && !a.audio.away; awake != a.awake {
		a.awake = awake
		a.host.Driver().SetDisableScreenBlanking(awake)
	}
}

// page returns the screen that the snapshot calls for.
func (a *app) page() page {
	switch s := a.snapshot; {
	case s == nil:
		return a.splash()
	case s.Trouble != nil:
		return a.trouble(s.Trouble)
	case a.rehearsal != nil:
		return a.play().rehearsalPage()
	case s.Table == nil || a.door.shut:
		return a.home()
	case s.Table.Lobby != nil:
		return a.lobby().page()
	}
	return a.play().page()
}

// frame describes the whole window, and sets the alarm for the next change that
// time alone will bring.
func (a *app) frame(size fyne.Size) kit.Node {
	a.now, a.next = time.Now(), time.Time{}
	if a.rehearsal != nil {
		a.runRehearsal()
	}
	a.sound()

	var screen kit.Node
	if a.onTableScreen(size) {
		a.followTable()
		screen = a.tableScreen(size)
	} else {
		p := a.page()
		screen = kit.Layers(p.layout(size), a.uncovered(p), a.pretence())
	}
	if a.sheet != nil {
		screen = kit.Sheet(screen, a.sheet().layout(a))
	}
	screen = kit.Layers(screen, a.busy(), a.toasted())

	if a.next.IsZero() {
		a.alarm.Stop()
	} else {
		a.alarm.Reset(a.next.Sub(a.now))
	}
	return screen
}

func (a *app) redraw() { a.keyboard.Refresh() }

// changes returns a tap that changes the app's own state.
func (a *app) changes(change func()) func() {
	return func() {
		change()
		a.redraw()
	}
}

// before reports whether this frame is earlier than t, and if so has another drawn at t.
func (a *app) before(t time.Time) bool {
	if !a.now.Before(t) {
		return false
	}
	if a.next.IsZero() || t.Before(a.next) {
		a.next = t
	}
	return true
}

// when returns tap if it is allowed, and otherwise nil, which greys a button out.
func when(allowed bool, tap func()) func() {
	if !allowed {
		return nil
	}
	return tap
}
