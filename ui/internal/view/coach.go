package view

import (
	"cmp"
	"strconv"

	"lupus/game"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// tableRehearsal lets the keeper begin a rehearsal for the whole table.
func (v *viewer) tableRehearsal() []screen.Item {
	if !facts.Keeps(facts.Lobby(v.snapshot)) || facts.Closed(v.snapshot.Table) {
		return nil
	}
	return []screen.Item{{
		Title:  v.Say("learn.rehearsal.table"),
		Detail: v.Say("learn.rehearsal.table-about"),
		Verb:   v.Say("learn.start"),
		Action: screen.DoRehearseTable.Action(),
	}}
}

// A TableRehearsalSheet asks first, since a rehearsal takes over every phone at the table.
type TableRehearsalSheet struct{}

func (TableRehearsalSheet) render(v *viewer) screen.Sheet {
	return question(v.Say("learn.rehearsal.table"), v.Say("learn.rehearsal.table-about"), "",
		secondary(v.Say("learn.title"), screen.OpenLearn.Action()),
		primary(v.Say("learn.start"), screen.DoRehearseTable.Action()),
	)
}

// A coach takes the player through a rehearsal.
type coach struct{ play }

// page is the phase's own ring, with coaching in place of its words. The ring's
// countdown has the screen expire as each step ends.
func (c coach) page() screen.Page {
	leave := screen.DoGoBack.Action()
	g := c.standing()
	g.Content = screen.Content{Ring: c.content().Ring, Coaching: new(c.coaching())}
	pg := screen.Page{
		ID:     "rehearsal " + strconv.Itoa(c.game.Step),
		Corner: screen.Icon{Glyph: screen.CloseGlyph, Label: c.Say("learn.rehearsal.leave"), Action: leave},
		Game:   g,
	}
	pg.Title, pg.Subtitle = c.heading()
	if c.phase == game.Debate {
		pg.Daylight = true
		g.Content.Buttons = []screen.Button{primary(c.Say("learn.rehearsal.done"), leave)}
	}
	return pg
}

func (c coach) heading() (title, moment string) {
	moment = c.Phase(c.phase)
	if c.phase == game.Debate {
		moment = c.Say("app.debate.dawn")
	}
	return c.Say("learn.rehearsal.title"), c.Say("learn.rehearsal.moment", words.Text("Phase", moment))
}

// coaching says what to do next, and why.
func (c coach) coaching() screen.Announcement {
	step := "wait"
	switch r := c.state.Rehearsal; {
	case c.phase == game.DeadOfNight:
		return announce(c.Say("app.night.asleep"))
	case !r.Read:
		step = "read"
	case !r.Picked && c.choices() != 0:
		step = "pick"
	}
	id := "learn.coach." + c.phase.String() + "." + step
	what, why := c.Say(id), c.Say(id+"-why")
	if step == "read" && c.state.Settings.Timed {
		what = c.Say("learn.coach.tap")
	}
	if step == "read" && c.phase == game.Debate {
		why = c.Dawn(c.board.Today())[0] + " " + why
	}
	if l := facts.Lobby(c.snapshot); l != nil && facts.OwnSharers(l) != 0 {
		why = cmp.Or(c.inTurns(step, l.OneDevice), why)
	}
	return announce(what, why)
}

// inTurns tells sharers, who watch one pretend night together, how a real one differs.
func (c coach) inTurns(step string, oneDevice bool) string {
	switch {
	case c.phase == game.Evening && step == "read":
		return c.Say("sharers.coach.together")
	case c.phase == game.FirstBeat && step == "wait" && oneDevice:
		return c.Say("sharers.coach.one-turn")
	case c.phase == game.FirstBeat && step == "wait":
		return c.Say("sharers.coach.pass")
	}
	return ""
}
