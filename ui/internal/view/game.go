package view

import (
	"cmp"
	"strconv"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// arrival is the page of a device that does not know yet how the game stands.
func (p play) arrival() screen.Page {
	g := &screen.Game{
		Prompt: p.prompt(), Turn: p.turn(), Choices: p.choices(), // a move that is typed meanwhile is the device's to judge
		Holdup: facts.Holdup(p.table), Holdups: facts.Halts(p.table), HoldButtons: p.holdButtons(), Parting: p.parting(),
	}
	g.Phase = halt{p}.title(g.Holdup)
	g.Content = halt{p}.content(g.Holdup)
	g.Seats = g.Content.Ring.Seats
	g.Notices.Table = p.movedOn()
	return screen.Page{ID: "arriving", Title: g.Phase, Menu: p.menuIcon(), Game: g}
}

func (p play) page() screen.Page {
	pg := p.phasePage()
	if p.shared() && !p.hasLeft() {
		sharer{p, p.game.Sharing}.fit(&pg)
	}
	return pg
}

func (p play) phasePage() screen.Page {
	if facts.Arriving(p.table) {
		return p.arrival()
	}
	g := p.standing()
	if !facts.Cheated(p.game) { // no other name belongs beside the cheat's
		g.Notices = p.notices()
		g.Watcher = going{p}.watcher()
		g.History = p.historyButton()
	}
	pg := screen.Page{ID: strconv.Itoa(p.game.Step), Sky: p.sky(), Daylight: p.board.Night() > 0 && p.sky() != screen.NightSky, Menu: p.menuIcon(), Game: g}
	pg.Title, pg.Subtitle = p.heading()
	if g.Holdups != nil {
		pg.Title = halt{p}.title(g.Holdups[0])
		g.Content = halt{p}.content(g.Holdups[0])
		return pg
	}
	if cue := p.place.Scene(); cue != nil {
		g.Content = scene{p, *cue}.content()
		pg.Subtitle = "" // the phase is ahead of the scene
		return pg
	}

	if c := (going{p}).farewell(); c != nil {
		g.Content = *c
		return pg
	}

	pausable := p.seated() && p.game.Clock.Length > 0
	pg.Corner = screen.Icon{Glyph: screen.PauseGlyph, Label: p.Say("app.wait.pause"), Action: only(pausable, screen.DoPause.Action())}
	if p.atDawn() {
		pg.Subtitle = p.Say("app.debate.dawn")
	}
	g.Content = p.content()
	g.Content.Aside = cmp.Or(g.Content.Aside, whyLong(p))
	onlyBotsPlay := p.table.Practice && p.ghost() && p.turn() != p.me
	if onlyBotsPlay {
		g.Content.Buttons = []screen.Button{secondary(p.Say("app.practice.skip"), screen.DoSkip.Action())}
		g.Content.Footnote = ""
	}
	return pg
}

// standing returns a game's page without its content.
func (p play) standing() *screen.Game {
	return &screen.Game{
		Prompt: p.prompt(), Turn: p.turn(), Seats: p.roster(), Choices: p.choices(),
		Narration: p.narrates(), Holdup: facts.Holdup(p.table), Holdups: facts.Halts(p.table), HoldButtons: p.holdButtons(),
		Phase: p.Phase(p.phase), Remark: p.remark(), Clock: p.clock(),
		Awaited: only(facts.SeesOthers(p.table), (p.game.Waiting | p.game.Presence.Missing).Without(p.me)), Parting: p.parting(),
	}
}

func (p play) clock() api.Clock {
	if presence := p.game.Presence; presence.Missing != 0 && presence.Patience.Running() {
		return presence.Patience
	}
	return p.game.Clock
}

func (p play) parting() string {
	switch {
	case p.table.Stranded > 0:
		return p.StrandedWarning(p.table.Stranded)
	case p.game.OneDevice || p.table.OnePhone:
		return p.Say("one-phone.leave-game")
	case !p.seated() && !going{p}.seatHasMoved() || p.table.Practice || p.game.Split != nil:
		return ""
	case !facts.SeesOthers(p.table) || facts.LacksMajority(p.table):
		return p.Say("app.leave.for-good")
	}
	return p.LeaveWarning(p.game.Presence.Spare)
}

func (p play) content() screen.Content {
	switch {
	case facts.Stage(p.game) == screen.Passing:
		return sharer{p, p.game.Sharing}.cover()
	case p.phase == game.Dealing:
		return evening{p}.deal()
	case p.phase == game.Evening:
		return evening{p}.content()
	case p.phase.AtNight():
		return night{p}.content()
	case p.atDawn():
		return day{p}.dawn()
	case p.phase == game.Debate:
		return day{p}.debate()
	case p.phase == game.LastShot:
		return day{p}.lastShot()
	case p.board.Rules.QuickDay:
		return day{p}.quickVote()
	case p.phase <= game.Accusation:
		return day{p}.nomination()
	case p.phase <= game.SecondDefence:
		return day{p}.defence()
	}
	return day{p}.lynchVote()
}

// heading names the night or day, and the moment in it.
func (p play) heading() (title, moment string) {
	round := p.board.Night()
	switch {
	case round == 0:
		title = p.Say("app.deal.title")
	case p.phase.AtNight():
		title = p.Say("story.night", words.Number("Night", round))
	default:
		title = p.Say("story.day", words.Number("Day", round))
	}
	if p.ghost() && p.personal() {
		return title, p.Say("app.ghost.moment", words.Text("Phase", p.Phase(p.phase)))
	}
	return title, p.Phase(p.phase)
}

func (p play) notices() screen.Notices {
	n := screen.Notices{Table: p.movedOn(), Going: going{p}.notice(), Requests: going{p}.requests()}
	if p.table.Wait.Reason == api.Slow {
		n.Table = append(n.Table, screen.Notice{Text: p.Say("app.wait.slow")})
	}
	if late := p.tooLate(); late != "" {
		n.Warnings = append(n.Warnings, late)
	}
	if p.table.Missed {
		n.Warnings = append(n.Warnings, p.Say("app.wait.missed"))
	}
	for _, f := range p.game.Faults {
		n.Warnings = append(n.Warnings, p.Fault(f))
	}
	if votes := p.game.Abandoning; votes != 0 && p.hasVoice() && !facts.LacksMajority(p.table) {
		n.Abandon = new(p.viewItem(p.votes(p.Say("app.abandon.title"), votes), "", screen.OpenAbandon.Action()))
	}
	return n
}

func (p play) tooLate() string {
	return only(p.game.TooLate, p.yours("app.wait.too-late", "turns.day.too-late"))
}
