package view

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// asLived returns a game as the people at this device live it. A turn has its own clock. On one
// device it goes through both beats, and the table's own second beat is over as soon as it begins.
func asLived(g *api.Game) *api.Game {
	if g.Sharing == nil && !g.OneDevice {
		return g
	}
	lived := *g
	if g.Sharing != nil && g.Sharing.Turn != nil {
		lived.Clock = g.Sharing.Turn.Clock
	}
	turnsAreOver := g.View.Phase == game.SecondBeat || g.View.Phase == game.FirstBeat && g.Sharing != nil && g.Sharing.Queue == 0
	switch {
	case facts.PicksFinal(g):
		lived.View.Phase = game.SecondBeat
	case g.OneDevice && turnsAreOver:
		lived.View.Phase = game.DeadOfNight
		lived.Clock = api.Clock{}
	}
	return &lived
}

// yours says a message to the person whose move it is. A shared device has its own, with their name.
func (p play) yours(id, named string) string {
	if p.shared() {
		return p.About(named, p.me)
	}
	return p.Say(id)
}

// A sharer fits a game's page to a device that several people play on.
type sharer struct {
	play
	*api.Sharing
}

func (s sharer) fit(pg *screen.Page) {
	g, stage := pg.Game, facts.Stage(s.game)
	g.Sharing = s.standing(stage)
	playing := g.Holdups == nil && g.Content.Scene == nil
	switch {
	case stage == screen.Passing && playing:
		g.Sharing.Look = nil
		g.History = nil
	case stage == screen.InTurn && playing:
		s.fitTurn(&g.Content)
		g.History = only(s.Turn != nil && s.Turn.For == api.Vote, g.History)
	case stage == screen.Looking:
		s.fitLook(pg, playing)
	}
	if s.personal() && (playing || s.Holder != game.NoSeat) {
		s.name(pg, stage)
	}
	g.Content.Narration = only(!playing, g.Content.Narration) // its scene has it, before the device goes round
	pg.ID += " " + string(facts.Tenure(s.game))

	// A tap that was meant for the last person's screen must press nothing on this one.
	if s.before(s.state.ChangedHands.Add(HandOverTime)) {
		for i := range g.Content.Buttons {
			g.Content.Buttons[i].Action = screen.Action{}
		}
		if cover := g.Content.Cover; cover != nil && cover.Skip != nil {
			cover.Skip.Action = screen.Action{}
		}
	}
}

func (s sharer) standing(stage screen.Stage) *screen.Sharing {
	if s.Holder == game.NoSeat {
		return &screen.Sharing{Stage: stage, Look: only(s.phase != game.Dealing, new(secondary(s.Say("turns.look.open"), s.look())))}
	}
	held := &screen.Sharing{Stage: stage, Tenure: facts.Tenure(s.game), PutDown: screen.DoPutDown.Action()}
	if until := facts.HeldUntil(s.game); s.before(until) {
		held.CoversAt = until.UnixMilli()
	}
	return held
}

// look asks who is there, unless it can be only one.
func (s sharer) look() screen.Action {
	switch {
	case s.Unlockable == 0 || s.telling():
		return screen.Action{}
	case s.Seats.Len() == 1:
		return screen.Action{Verb: screen.OpenCode, Seat: s.Seats.Lowest()}
	}
	return screen.OpenWho.Action()
}

// name puts whose screen it is in the title's place.
func (s sharer) name(pg *screen.Page, stage screen.Stage) {
	if pg.Subtitle == "" {
		pg.Subtitle = pg.Title
	} else {
		pg.Subtitle = pg.Title + " · " + pg.Subtitle
	}
	pg.Title = s.About("turns.whose", s.me)
	if stage == screen.Looking {
		pg.Title = s.About("turns.look.whose", s.me)
	}
}

func (s sharer) cover() screen.Content {
	next, turn := s.Queue.Lowest(), s.Turn
	cover := &screen.Cover{Title: s.About("turns.cover.pass", next)}
	content := screen.Content{
		Cover:   cover,
		Buttons: []screen.Button{primary(s.About("turns.cover.take", next), only(turn != nil, s.move(screen.DoTakeTurn, next)))},
	}
	if turn == nil { // the device has yet to open it
		return content
	}
	cover.Dial = s.countdown(turn.Clock)
	timed := turn.Clock.Length > 0
	switch {
	case turn.Begun:
		cover.Title = s.About("turns.cover.still", next)
		cover.Warning = only(timed, s.Say("turns.cover.running"))
	case timed && s.shortens(turn):
		cover.Warning = s.Say("turns.cover.shorter")
	case !timed:
		cover.Skip = new(link(s.About("turns.skip.open", next), s.move(screen.OpenSkipTurn, next)))
	}
	length := only(turn.Length > 0 && !turn.Begun && cover.Warning == "", s.Say("turns.cover.lasts", words.Text("Time", words.Countdown(turn.Length))))
	content.Announcement = announce(s.errand(turn.For), length)
	return content
}

// shortens reports whether a cover has stood so long that less than a whole turn is left.
func (s sharer) shortens(turn *api.Turn) bool {
	if !turn.Clock.Running() {
		return turn.Clock.Stopped < turn.Length
	}
	return !s.before(turn.Clock.Deadline.Add(-turn.Length))
}

func (s sharer) errand(e api.Errand) string {
	if e == api.Pick && s.game.OneDevice && s.phase != game.ThirdBeat {
		return s.Say("turns.errand.both-picks")
	}
	return s.Say("turns.errand." + string(e))
}

// fitTurn adds what a turn asks, beyond what the phase does on any device.
func (s sharer) fitTurn(c *screen.Content) {
	keep := only(s.Turn != nil && s.Turn.Length > 0, s.Say("turns.keep")) // to pass it on sooner would hand over the turn
	switch {
	case s.Turn == nil:
	case s.Turn.For == api.ReadNote:
		c.Announcement = announce(s.Say("turns.note.read"), keep)
		c.Buttons = nil
	case s.Turn.For == api.Pick && (night{s.play}).hasPicked():
		c.Announcement.Lines = nonEmpty([]string{keep})
	case s.Turn.For == api.ReadCard && !s.Coded.Has(s.me):
		c.Cue = s.Say("turns.read-card")
		c.Buttons = []screen.Button{primary(s.Say("turns.code.open"), s.move(screen.OpenNewCode, s.me))}
	}
}

// fitLook keeps only those buttons that make the holder's own move.
func (s sharer) fitLook(pg *screen.Page, playing bool) {
	label, putDown := s.Say("turns.look.close"), screen.DoPutDown.Action()
	pg.Corner = screen.Icon{Glyph: screen.CloseGlyph, Label: label, Action: putDown}
	hasMove := s.turn() == s.me || s.prompt() == screen.ThirdPick
	if playing && !hasMove {
		pg.Game.Content.Buttons = []screen.Button{primary(s.Say("turns.look.done"), putDown)}
	}
}

// whyLong explains a step that lasts for several turns, to whoever is not having one.
func whyLong(p play) string {
	inTurns := p.phase == game.LynchVote || p.phase.AtNight() && p.game.Clock.Length > 0
	stage := facts.Stage(p.game)
	if !inTurns || p.game.OneDevice || stage == screen.InTurn || stage == screen.Passing {
		return ""
	}
	for _, together := range p.game.Shared {
		if (together & p.board.Alive).Len() > 1 {
			return p.hint(p.Say("turns.why-long"))
		}
	}
	return ""
}

// A WhoSheet asks which of a device's people wants to give their code.
type WhoSheet struct{}

func (WhoSheet) render(v *viewer) screen.Sheet {
	var b body
	b.text(screen.SmallText, v.Say("turns.look.about"))
	if sharing := v.play().game.Sharing; sharing != nil {
		for s := range sharing.Seats.All() {
			item := screen.Item{Title: v.Player(s), Detail: only(!sharing.Coded.Has(s), v.Say("turns.look.no-code"))}
			if sharing.Unlockable.Has(s) {
				item.Verb = v.Say("turns.look.me")
				item.Action = screen.Action{Verb: screen.OpenCode, Seat: s}
			}
			b.items(item)
		}
	}
	return screen.Sheet{Kind: "who", Title: v.Say("turns.look.who"), Blocks: b.blocks}
}

// A SkipTurnSheet asks before someone loses their turn.
type SkipTurnSheet struct{ Seat game.Seat }

func (s SkipTurnSheet) render(v *viewer) screen.Sheet {
	skip := danger(v.Say("turns.skip.do"), v.play().move(screen.DoSkipTurn, s.Seat))
	return question(v.About("turns.skip.title", s.Seat), v.About("turns.skip.about", s.Seat), "", v.cancel(), skip)
}
