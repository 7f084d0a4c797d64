package term

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A tale is the chronicle of one game.
type tale struct {
	words.Narrator
	audience

	last    api.Game
	present api.Presence     // as announced
	told    int              // events of the board's history
	verdict protocol.Verdict // as announced; empty until the end
}

func beginTale(n words.Narrator, a audience, table *api.Table) *tale {
	g, prose := table.Game, []string{"", n.Say("cli.game.dealing")}
	if screen.Arriving(table) || g.View.Phase != game.Dealing {
		prose = nil // the deal may be long over
	}
	a.announce(newEvent("dealing", with("game", g.Number), withList("names", g.Names)), prose...)
	return &tale{Narrator: n, audience: a, last: api.Game{Number: g.Number, PausedBy: game.NoSeat, View: game.View{Seat: g.View.Seat}}}
}

func (t *tale) follow(table *api.Table) {
	g := table.Game
	if t.verdict != "" {
		t.amend(g)
		return
	}
	t.history(g)
	t.phase(g)
	if g.Result == nil {
		t.presence(table)
		t.petitions(g)
	}
	for _, f := range g.Faults[min(len(t.last.Faults), len(g.Faults)):] {
		t.announce(newEvent("fault", withSeat("seat", f.Seat), with("step", f.Step), with("offence", f.Offence)), t.Fault(f))
	}
	if s := g.Split; s != nil && t.last.Split == nil {
		sides := [][]game.Seat{s.Sides[0].Seats.List(), s.Sides[1].Seats.List()}
		t.announce(newEvent("split", with("index", s.Index), with("sides", sides), with("cheats", s.Cheats.List())), t.Split(s)...)
	}
	if g.Result != nil && t.last.Result == nil {
		t.decided(g)
	}
	t.last = *g
}

// history walks all that the board remembers and announces what is new, so that
// nothing is lost between snapshots and a resumed game is told from its start.
func (t *tale) history(g *api.Game) {
	b, phase := &g.View.Board, g.View.Phase
	if phase == game.Dealing {
		return
	}
	passed := 0
	fresh := func() bool {
		passed++
		return passed > t.told
	}
	defer func() { t.told = max(t.told, passed) }()

	if fresh() {
		t.dealt(g)
	}
	for i := range b.Rounds {
		r, night, day := &b.Rounds[i], with("night", i+1), with("day", i+1)
		if fresh() {
			t.announce(newEvent("evening", night))
		}
		if fresh() {
			t.announce(newEvent("night", night), heading(t.Say("story.night", words.Number("Night", i+1)))...)
		}
		if r.Dawned && fresh() {
			t.announce(newEvent("dawn", night, with("deaths", r.Deaths.List()), with("absent", r.Absent.List()),
				with("welcome", r.Welcome)), t.Dawn(r)...)
		}
		t.sequels(r.AfterDawn, fresh)
		if (len(r.Nominations) > 0 || r.Voted || game.Debate <= phase && phase < game.Over) && fresh() {
			t.announce(newEvent("debate", day), heading(t.Say("story.day", words.Number("Day", i+1)))...)
		}
		for _, v := range r.Nominations {
			if fresh() {
				t.announce(newEvent("nomination", day, with("voter", v.Voter), withSeat("target", v.Target)), t.Nomination(v))
			}
		}
		if r.Suspects[0] != game.NoSeat && fresh() {
			t.announce(newEvent("suspects", day, with("suspects", r.Suspects), withSeat("owl", r.Owl)), t.Suspects(b, i+1)...)
		}
		if r.Voted && fresh() {
			fields := []field{day, withList("votes", r.Votes), withSeat("lynched", r.Lynched)}
			if r.Away != 0 {
				fields = append(fields, with("away", r.Away.List()))
			}
			t.announce(newEvent("lynch", fields...), append(t.Votes(r), t.Lynch(r)...)...)
		}
		t.sequels(r.AfterLynch, fresh)
	}
	if phase == game.Evening && fresh() {
		t.announce(newEvent("evening", with("night", b.Night()+1)))
	}
}

func (t *tale) sequels(all []game.Aftermath, fresh func() bool) {
	for _, s := range all {
		if !fresh() {
			continue
		}
		var e event
		switch s.Kind {
		case game.Grief, game.Shot:
			e = newEvent("death", with("seat", s.Seat), with("cause", s.Kind), with("by", s.By))
		case game.Shown:
			e = newEvent("revealed", with("seat", s.Seat), with("card", s.Card))
		case game.Together:
			e = newEvent("lovers", with("seats", []game.Seat{s.Seat, s.By}))
		case game.Held:
			e = newEvent("no-shot", with("seat", s.Seat))
		}
		t.announce(e, t.Aftermath(s))
	}
}

// houseRules returns a field for each that is in force.
func houseRules(g *api.Game) (fields []field) {
	if g.View.Board.Rules.QuickDay {
		fields = append(fields, with("quick_day", true))
	}
	if g.View.Board.Rules.Reveal {
		fields = append(fields, with("reveal", true))
	}
	set := map[string]int{}
	for t, seconds := range g.Timers {
		if seconds != 0 {
			set[protocol.Timer(t).String()] = seconds
		}
	}
	if len(set) > 0 {
		fields = append(fields, with("timers", set))
	}
	return fields
}

func (t *tale) dealt(g *api.Game) {
	rules := g.View.Board.Rules
	prose := append(termsLines(t.Catalog, t.Terms(rules)), t.Say("cli.game.dealt", words.Text("Phrase", t.Phrase(g.Phrase))))
	fields := []field{
		with("game", g.Number), with("id", g.ID.String()), with("phrase", t.Phrase(g.Phrase)), with("names", g.Names),
		withSeat("seat", g.View.Seat), with("deck", rules.Deck.Cards()), with("gentle_first_night", rules.Gentle),
	}
	t.announce(newEvent("dealt", append(fields, houseRules(g)...)...), prose...)
}

// phase tells a script where the game stands now. Unlike history, it skips
// whatever passed between two snapshots.
func (t *tale) phase(g *api.Game) {
	v, was := &g.View, &t.last.View
	if v.Seat != was.Seat {
		prose := t.About("cli.game.seat-taken", v.Seat)
		if v.Seat == game.NoSeat {
			prose = t.Say("cli.game.seat-lost")
		}
		t.announce(newEvent("seat", withSeat("seat", v.Seat)), prose)
	}
	if v.Phase != was.Phase || v.Board.Night() != was.Board.Night() || v.Turn() != was.Turn() {
		t.announce(newEvent("phase", with("phase", v.Phase.String()), with("step", g.Step), withSeat("turn", v.Turn())))
	}
	if g.TooLate && !t.last.TooLate {
		t.announce(newEvent("too-late"), t.Say("cli.game.too-late"))
	}
}

// presence says nothing of the others until the device knows how they stand.
func (t *tale) presence(table *api.Table) {
	now, was := table.Game.Presence, t.present
	switch {
	case now.CatchingUp && !was.CatchingUp:
		t.announce(newEvent("catching-up"))
	case was.CatchingUp && !now.CatchingUp:
		t.announce(newEvent("caught-up"))
	}
	if screen.Arriving(table) {
		t.present.CatchingUp = now.CatchingUp
		return
	}
	t.present = now
	t.narrate(t.departures(was, now)...)
	if now.Unreachable != was.Unreachable || now.Away != was.Away {
		var prose []string
		if gone := now.Away &^ was.Away; gone != 0 {
			prose = append(prose, t.AboutAll("cli.game.away", gone))
		}
		if back := was.Away &^ now.Away; back != 0 {
			prose = append(prose, t.AboutAll("cli.game.back", back))
		}
		t.announce(newEvent("presence", with("unreachable", now.Unreachable.List()), with("away", now.Away.List())), prose...)
	}
	if now.Missing != was.Missing || now.MustWake != was.MustWake {
		var prose []string
		switch {
		case table.Wait.Reason == api.CutOff: // it is this device that is away
		case now.MustWake > 0:
			prose = append(prose, t.MustWake(now.MustWake))
		case now.Missing != 0:
			prose = append(prose, t.AboutAll("cli.game.missing", now.Missing))
		}
		t.announce(newEvent("waiting", with("missing", now.Missing.List()), with("must_wake", now.MustWake)), prose...)
	}
}

func (t *tale) departures(was, now api.Presence) []string {
	if line := t.Departures(api.Presence{Left: now.Left &^ was.Left, GaveUp: now.GaveUp &^ was.GaveUp}); line != "" {
		return []string{line}
	}
	return nil
}

// petitions tells what players have asked of the table.
func (t *tale) petitions(g *api.Game) {
	switch g.PausedBy {
	case t.last.PausedBy:
	case game.NoSeat:
		t.announce(newEvent("resumed"), t.Say("cli.game.resumed"))
	default:
		t.announce(newEvent("paused", with("by", g.PausedBy)), t.About("cli.game.paused", g.PausedBy))
	}
	quorum := words.Number("Quorum", g.Quorum)
	if g.Hurrying&^t.last.Hurrying != 0 {
		t.announce(newEvent("hurry", with("seats", g.Hurrying.List())), t.AboutAll("cli.game.hurrying", g.Hurrying, quorum))
	}
	if g.Prolonging&^t.last.Prolonging != 0 {
		t.announce(newEvent("prolong", with("seats", g.Prolonging.List())), t.AboutAll("cli.game.prolonging", g.Prolonging, quorum))
	}
	if g.Minutes > t.last.Minutes {
		t.announce(newEvent("minute", with("minutes", g.Minutes)), t.Say("cli.game.minute"))
	}
	if g.Abandoning&^t.last.Abandoning != 0 {
		t.announce(newEvent("abandon", with("seats", g.Abandoning.List())), t.AboutAll("cli.game.abandoning", g.Abandoning, quorum))
	}
	for _, r := range g.Requests {
		if r.ID != (protocol.Hash{}) && !slices.Contains(t.last.Requests, r) {
			t.announce(newEvent("seat-request", with("seat", r.Seat), with("name", r.Name), with("id", r.ID.String()),
				with("approvals", r.Approvals.List())), requestLine(t.Narrator, g, r))
		}
	}
}

func requestLine(n words.Narrator, g *api.Game, r api.SeatRequest) string {
	return n.About("cli.game.request", r.Seat, words.Text("Asker", r.Name), words.Text("Phrase", n.Phrase(r.ID)),
		words.Count(r.Approvals.Len()), words.Number("Quorum", g.Quorum))
}

// decided turns the cards over, without waiting for the audit.
func (t *tale) decided(g *api.Game) {
	a := t.AccountAtTable(g)
	prose := append(heading(t.Phase(game.Over)), a.Ending)
	if a.Won {
		prose = append(prose, castLines(t.Catalog, a.Cast)...)
	}
	t.announce(newEvent("decided", with("outcome", g.Result.Outcome), with("head", g.Result.Head.String())), prose...)
}

// amend tells a reader who is still there of a reveal that came after the end.
func (t *tale) amend(g *api.Game) {
	if r := g.Result; r != nil && r.Report != nil && r.Report.Verdict != t.verdict {
		t.verdict = r.Report.Verdict
		t.narrate(auditLines(t.Catalog, t.AccountAtTable(g).Audit)...)
	}
}

// end announces the audit, and tells a person how they fared. It is a game's last event.
func (t *tale) end(g *api.Game, toPerson bool) {
	a, r := t.AccountAtTable(g), g.Result.Report
	var prose []string
	if !a.Won {
		prose = castLines(t.Catalog, a.Cast) // the table never turned them over
	}
	prose = append(prose, storyLines(t.Catalog, a)...)
	if a.Fate != nil && toPerson {
		prose = append(prose, "", a.Fate.String())
	}
	var winner *game.Side
	var winners game.Seats
	if e := g.View.Board.Ending; e != nil {
		winner, winners = &e.Winner, e.Winners
	}
	t.verdict = r.Verdict
	t.announce(newEvent("end", with("game", g.Number), with("outcome", r.Outcome), with("winner", winner),
		with("winners", winners.List()), with("verdict", r.Verdict), with("head", g.Result.Head.String()),
		with("redeals", r.Redeals), with("devices", seatLists(r.Devices)), with("guests", guestList(r.Guests)),
		with("missing", r.Missing.List()), withList("faults", r.Faults)),
		append(prose, auditLines(t.Catalog, a.Audit)...)...)
}
