package screen

import (
	"time"

	"lupus/ui/words"
)

// A frame is the making of one [Screen].
type frame struct {
	*state
	words.Narrator // of the game on the screen

	display Display
	now     time.Time
	next    time.Time // when the screen goes out of date; zero if never
}

func newFrame(s *state, on Display, now time.Time) *frame {
	var names []string
	if t := s.shownTable(); t != nil && t.Game != nil {
		names = t.Game.Names
	}
	return &frame{state: s, Narrator: s.catalog.Narrator(names), display: on, now: now}
}

func (f *frame) screen() Screen {
	s := Screen{
		Page: f.page(), Sheet: f.sheet(), Toast: f.toasted(),
		Escape: only(f.sheets != nil || f.rehearsal != nil, doGoBack.action()),
		Sound:  f.sound(), Awake: f.awake(),
	}
	if s.Sheet != nil && s.Sheet.Invite != nil {
		s.Page.dropInvite()
	}
	s.Paper, s.Back = f.uncovered(s.Page), s.Escape
	if here := placeOf(f.snapshot); !s.Back.Offered() && here.seated && !here.trouble && !f.door.shut {
		s.Back = f.leaving() // the table counts on this device
	}
	if s.Sheet == nil || s.Sheet.Joining == nil { // which has a gauge of its own
		s.Busy = f.busy()
	}
	if !f.next.IsZero() {
		s.Lasts = f.next.Sub(f.now)
	}
	return s
}

// afterglow is how long a screen stays on after a verdict, while the table talks the
// game over and decides on another.
const afterglow = 5 * time.Minute

// awake reports whether others count on this device, or are about to.
func (f *frame) awake() bool {
	here := placeOf(f.snapshot)
	if !here.seated || f.away {
		return false
	}
	return !here.ended || f.snapshot.Table.Stranded > 0 || f.before(f.judged.Add(afterglow))
}

func (f *frame) page() Page {
	switch s := f.snapshot; {
	case s == nil:
		return f.splash()
	case s.Trouble != nil:
		return f.trouble(s.Trouble)
	case f.undecided():
		return f.home()
	case f.onTableScreen(f.display):
		return f.tableScreen()
	case f.rehearsal != nil:
		return f.play().rehearsalPage()
	case s.Table == nil || f.door.shut:
		return f.home()
	case s.Table.Lobby != nil:
		return f.lobby().page()
	case hasEnding(s.Table.Game):
		return f.play().end()
	}
	return f.play().page()
}

// before reports whether this frame is earlier than t, and if so has another drawn at t.
func (f *frame) before(t time.Time) bool {
	if !f.now.Before(t) {
		return false
	}
	if f.next.IsZero() || t.Before(f.next) {
		f.next = t
	}
	return true
}
