package ui

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// A rehearsal is one night in a pretend village, refereed on this device and
// shown by the real screens. The player has seat 0. The village's names are not
// the table's, so that nobody leaves it suspecting a friend.
type rehearsal struct {
	table   p2p.Table // its game has no hand, like a snapshot's
	referee *game.Referee
	prey    game.Seat // whom all the others pick
	called  bool      // by the keeper, for the whole table
	read    bool      // this step's paper has been uncovered
	picked  bool      // in this step
}

// script is a minute long. Its last step stays until the player leaves.
var script = []struct {
	phase  game.Phase
	length time.Duration
}{
	{game.Evening, 12 * time.Second},
	{game.FirstBeat, 18 * time.Second},
	{game.SecondBeat, 16 * time.Second},
	{game.DeadOfNight, 2 * time.Second},
	{game.Debate, dawnTime},
}

func newRehearsal(name string, card game.Card, now time.Time) *rehearsal {
	names := []string{name}
	for i := range game.MinPlayers - 1 {
		names = append(names, bot.Name(i))
	}
	rules, _ := p2p.Settings{NoWiseOldMan: true}.Rules(len(names)) // there is a suggested deck for every size
	cards := rules.Deck.Cards()
	rand.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	mine := slices.Index(cards, card)
	cards[0], cards[mine] = cards[mine], cards[0]
	referee, _ := game.NewReferee(game.NewBoard(rules, 1, game.NoSeat), cards) // these are the deck's cards

	r := &rehearsal{referee: referee, prey: game.Holders(cards, game.Villager).Without(0).Lowest()}
	r.table = p2p.Table{Game: &p2p.Game{Number: 1, Names: names, Choice: game.NoSeat, PausedBy: game.NoSeat}}
	r.begin(0, now)
	return r
}

func (r *rehearsal) begin(step int, at time.Time) {
	g, phase, everyone := r.table.Game, script[step].phase, r.referee.Board().Alive
	switch phase {
	case game.FirstBeat:
		r.referee.Dusk(everyone)
	case game.SecondBeat:
		r.referee.Confer(everyone, r.picks())
	case game.Debate:
		present := game.FullAttendance(everyone)
		r.referee.Dawn(present, r.picks(), r.referee.Acts(present, r.picks()), rand.IntN)
		g.Choice = game.NoSeat
	}
	g.Step, g.Clock = step, p2p.Clock{Length: script[step].length, Deadline: at.Add(script[step].length)}
	g.View = r.referee.View(0, phase)
	g.View.Hand = nil
	r.read, r.picked = false, false
}

func (r *rehearsal) picks() (picks []game.Vote) {
	for s := range r.referee.Board().Alive.Without(r.prey).All() {
		pick := game.Vote{Voter: s, Target: r.prey}
		if s == 0 {
			pick.Target = r.table.Game.Choice
		}
		if pick.Target != game.NoSeat {
			picks = append(picks, pick)
		}
	}
	return picks
}

func (r *rehearsal) pick(s game.Seat) { r.table.Game.Choice, r.picked = s, true }

// canRehearse reports whether the device has no real card that a pretend one
// could be taken for.
func (a *app) canRehearse() bool { return gameOf(a.snapshot) == nil }

// rehearse deals one of the three cards that are in every game.
func (a *app) rehearse() {
	cards := []game.Card{game.Villager, game.Werewolf, game.Seer}
	a.rehearsal = newRehearsal(a.Say("learn.you"), cards[rand.IntN(len(cards))], time.Now())
	a.sheet, a.secret = nil, secret{}
}

func (a *app) endRehearsal() { a.rehearsal, a.secret = nil, secret{} }

// steerRehearsal ends a rehearsal when the player's place changes, as it does
// at the deal, and begins one at the keeper's call.
func (a *app) steerRehearsal(before, after *p2p.Snapshot) {
	switch call := rehearsalCall(after); {
	case call != 0 && call != rehearsalCall(before):
		a.rehearse()
		a.rehearsal.called = true
	case a.rehearsal != nil && placeOf(before) != placeOf(after):
		a.endRehearsal()
	}
}

func rehearsalCall(s *p2p.Snapshot) int {
	if s == nil || s.Table == nil || s.Table.Lobby == nil {
		return 0
	}
	return s.Table.Lobby.Rehearsal
}

// shownTable returns the table on the screen: the pretend one, the real one, or nil.
func (a *app) shownTable() *p2p.Table {
	switch {
	case a.rehearsal != nil:
		return &a.rehearsal.table
	case a.snapshot == nil:
		return nil
	}
	return a.snapshot.Table
}

// rehearseItem lets the keeper call the whole table to a rehearsal.
func (a *app) rehearseItem() kit.Node {
	if t := a.snapshot.Table; t == nil || t.Lobby == nil || t.Practice || !a.lobby().keeping() {
		return nil
	}
	return kit.Item(a.Say("learn.rehearsal.table"), a.Say("learn.rehearsal.table-about"), a.Say("learn.start"), a.confirms(Device.Rehearse))
}

// callRehearsal asks first, since a rehearsal takes over every phone at the table.
func (a *app) callRehearsal() sheet {
	return sheet{
		title:   a.Say("learn.rehearsal.table"),
		body:    kit.Body(a.Say("learn.rehearsal.table-about")),
		actions: kit.Row(kit.Secondary(a.Say("learn.title"), a.opens(a.learn)), kit.Primary(a.Say("learn.start"), a.confirms(Device.Rehearse))),
	}
}

// runRehearsal moves the rehearsal on to this frame, and lends the app its names and hand.
func (a *app) runRehearsal() {
	r, g := a.rehearsal, a.rehearsal.table.Game
	for !a.before(g.Clock.Deadline) && g.Step+1 < len(script) {
		r.begin(g.Step+1, g.Clock.Deadline)
	}
	if a.onTableScreen(a.stage.Size()) && !a.before(g.Clock.Deadline) {
		a.endRehearsal() // nobody is at a table screen to do it
		return
	}
	a.Narrator, a.secret.hand = a.Catalog.Narrator(g.Names), r.referee.View(0, g.View.Phase).Hand
	r.read = r.read || a.secret.shown == notePaper || a.secret.shown == cardPaper && g.View.Phase == game.Evening
}

// rehearsalPage is the phase's own page, with a coach in place of its notes.
func (p play) rehearsalPage() page {
	leave := p.changes(p.endRehearsal)
	pg := p.phasePage()
	pg.name = "rehearsal " + strconv.Itoa(p.game.Step)
	pg.title, pg.subtitle = p.rehearsalHeading()
	pg.left, pg.grips = kit.Icon(look.Close, p.Say("learn.rehearsal.leave"), leave), p.grips()
	pg.notes, pg.actions = kit.Framed(look.Lantern, announcement(p.coaching()...)), nil
	if p.phase == game.Debate {
		pg.daylight, pg.actions = true, kit.Primary(p.Say("learn.rehearsal.done"), leave)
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
func (p play) coaching() []string {
	step := "wait"
	switch r := p.rehearsal; {
	case p.phase == game.DeadOfNight:
		return []string{p.Say("app.night.asleep")}
	case !r.read:
		step = "read"
	case !r.picked && p.choices() != 0:
		step = "pick"
	}
	id := "learn.coach." + p.phase.String() + "." + step
	what, why := p.Say(id), p.Say(id+"-why")
	if step == "read" && p.host.Preferences().Bool(prefTimed) {
		what = p.Say("learn.coach.tap")
	}
	if p.phase == game.Debate && step == "read" {
		why = p.Dawn(p.board.Today())[0] + " " + why
	}
	return []string{what, why}
}

// pretence marks an uncovered paper as pretend, since its veil dims the title.
func (a *app) pretence() kit.Node {
	label := kit.Framed(look.Lantern, headline(a.Say("learn.rehearsal.pretend")).Lines(1))
	return kit.If(a.rehearsal != nil && a.secret.shown != noPaper,
		kit.Within(paperWidth, pageHeight, kit.Pad(0, margin, kit.Column(label))))
}
