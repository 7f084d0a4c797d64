package view

import (
	"time"

	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// Render returns the screen of a state at a time.
func Render(s *State, on screen.Display, now time.Time) screen.Screen {
	var names []string
	if t := s.ShownTable(); t != nil && t.Game != nil {
		names = t.Game.Names
	}
	telling := facts.Telling(s.ShownTable())
	catalog := s.Catalog.Told(telling)
	forRoom := s.OnTableScreen(on) && s.Sheets == nil
	if languages := words.VoiceLanguages(telling.Voice, catalog.Language()); forRoom && len(languages) == 1 {
		catalog = catalog.In(languages[0])
	}
	v := &viewer{Narrator: catalog.Narrator(names), state: s, snapshot: s.Snapshot, display: on, now: now}
	return v.screen()
}

// A viewer makes one screen. It has what every view needs; the views of one
// subject, such as [lobby] or [play], each add what they share.
type viewer struct {
	words.Narrator // of the game on the screen

	state    *State
	snapshot *api.Snapshot // the state's
	display  screen.Display
	now      time.Time

	expires time.Time // when the screen goes out of date; zero if never. Views write nothing else.
}

// expireBy has the screen go out of date no later than t.
func (v *viewer) expireBy(t time.Time) {
	if v.expires.IsZero() || t.Before(v.expires) {
		v.expires = t
	}
}

// before reports whether it is earlier than t. The screen lasts only as long as the answer does.
func (v *viewer) before(t time.Time) bool {
	if !v.now.Before(t) {
		return false
	}
	v.expireBy(t)
	return true
}

func (v *viewer) screen() screen.Screen {
	s := screen.Screen{Page: v.page(), Sheet: v.sheet(), Toast: v.toast(), Escape: v.escape(), Back: v.back(), Sound: v.state.Sound, Buzz: v.state.Buzz, Awake: v.awake()}
	s.SecretPanel = v.uncovered(s.Page)
	switch v.state.topSheet().(type) {
	case JoiningSheet: // it has a gauge of its own
	case InviteSheet, SiteInviteSheet:
		dropInvite(s.Page)
		s.Busy = v.busy()
	default:
		s.Busy = v.busy()
	}
	if !v.expires.IsZero() {
		s.Lasts = v.expires.Sub(v.now)
	}
	return s
}

func (v *viewer) page() screen.Page {
	switch s := v.snapshot; {
	case s == nil:
		return v.splash()
	case s.Trouble != nil:
		return v.trouble(s.Trouble)
	case v.state.undecided():
		return entrance{v}.page()
	case v.state.OnTableScreen(v.display):
		return v.tableScreen()
	case v.state.Rehearsal != nil:
		return coach{v.play()}.page()
	case s.Table == nil || v.state.Entrance.Parked:
		return entrance{v}.page()
	case s.Table.Lobby != nil:
		return v.lobby().page()
	case v.play().showsEnd():
		return v.play().end()
	}
	return v.play().page()
}

func (v *viewer) escape() screen.Action {
	if v.state.Sheets == nil && facts.IsHeld(facts.Game(v.snapshot)) && !facts.PlaceOf(v.snapshot).Ended {
		return screen.DoPutDown.Action()
	}
	return only(v.state.Sheets != nil || v.state.Rehearsal != nil, screen.DoGoBack.Action())
}

// back keeps a phone's back key from leaving the app while a table counts on this device.
func (v *viewer) back() screen.Action {
	here := facts.PlaceOf(v.snapshot)
	showsTable := here.AtTable && !here.Trouble && !v.state.Entrance.Parked
	if showsTable && !v.escape().Offered() {
		return v.leaving()
	}
	return v.escape()
}

// awake reports whether others count on this device, or are about to.
func (v *viewer) awake() bool {
	here := facts.PlaceOf(v.snapshot)
	if !here.AtTable || v.state.Away {
		return false
	}
	return !here.Ended || v.snapshot.Table.Stranded > 0 || v.before(v.state.Judged.Add(Afterglow))
}

func (v *viewer) busy() *screen.Dial {
	since := v.state.BusySince
	if since.IsZero() || v.before(since.Add(briefWait)) {
		return nil
	}
	gauge := v.working()
	gauge.Caption = v.Say("app.moment")
	return &gauge
}

func (v *viewer) toast() *screen.Toast {
	t := v.state.Toast
	return only(v.before(t.Until), &screen.Toast{Text: t.Text, Bad: t.Bad, Clear: only(t.Bad, screen.DoClearToast.Action())})
}
