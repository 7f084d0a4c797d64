package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/driver/mobile"

	"lupus/p2p/api"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/model"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/sound"
	"lupus/ui/internal/voice"
)

// Run shows the app in a window of host, and returns once that is closed. It
// calls open off the main goroutine, and again if the player retries after a failure.
// If record is not nil, the app begins by verifying that file.
func Run(host fyne.App, open func() (api.Device, error), record fyne.URI) {
	host.Settings().SetTheme(look.Theme{})
	host.SetIcon(look.Icon)
	window := host.NewWindow("")
	dispatch, end := dispatcher(host, window)
	a := start(host, window, open, dispatch)
	defer a.stop()
	defer end()
	if record != nil {
		a.read(record)
	}
	a.listen(func() (speaker, error) { return sound.Open() }, func() announcer { return voice.Open() })
	window.Resize(fyne.NewSize(400, 720))
	window.ShowAndRun()
}

// smallestWindow leaves room for a phone's keyboard and system bars.
var smallestWindow = fyne.NewSize(320, 300)

// An app joins a model to a window. It is the model's [model.Frontend].
type app struct {
	model    *model.Model
	host     fyne.App
	window   fyne.Window
	stage    *kit.Stage
	keyboard kit.Keyboard
	speaker  speaker   // nil until it has opened, and for good if there is none
	voice    announcer // nil until it has opened, after the speaker
	dispatch func(func())

	dialog     *dialog.FileDialog // Fyne's own, while it is open
	committing bool               // see [app.press]

	shown   screen.Screen
	opening opening
	due     time.Time // when time alone will change what is drawn; zero if never
	alarm   *time.Timer
}

func start(host fyne.App, window fyne.Window, open func() (api.Device, error), dispatch func(func())) *app {
	a := &app{host: host, window: window, dispatch: dispatch}
	a.alarm = time.AfterFunc(time.Hour, func() { dispatch(a.Redraw) })
	a.stage = kit.NewStage(smallestWindow, a.render)
	a.keyboard = kit.Keyboard{Stage: a.stage, Canvas: window.Canvas()}
	a.model = model.New(a, preferences{host.Preferences()}, open)

	host.Lifecycle().SetOnExitedForeground(func() { a.model.Background(a.onPhone()) })
	host.Lifecycle().SetOnEnteredForeground(a.model.Foreground)
	window.Canvas().SetOnTypedKey(a.typed)
	window.Canvas().SetOnTypedRune(a.typedRune)
	window.SetOnDropped(a.dropped)
	window.SetTitle(a.model.Catalog().Say("app.name"))
	window.SetPadded(false)
	window.SetContent(a.stage)
	return a
}

func (a *app) stop() {
	a.alarm.Stop()
	if a.voice != nil {
		a.voice.Close()
	}
	a.model.Close()
}

func (a *app) onPhone() bool { return a.host.Driver().Device().IsMobile() }

func (a *app) Later(f func())   { a.dispatch(f) }
func (a *app) Copy(text string) { a.host.Clipboard().SetContent(text) }
func (a *app) Fill(on bool)     { a.window.SetFullScreen(on) }

func (a *app) Redraw() {
	a.keyboard.Refresh()
	a.keyboard.BeginLine(lineOf(a.shown.Sheet))
}

// roomyWindow is large enough for the table screen, and fits a small laptop.
var roomyWindow = fyne.NewSize(1100, 680)

// do carries out what was pressed. A table for others is there to be seen by the room.
func (a *app) do(action screen.Action) {
	if action.Verb == screen.DoHostForOthers && !a.onPhone() && !fitsTableScreen(a.stage.Size()) {
		a.window.Resize(roomyWindow)
	}
	a.model.Do(action)
}

// typed takes the keys that no widget wanted.
func (a *app) typed(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyF11:
		a.Fill(!a.window.FullScreen())
		a.Redraw()
	case fyne.KeyBackspace:
		if pad := keypadOf(a.shown); pad != nil {
			a.model.Do(pad.Erase.Action)
		}
	case fyne.KeyEscape:
		if a.dialog != nil {
			a.dialog.Hide()
		} else {
			a.model.Do(a.shown.Escape)
		}
	case mobile.KeyBack:
		if a.shown.Back.Offered() {
			a.model.Do(a.shown.Back)
		} else if phone, ok := a.host.Driver().(mobile.Driver); ok {
			phone.GoBack()
		}
	default:
		a.keyboard.Typed(e)
	}
}

// render describes the whole window, and sets the alarm for the next change that
// time alone will bring.
func (a *app) render(size fyne.Size) kit.Node {
	a.model.Tick(screen.Display{
		Short: size.Height < largeHeight, Large: fitsTableScreen(size),
		CanFill: !a.onPhone(), Filled: a.window.FullScreen(), LosesFingers: a.onPhone(),
	})
	s := a.model.Screen()
	a.play(s.Sound)
	if s.Awake != a.shown.Awake {
		a.host.Driver().SetDisableScreenBlanking(s.Awake)
	}
	a.shown = s

	r := &renderer{size: size, do: a.press, lasts: s.Lasts, sceneAge: a.opening.age(sceneOf(s.Page))}
	drawn := r.screen(s)
	if r.lasts == 0 {
		a.due = time.Time{}
		a.alarm.Stop()
	} else {
		a.due = time.Now().Add(r.lasts)
		a.alarm.Reset(r.lasts)
	}
	return drawn
}
