package screen

import (
	"cmp"
	"strconv"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// A Game is the page from the deal to the ending.
type Game struct {
	// How things stand, for a front end that puts it in its own way.
	Prompt  Prompt
	Turn    game.Seat  // who is nominating, speaking or taking aim, or NoSeat
	Seats   []Seat     // with their lasting marks, and the day's nominations while they are cast
	Choices game.Seats // whom this seat can pick, guess at, nominate or vote for
	Call    string     // what this seat is to say aloud in this phase, as the Wise Old Man
	Holdup  Holdup     // the gravest, even if it is only a notice
	Holdups []Holdup   // those that halt the game, gravest first
	Phase   string
	Remark  string     // a public fact that goes with the prompt
	Clock   api.Clock  // the phase's or, once that has run out, the wait for the missing
	Awaited game.Seats // the others whom the step waits for
	Parting string     // what this seat's leaving would cost the others, if anything

	Scene   Scene // of the first holdup, or else of the phase
	Notices Notices
	Watcher *Watcher
	History *Button // beside the grips
	Grips   []Grip  // they belong at the foot, where a thumb finds them unseen
}

// A Scene is what there is to look at, to read and to press at one moment of a game.
type Scene struct {
	Ring *Ring
	Dock *Dock

	Call         *Call
	Phrase       *Phrase
	Announcement Announcement
	Keys         []Key
	Cue          string // what to do with the grips, and so best set next to them
	Aside        string
	Alarm        []string // why the game has stopped for good
	Coaching     *Announcement

	Buttons  []Button
	Footnote string // in their place
}

// A play is a frame in a game. All that it reads is public.
type play struct {
	*frame
	table *api.Table
	game  *api.Game
	board *game.Board
	phase game.Phase
	me    game.Seat // NoSeat for a watcher
}

func (f *frame) play() play {
	t := f.shownTable()
	v := &t.Game.View
	return play{f, t, t.Game, &v.Board, v.Phase, v.Seat}
}

func (p play) seated() bool { return p.me != game.NoSeat }
func (p play) ghost() bool  { return p.seated() && !p.board.Alive.Has(p.me) }
func (p play) atDawn() bool {
	return p.phase == game.Debate && p.game.Clock.Length-p.game.Clock.Left(p.now) < dawnTime
}

// hasVoice reports whether this device's vote counts in what takes a majority. A
// spare device has none if it took over one of the bots that a host runs.
func (p play) hasVoice() bool { return p.seated() && (p.game.Voters | p.game.Bots).Has(p.me) }

// choices returns whom this seat can still choose in this step.
func (p play) choices() game.Seats {
	switch {
	case p.ghost() && p.phase.AtNight():
		return p.board.Alive
	case p.game.Moved || p.game.SatOut:
		return 0
	}
	return p.game.View.Choices()
}

func (p play) choose(target game.Seat) Action {
	if p.rehearsal != nil {
		return Action{Verb: doPretend, Seat: target}
	}
	return Action{Verb: DoChoose, Step: p.game.Step, Seat: target}
}

// mark makes a choice that is yet to be confirmed, if s can be chosen.
func (p play) mark(s game.Seat) Action {
	return only(p.choices().Has(s), Action{Verb: doMark, Step: p.game.Step, Seat: s})
}

// marked returns the choice that this seat has yet to confirm, or NoSeat. The device
// remembers it across a reload.
func (p play) marked() game.Seat {
	s := p.lastMark
	if s == game.NoSeat {
		s = p.game.Choice
	}
	if !p.choices().Has(s) {
		return game.NoSeat
	}
	return s
}

// markCounts says that the device holds a mark for when time runs out, or else gives another line.
func (p play) markCounts(otherwise string) string {
	if p.choices().Has(p.game.Choice) {
		return p.Say("app.nominate.counts")
	}
	return otherwise
}

// markable lets a name on a ring be marked.
func (p play) markable(r *Ring) *Ring {
	for s := range game.AllSeats(len(r.Seats)).All() {
		r.Seats[s].Chosen, r.Seats[s].Tap = s == p.marked(), p.mark(s)
	}
	return r
}

// confirm is the button that makes the marked choice, and until then says what to do.
func (p play) confirm(id, meanwhile string) Button {
	if s := p.marked(); s != game.NoSeat {
		return primary(p.About(id, s), p.choose(s))
	}
	return primary(meanwhile, Action{})
}

// pass is the button that chooses nobody.
func (p play) pass(id string) Button {
	return secondary(p.Say(id), only(p.choices() != 0, p.choose(game.NoSeat)))
}

func (p play) ghostRules() string {
	if p.board.Rules.QuickDay {
		return p.Say("app.ghost.rules-quick")
	}
	return p.Say("app.ghost.rules")
}

const doMark Verb = "mark"

func (m *Model) doInGame(a Action) {
	if g := gameOf(m.snapshot); a.Verb == doMark && g != nil && g.Step == a.Step {
		m.lastMark = a.Seat
		m.ask(api.Mark{Step: a.Step, Target: a.Seat}, func(error) {}) // the screen promises only a mark that the device holds
	}
	m.secret.do(a, m.settings.Timed)
}

// arrival is the page of a device that does not know yet how the game stands.
func (p play) arrival() Page {
	g := &Game{
		Prompt: p.prompt(), Turn: p.turn(), Choices: p.choices(), // a move that is typed meanwhile is the device's to judge
		Holdup: holdupOf(p.table), Holdups: haltsOf(p.table), Grips: p.grips(), Parting: p.parting(),
	}
	g.Phase, g.Scene = p.halt(g.Holdup)
	g.Seats, g.Notices.Table = g.Scene.Ring.Seats, p.movedOn()
	return Page{ID: "arriving", Title: g.Phase, Menu: p.menuIcon(), Game: g}
}

func (p play) page() Page {
	if Arriving(p.table) {
		return p.arrival()
	}
	g := p.standing()
	if !cheated(p.game) { // no other name belongs beside the cheat's
		g.Notices, g.Watcher, g.History = p.notices(), p.watcher(), p.historyButton()
	}
	pg := Page{ID: strconv.Itoa(p.game.Step), Daylight: p.board.Night() > 0 && !p.phase.AtNight(), Menu: p.menuIcon(), Game: g}
	if g.Holdups != nil {
		pg.Title, g.Scene = p.halt(g.Holdups[0])
	} else {
		pausable := p.seated() && p.game.Clock.Length > 0
		pg.Corner = Icon{PauseGlyph, p.Say("app.wait.pause"), only(pausable, DoPause.action())}
		pg.Subtitle, g.Scene = only(p.atDawn(), p.Say("app.debate.dawn")), p.scene()
		if p.table.Practice && p.ghost() && p.turn() != p.me {
			g.Scene.Buttons, g.Scene.Footnote = []Button{secondary(p.Say("app.practice.skip"), DoSkip.action())}, ""
		}
	}
	title, moment := p.heading()
	pg.Title, pg.Subtitle = cmp.Or(pg.Title, title), cmp.Or(pg.Subtitle, moment)
	return pg
}

// standing returns a game's page without its scene.
func (p play) standing() *Game {
	return &Game{
		Prompt: p.prompt(), Turn: p.turn(), Seats: p.roster(), Choices: p.choices(),
		Call: p.call(), Holdup: holdupOf(p.table), Holdups: haltsOf(p.table), Grips: p.grips(),
		Phase: p.Phase(p.phase), Remark: p.remark(), Clock: p.clock(),
		Awaited: only(seesOthers(p.table), (p.game.Waiting | p.game.Presence.Missing).Without(p.me)), Parting: p.parting(),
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
	case !p.seated() || p.table.Practice || p.game.Split != nil:
		return ""
	case !seesOthers(p.table) || LacksMajority(p.table):
		return p.Say("app.leave.for-good")
	}
	return p.LeaveWarning(p.game.Presence.Spare)
}

func (p play) scene() Scene {
	switch {
	case p.phase == game.Dealing:
		return p.deal()
	case p.phase == game.Evening:
		return p.evening()
	case p.phase.AtNight():
		return p.night()
	case p.atDawn():
		return p.dawn()
	case p.phase == game.Debate:
		return p.debate()
	case p.phase == game.LastShot:
		return p.lastShot()
	case p.board.Rules.QuickDay:
		return p.quickVote()
	case p.phase <= game.Accusation:
		return p.nomination()
	case p.phase <= game.SecondDefence:
		return p.defence()
	}
	return p.lynchVote()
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
	if p.ghost() {
		return title, p.Say("app.ghost.moment", words.Text("Phase", p.Phase(p.phase)))
	}
	return title, p.Phase(p.phase)
}

// seats returns the table as everyone sees it, with each seat dressed for the scene at hand.
func (p play) seats(dress func(game.Seat, *Seat)) (seats []Seat) {
	dealt := p.phase != game.Dealing
	for s := range game.AllSeats(len(p.game.Names)).All() {
		seat := Seat{Number: s, Name: p.Player(s), Mine: s == p.me}
		seat.wear(GhostMark, !p.board.Alive.Has(s))
		seat.wear(WelcomeMark, dealt && s == p.board.Welcome)
		seat.wear(WiseMark, dealt && s == p.board.WiseOldMan)
		seat.wear(BotMark, p.game.Bots.Has(s))
		seat.wear(AsleepMark, seesOthers(p.table) && p.game.Presence.Unreachable.Has(s))
		dress(s, &seat)
		seats = append(seats, seat)
	}
	return seats
}

func (p play) roster() []Seat {
	var tally game.Tally
	if p.phase == game.Nomination || p.phase == game.Accusation {
		tally = game.Count(p.board.Today().Nominations)
	}
	return p.seats(func(s game.Seat, seat *Seat) { seat.Tokens = tally[s] })
}

// ring returns the table with some of its seats called.
func (p play) ring(dial Dial, called game.Seats) *Ring {
	return &Ring{Dial: dial, Seats: p.seats(func(s game.Seat, seat *Seat) { seat.Called = called.Has(s) })}
}

// roomyTable is the most players whose ring leaves a phone room for hints.
const roomyTable = 16

func (p play) cramped() bool { return len(p.game.Names) > roomyTable && p.display.Short }

// hint returns a line that the player can do without, if there is room for it.
func (p play) hint(line string) string { return only(!p.cramped(), line) }

// votes adds to a proposal how near it is to being carried, once anyone is for it.
func (p play) votes(proposal string, in game.Seats) string {
	if in == 0 {
		return proposal
	}
	return p.tallied(proposal, in)
}

func (p play) tallied(proposal string, in game.Seats) string {
	return p.Say("app.votes", words.Text("What", proposal), words.Number("Votes", in.Len()), words.Number("Quorum", p.game.Quorum))
}
