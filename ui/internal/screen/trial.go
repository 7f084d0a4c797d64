package screen

import (
	"cmp"

	"lupus/game"
	"lupus/ui/words"
)

// A Dock shows the day's two suspects, under the clock.
type Dock struct {
	Dial     Dial
	Suspects [2]Suspect
}

// A Suspect is a player on trial.
type Suspect struct {
	Name         string
	Evidence     Mark
	EvidenceName string
	Why          string
	Lit          bool // they have the floor, or are about to get this seat's vote
	Tap          Action
}

func (p play) defence() Scene {
	speaker := p.turn()
	scene := Scene{Dock: p.dock(speaker)}
	floor := p.About("app.trial.speaks", speaker)
	if p.prompt() == Defend {
		floor = p.Say("app.trial.speak")
		scene.Buttons = []Button{primary(p.Say("app.trial.rest"), only(!p.game.Moved, Action{Verb: DoDone, Step: p.game.Step}))}
	}
	// The dock already shows who the suspects are; the other lines say why.
	scene.Announcement = Announcement{floor, p.Suspects(p.board, p.board.Night())[1:]}
	return scene
}

func (p play) voting() string {
	if p.phase != game.LynchVote {
		return p.Say("app.trial.turning")
	}
	voters := p.board.LynchVoters()
	return p.Say("app.trial.down", words.Number("Down", (voters&^p.game.Waiting).Len()), words.Number("Voters", voters.Len()))
}

func (p play) quickVote() Scene {
	scene := Scene{
		Ring:         p.markable(p.ring(p.countdown(p.game.Clock), 0)),
		Announcement: announce(p.voting(), cmp.Or(p.SitsOut(&p.game.View), p.markCounts(p.hint(p.Say("app.trial.quick"))))),
	}
	switch p.prompt() {
	case QuickVote:
		scene.Buttons = []Button{p.pass("app.nobody"), p.confirm("app.trial.confirm", p.Say("app.nominate.tap"))}
	case Voted:
		scene.Buttons = []Button{primary(p.Say("app.trial.voted"), Action{})}
	}
	return scene
}

func (p play) lynchVote() Scene {
	var vote Button
	switch {
	case p.prompt() == Vote:
		vote = p.confirm("app.trial.confirm", p.Say("app.trial.tap"))
	case p.game.Moved:
		vote = primary(p.Say("app.trial.voted"), Action{})
	default:
		vote = primary(p.Say("app.moment"), Action{})
	}
	return Scene{
		Dock:         p.dock(p.marked()), // a vote that is down is secret, from a neighbour too
		Announcement: announce(p.voting(), cmp.Or(p.SitsOut(&p.game.View), p.markCounts(p.Say("app.trial.together")))),
		Buttons:      only(p.board.LynchVoters().Has(p.me), append(only(p.prompt() == Vote, []Button{p.pass("app.pass")}), vote)),
	}
}

func (p play) dock(lit game.Seat) *Dock {
	today := p.board.Today()
	d := &Dock{Dial: p.countdown(p.game.Clock)}
	for i, s := range today.Suspects {
		why := p.Say("app.trial.nominated", words.Count(game.Count(today.Nominations)[s]))
		if s == today.Owl {
			why = p.Say("app.trial.marked")
		}
		if p.game.Bots.Has(s) {
			why += " · " + p.Say("learn.marks.bot.name")
		}
		d.Suspects[i] = Suspect{p.Player(s), evidence[i], p.evidenceName(evidence[i]), why, s == lit, p.mark(s)}
	}
	return d
}

func (f *frame) evidenceName(m Mark) string { return f.Say("app.trial." + string(m)) }
