package screen

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// A Secret is something that only its owner may read.
type Secret string

// The secrets.
const (
	CardSecret Secret = "card"
	NoteSecret Secret = "note"
)

// A Grip is the pad that uncovers a secret. Which there are is public knowledge.
type Grip struct {
	Secret  Secret
	Label   string
	Press   Action
	Release Action // for every way in which a press can end, or wander off
}

// A Paper is an uncovered secret. It must be drawn in small type and one ink,
// on a panel of one size and one glow for every role.
type Paper struct {
	Secret   Secret
	Title    string
	Lines    []string
	Tip      string
	Learned  []string
	Dense    bool   // so much has been learned that it needs smaller type
	Clock    string // the countdown, which the paper lies over
	Cover    Action // for a second finger
	Pretence string // says that it is a rehearsal's
}

// A secret keeps the player's hand from the screens.
type secret struct {
	hand  *game.Hand
	shown Secret // empty while all is covered
	since time.Time
	until time.Time // if a tap showed it, and not a hold
}

const (
	glimpse     = 5 * time.Second
	longestHold = 6 * time.Second // on a display that loses fingers
)

// withhold takes the hand out of a snapshot, and returns the rest.
func (s *secret) withhold(snapshot api.Snapshot) *api.Snapshot {
	s.hand = nil
	if gameOf(&snapshot) != nil {
		table, g := *snapshot.Table, *snapshot.Table.Game
		s.hand, g.View.Hand = g.View.Hand, nil
		snapshot.Table, table.Game = &table, &g
	}
	return &snapshot
}

func (s *secret) cover() { s.shown = "" }

const (
	doPress   Verb = "press"
	doRelease Verb = "release"
	doCover   Verb = "cover"
)

func (s *secret) do(a Action, timed bool) {
	switch which := Secret(a.Text); {
	case a.Verb == doPress && !timed:
		s.shown, s.since, s.until = which, time.Now(), time.Time{}
	case a.Verb == doPress && s.shown != which:
		s.shown, s.until = which, time.Now().Add(glimpse)
	case a.Verb == doPress || a.Verb == doCover || a.Verb == doRelease && !timed:
		s.cover()
	}
}

func (p play) grips() (grips []Grip) {
	if p.secret.hand == nil {
		return nil
	}
	if p.hasNote() {
		grips = append(grips, p.grip(NoteSecret))
	}
	return append(grips, p.grip(CardSecret))
}

// hasNote reports whether there is a note to read. All who were alive at dusk
// have one, from the first beat until the debate is over.
func (p play) hasNote() bool {
	if p.board.Night() == 0 {
		return false
	}
	today := p.board.Today()
	inTime := p.phase.AtNight() && p.phase != game.Dusk || p.phase == game.Debate || p.phase == game.LastShot && !today.Voted
	return inTime && (p.board.Alive | today.Deaths | game.Killed(today.AfterDawn)).Has(p.me)
}

func (p play) grip(s Secret) Grip {
	id := "app.secret.hold-"
	if p.settings.Timed {
		id = "app.secret.tap-"
	}
	return Grip{s, p.Say(id + string(s)), Action{Verb: doPress, Text: string(s)}, doRelease.action()}
}

// uncovered returns the paper that is showing over a page, if any. A secret whose
// grip has left the screen is covered, since nothing could let go of it.
func (f *frame) uncovered(on Page) *Paper {
	s := &f.secret
	gripped := f.sheets == nil && on.Game != nil && slices.ContainsFunc(on.Game.Grips, func(g Grip) bool { return g.Secret == s.shown })
	until := s.until
	if until.IsZero() && f.display.LosesFingers {
		until = s.since.Add(longestHold)
	}
	if !gripped || !until.IsZero() && !f.before(until) {
		s.cover()
		return nil
	}
	p := f.play()
	view := p.game.View
	view.Hand = s.hand
	paper := Uncover(f.Narrator, &view, s.shown)
	paper.Dense = len(paper.Learned) > mostLearned
	if paper.Dense {
		paper.Tip = ""
	}
	if pick := p.pickLine(); pick != "" && s.shown == NoteSecret {
		paper.Lines = append(paper.Lines, pick)
	} else if pick != "" && p.ghost() {
		paper.Tip = pick // a ghost has no note, and no use for a tip
	}
	paper.Clock, paper.Cover = p.countdown(p.game.Clock).Figure, doCover.action()
	paper.Pretence = only(f.rehearsal != nil, f.Say("learn.rehearsal.pretend"))
	return &paper
}

// mostLearned is how many findings leave a card room for its tip.
const mostLearned = 4

// Uncover reads a secret from a view that has a hand, for a front end that
// covers it again by itself.
func Uncover(n words.Narrator, v *game.View, s Secret) Paper {
	if s == NoteSecret {
		return Paper{Secret: s, Lines: []string{n.Note(v)}}
	}
	h := v.Hand
	return Paper{
		Secret: s, Title: n.Role(h.Card, h.Role),
		Lines: []string{n.Goal(h.Role), n.Action(h.Role, v.Board.Rules)}, Tip: n.Tip(h.Role), Learned: n.Secrets(h),
	}
}
