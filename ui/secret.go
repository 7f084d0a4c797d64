package ui

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
)

// A secret keeps the player's hand from the screens, and shows it while a grip
// is held: in small type, in one ink, on a panel of one size and one glow for every role.
type secret struct {
	hand  *game.Hand
	shown paper
	until time.Time // if a tap showed it, and not a hold
}

// A paper is something that only its owner may read.
type paper int

const (
	noPaper paper = iota
	cardPaper
	notePaper
)

const (
	glimpse     = 5 * time.Second
	paperWidth  = 330
	cardHeight  = 440
	noteHeight  = 190
	gripsHeight = 72
)

// withhold takes the hand out of a snapshot, and returns the rest.
func (s *secret) withhold(snapshot p2p.Snapshot) *p2p.Snapshot {
	s.hand = nil
	if gameOf(&snapshot) != nil {
		table, g := *snapshot.Table, *snapshot.Table.Game
		s.hand, g.View.Hand = g.View.Hand, nil
		snapshot.Table, table.Game = &table, &g
	}
	return &snapshot
}

// A grip is the pad that uncovers a paper.
type grip struct {
	paper paper
	pad   kit.Node
}

// grips returns the pads for this moment. Which there are is public knowledge.
func (p play) grips() []grip {
	if p.secret.hand == nil {
		return nil
	}
	card := p.grip(cardPaper, p.Say("app.secret.hold-card"), p.Say("app.secret.tap-card"))
	if !p.hasNote() {
		return []grip{card}
	}
	return []grip{p.grip(notePaper, p.Say("app.secret.hold-note"), p.Say("app.secret.tap-note")), card}
}

// hasNote reports whether there is a note to read. All who were alive at dusk
// have one, from the first beat until the debate is over.
func (p play) hasNote() bool {
	return game.FirstBeat <= p.phase && p.phase <= game.Debate && (p.board.Alive | p.board.Today().Deaths).Has(p.me)
}

func (a *app) grip(paper paper, hold, tap string) grip {
	label, timed := hold, a.host.Preferences().Bool(prefTimed)
	if timed {
		label = tap
	}
	ink := look.Mist
	if paper == notePaper {
		ink = look.Moon
	}
	return grip{paper, kit.Hold(label, ink, func(held bool) {
		switch s := &a.secret; {
		case held && timed && s.shown != paper:
			s.shown, s.until = paper, time.Now().Add(glimpse)
		case held && !timed:
			s.shown, s.until = paper, time.Time{}
		case held || !timed:
			s.shown = noPaper
		}
		a.redraw()
	})}
}

// cover hides whatever paper is showing.
func (a *app) cover() {
	a.secret.shown = noPaper
	a.redraw()
}

// uncovered returns the paper that is showing over a page, if any. A paper whose
// grip has left the screen is covered, since nothing could let go of it.
func (a *app) uncovered(on page) kit.Node {
	s := &a.secret
	gripped := a.sheet == nil && slices.ContainsFunc(on.grips, func(g grip) bool { return g.paper == s.shown })
	if !gripped || !s.until.IsZero() && !a.before(s.until) {
		s.shown = noPaper
		return nil
	}
	p := a.play()
	text, height := p.card(s.hand), float32(cardHeight)
	if s.shown == notePaper {
		text, height = p.note(s.hand), noteHeight
	}
	panel := kit.Within(paperWidth, height, kit.Paper(text))
	return kit.Veil(kit.Column(kit.Grow(panel), kit.Space(gripsHeight)))
}

func whisper(s string) kit.Text { return kit.Small(s).Centred() }

func (p play) card(hand *game.Hand) kit.Node {
	learned := p.Secrets(hand)
	style := whisper
	if len(learned) > 4 {
		style = func(s string) kit.Text { return whisper(s).Sized(11).Lines(2) }
	}
	return kit.Spaced(10,
		kit.Strong(p.Role(hand.Card, hand.Role)).In(look.Mist).Centred(),
		whisper(p.Goal(hand.Role)),
		whisper(p.Action(hand.Role, p.board.Rules)),
		kit.If(len(learned) <= 4, whisper(p.Tip(hand.Role))),
		paragraphs(style, learned...),
	)
}

func (p play) note(hand *game.Hand) kit.Node {
	view := p.game.View
	view.Hand = hand
	return whisper(p.Note(&view)).Sized(14)
}
