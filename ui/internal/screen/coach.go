package screen

import (
	"strconv"

	"lupus/game"
	"lupus/ui/words"
)

// tableRehearsal lets the keeper call the whole table to a rehearsal.
func (f *frame) tableRehearsal() []Item {
	if !keeps(lobbyOf(f.snapshot)) || f.snapshot.Table.Practice {
		return nil
	}
	return []Item{{f.Say("learn.rehearsal.table"), f.Say("learn.rehearsal.table-about"), f.Say("learn.start"), DoCallRehearsal.action()}}
}

// callRehearsal asks first, since a rehearsal takes over every phone at the table.
func (f *frame) callRehearsal() Sheet {
	return Sheet{
		Title:    f.Say("learn.rehearsal.table"),
		Question: &Question{Text: f.Say("learn.rehearsal.table-about")},
		Buttons:  []Button{secondary(f.Say("learn.title"), openLearn.action()), primary(f.Say("learn.start"), DoCallRehearsal.action())},
	}
}

// rehearsalPage is the phase's own ring, with a coach in place of its words.
// The ring's countdown has a frame drawn as each step ends.
func (p play) rehearsalPage() Page {
	leave := doGoBack.action()
	g := p.standing()
	g.Scene = Scene{Ring: p.scene().Ring, Coaching: new(p.coaching())}
	pg := Page{ID: "rehearsal " + strconv.Itoa(p.game.Step), Corner: Icon{CloseGlyph, p.Say("learn.rehearsal.leave"), leave}, Game: g}
	pg.Title, pg.Subtitle = p.rehearsalHeading()
	if p.phase == game.Debate {
		pg.Daylight, g.Scene.Buttons = true, []Button{primary(p.Say("learn.rehearsal.done"), leave)}
	}
	return pg
}

func (p play) rehearsalHeading() (title, moment string) {
	moment = p.Phase(p.phase)
	if p.phase == game.Debate {
		moment = p.Say("app.debate.dawn")
	}
	return p.Say("learn.rehearsal.title"), p.Say("learn.rehearsal.moment", words.Text("Phase", moment))
}

// coaching says what to do next, and why.
func (p play) coaching() Announcement {
	step := "wait"
	switch r := p.rehearsal; {
	case p.phase == game.DeadOfNight:
		return announce(p.Say("app.night.asleep"))
	case !r.read:
		step = "read"
	case !r.picked && p.choices() != 0:
		step = "pick"
	}
	id := "learn.coach." + p.phase.String() + "." + step
	what, why := p.Say(id), p.Say(id+"-why")
	if step == "read" && p.settings.Timed {
		what = p.Say("learn.coach.tap")
	}
	if p.phase == game.Debate && step == "read" {
		why = p.Dawn(p.board.Today())[0] + " " + why
	}
	return announce(what, why)
}
