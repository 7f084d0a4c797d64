package view

import (
	"cmp"

	"lupus/game"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// evidence tells the two suspects apart.
var evidence = [2]screen.Mark{screen.FootprintMark, screen.FurMark}

func (d day) defence() screen.Content {
	speaker := d.turn()
	content := screen.Content{Dock: d.dock(speaker)}
	floor := d.About("app.trial.speaks", speaker)
	if d.prompt() == screen.Defend {
		floor = d.yours("app.trial.speak", "turns.day.speak")
		content.Buttons = []screen.Button{primary(d.Say("app.trial.rest"), only(!d.game.Moved, d.move(screen.DoDone, 0)))}
	}
	// The dock already shows who the suspects are; the other lines say why.
	content.Announcement = screen.Announcement{Headline: floor, Lines: d.Suspects(d.board, d.board.Night())[1:]}
	return content
}

func (d day) voting() string {
	if d.phase != game.LynchVote {
		return d.Say("app.trial.turning")
	}
	const mostNamed = 2
	if awaited := d.game.Waiting; !d.seated() && awaited != 0 && awaited.Len() <= mostNamed {
		return d.AboutAll("app.trial.awaited", awaited)
	}
	voters := d.board.LynchVoters()
	return d.Say("app.trial.down", words.Number("Down", (voters&^d.game.Waiting).Len()), words.Number("Voters", voters.Len()))
}

func (d day) sitsOut() string { return only(d.personal(), d.SitsOut(&d.game.View)) }

func (d day) voted() screen.Button {
	if d.personal() {
		return primary(d.Say("app.trial.voted"), screen.Action{})
	}
	return primary(d.Say("turns.day.voted"), screen.Action{})
}

func (d day) quickVote() screen.Content {
	content := screen.Content{
		Ring:         d.markable(d.ring(d.countdown(d.game.Clock), 0)),
		Announcement: announce(d.voting(), cmp.Or(d.sitsOut(), d.markCounts(d.hint(d.Say("app.trial.quick"))))),
	}
	switch d.prompt() {
	case screen.QuickVote:
		content.Buttons = []screen.Button{d.pass("app.nobody"), d.confirm("app.trial.confirm", d.Say("app.nominate.tap"))}
	case screen.Voted:
		content.Buttons = []screen.Button{d.voted()}
	}
	return content
}

func (d day) lynchVote() screen.Content {
	var vote screen.Button
	switch {
	case d.prompt() == screen.Vote:
		vote = d.confirm("app.trial.confirm", d.Say("app.trial.tap"))
	case d.game.Moved, !d.personal():
		vote = d.voted()
	default:
		vote = primary(d.Say("app.moment"), screen.Action{})
	}
	return screen.Content{
		Dock:         d.dock(d.marked()), // a vote that is down is secret, from a neighbour too
		Announcement: announce(d.voting(), cmp.Or(d.sitsOut(), d.markCounts(d.Say("app.trial.together")))),
		Buttons:      only(d.board.LynchVoters()&d.readers() != 0, append(only(d.prompt() == screen.Vote, []screen.Button{d.pass("app.pass")}), vote)),
	}
}

func (d day) dock(lit game.Seat) *screen.Dock {
	today := d.board.Today()
	dock := &screen.Dock{Dial: d.countdown(d.game.Clock)}
	for i, s := range today.Suspects {
		why := d.Say("app.trial.nominated", words.Count(game.Count(today.Nominations)[s]))
		if s == today.Marked {
			why = d.Say("app.trial.marked")
		}
		if d.game.Bots.Has(s) {
			why += " · " + d.Say("learn.marks.bot.name")
		}
		dock.Suspects[i] = screen.Suspect{
			Name:         d.Player(s),
			Evidence:     evidence[i],
			EvidenceName: d.evidenceName(evidence[i]),
			Why:          why,
			Lit:          s == lit,
			Tap:          d.mark(s),
		}
	}
	return dock
}

func (v *viewer) evidenceName(m screen.Mark) string { return v.Say("app.trial." + string(m)) }
