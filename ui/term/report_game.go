package term

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/words"
)

// A gameReporter is the part of a [reporter] that lasts for one game.
type gameReporter struct {
	words.Narrator
	output

	// What has been told so far.
	last     api.Game         // the snapshot before this one
	presence api.Presence     // lags behind last while the device is arriving
	here     game.Seats       // the people on this device
	dealt    bool             // the deck and the game's number
	moments  int              // how many of [game.Moments]
	verdict  protocol.Verdict // empty until the end
}

func newGameReporter(n words.Narrator, out output, g *api.Game) *gameReporter {
	before := api.Game{Number: g.Number, PausedBy: game.NoSeat}
	return &gameReporter{Narrator: n, output: out, last: before, here: seatsHere(g)}
}

// begin announces the game. It is a game's first event.
func (r *gameReporter) begin(table *api.Table) {
	g := table.Game
	var prose []string
	if g.View.Phase == game.Dealing && !facts.Arriving(table) { // or else the deal may be long over
		prose = []string{"", r.Say("cli.game.dealing")}
	}
	r.announce(newEvent("dealing", with("game", g.Number), withList("names", g.Names)), prose...)
}

// ended reports whether the game's end has been told.
func (r *gameReporter) ended() bool { return r.verdict != "" }

func (r *gameReporter) follow(table *api.Table) {
	g := table.Game
	if r.ended() {
		r.amend(g)
		return
	}
	r.history(g)
	r.seats(g)
	r.phase(g)
	r.turns(g)
	if g.Result == nil {
		r.comingsAndGoings(table)
		r.goingHome(g)
		r.requests(g)
	}
	for _, f := range g.Faults[min(len(r.last.Faults), len(g.Faults)):] {
		r.announce(newEvent("fault", withSeat("seat", f.Seat), with("step", f.Step), with("offence", f.Offence)), r.Fault(f))
	}
	if s := g.Split; s != nil && r.last.Split == nil {
		sides := [][]game.Seat{s.Sides[0].Seats.List(), s.Sides[1].Seats.List()}
		r.announce(newEvent("split", with("index", s.Index), with("sides", sides), with("cheats", s.Cheats.List())), r.Split(s)...)
	}
	if g.Result != nil && r.last.Result == nil {
		r.decided(g)
	}
	r.last = *g
}

// phase tells a script where the game stands now. Unlike history, it skips
// whatever passed between two snapshots.
func (r *gameReporter) phase(g *api.Game) {
	v, was := &g.View, &r.last.View
	movedOn := v.Phase != was.Phase || v.Board.Night() != was.Board.Night() || v.Turn() != was.Turn()
	if movedOn {
		r.announce(newEvent("phase", with("phase", v.Phase.String()), with("step", g.Step), withSeat("turn", v.Turn())))
	}
	if g.TooLate && !r.last.TooLate {
		r.announce(newEvent("too-late"), r.Say("cli.game.too-late"))
	}
}

// comingsAndGoings says nothing of the others until the device knows how they stand.
func (r *gameReporter) comingsAndGoings(table *api.Table) {
	now, was := table.Game.Presence, r.presence
	switch {
	case now.CatchingUp && !was.CatchingUp:
		r.announce(newEvent("catching-up"))
	case was.CatchingUp && !now.CatchingUp:
		r.announce(newEvent("caught-up"))
	}
	if facts.Arriving(table) {
		r.presence.CatchingUp = now.CatchingUp
		return
	}
	r.presence = now
	r.narrate(r.departures(was, now)...)
	if now.Unreachable != was.Unreachable || now.Away != was.Away {
		var prose []string
		if gone := now.Away &^ was.Away; gone != 0 {
			prose = append(prose, r.AboutAll("cli.game.away", gone))
		}
		if back := was.Away &^ now.Away; back != 0 {
			prose = append(prose, r.AboutAll("cli.game.back", back))
		}
		r.announce(newEvent("presence", with("unreachable", now.Unreachable.List()), with("away", now.Away.List())), prose...)
	}
	if now.Missing != was.Missing || now.MustWake != was.MustWake {
		var prose []string
		switch {
		case table.Wait.Reason == api.CutOff: // it is this device that is away
		case now.MustWake > 0:
			prose = append(prose, r.MustWake(now.MustWake))
		case now.Missing != 0:
			prose = append(prose, r.AboutAll("cli.game.missing", now.Missing))
		}
		r.announce(newEvent("waiting", with("missing", now.Missing.List()), with("must_wake", now.MustWake)), prose...)
	}
}

func (r *gameReporter) departures(was, now api.Presence) []string {
	if line := r.Departures(api.Presence{Left: now.Left &^ was.Left, GaveUp: now.GaveUp &^ was.GaveUp}); line != "" {
		return []string{line}
	}
	return nil
}

// requests tells what players have asked of the table: a pause, a vote or a seat.
func (r *gameReporter) requests(g *api.Game) {
	switch g.PausedBy {
	case r.last.PausedBy:
	case game.NoSeat:
		r.announce(newEvent("resumed"), r.Say("cli.game.resumed"))
	default:
		r.announce(newEvent("paused", with("by", g.PausedBy)), r.About("cli.game.paused", g.PausedBy))
	}
	quorum := words.Number("Quorum", g.Quorum)
	if g.Hurrying&^r.last.Hurrying != 0 {
		r.announce(newEvent("hurry", with("seats", g.Hurrying.List())), r.AboutAll("cli.game.hurrying", g.Hurrying, quorum))
	}
	if g.Prolonging&^r.last.Prolonging != 0 {
		r.announce(newEvent("prolong", with("seats", g.Prolonging.List())), r.AboutAll("cli.game.prolonging", g.Prolonging, quorum))
	}
	if g.Minutes > r.last.Minutes {
		r.announce(newEvent("minute", with("minutes", g.Minutes)), r.Say("cli.game.minute"))
	}
	if g.Abandoning&^r.last.Abandoning != 0 {
		r.announce(newEvent("abandon", with("seats", g.Abandoning.List())), r.AboutAll("cli.game.abandoning", g.Abandoning, quorum))
	}
	for _, req := range g.Requests {
		numbered := req.ID != protocol.Hash{}
		if numbered && !slices.Contains(r.last.Requests, req) {
			fields := []field{with("seat", req.Seat), with("name", req.Name), with("id", req.ID.String()), with("approvals", req.Approvals.List())}
			if req.Beside != 0 {
				fields = append(fields, with("beside", req.Beside.List()))
			}
			r.announce(newEvent("seat-request", fields...), requestLine(r.Narrator, g, req))
		}
	}
}

func requestLine(n words.Narrator, g *api.Game, r api.SeatRequest) string {
	line := n.About("cli.game.request", r.Seat, words.Text("Asker", r.Name), words.Text("Phrase", n.Phrase(r.ID)),
		words.Count(r.Approvals.Len()), words.Number("Quorum", g.Quorum))
	if r.Beside != 0 {
		line += " " + n.AboutAll("cli.going.request-beside", r.Beside)
	}
	return line
}

// decided turns the cards over, without waiting for the audit.
func (r *gameReporter) decided(g *api.Game) {
	a := r.AccountAtTable(g)
	prose := append(heading(r.Phase(game.Over)), a.Ending)
	if a.Won {
		prose = append(prose, castLines(r.Catalog, a.Cast)...)
	}
	r.announce(newEvent("decided", with("outcome", g.Result.Outcome), with("head", g.Result.Head.String())), prose...)
}

// amend tells a reader who is still there of a reveal that came after the end.
func (r *gameReporter) amend(g *api.Game) {
	if g.Result == nil || g.Result.Report == nil || g.Result.Report.Verdict == r.verdict {
		return
	}
	r.verdict = g.Result.Report.Verdict
	r.narrate(auditLines(r.Catalog, r.AccountAtTable(g).Audit)...)
}

// end announces the audit, and tells a person how they fared. It is a game's last event.
func (r *gameReporter) end(g *api.Game, toPerson bool) {
	a, report := r.AccountAtTable(g), g.Result.Report
	var prose []string
	if !a.Won {
		prose = castLines(r.Catalog, a.Cast) // the table never turned them over
	}
	prose = append(prose, storyLines(r.Catalog, a)...)
	if a.Fate != nil && toPerson && g.Sharing == nil { // sharers read theirs in the cast
		prose = append(prose, "", a.Fate.String())
	}
	var winner *game.Side
	var winners game.Seats
	if e := g.View.Board.Ending; e != nil {
		winner, winners = &e.Winner, e.Winners
	}
	r.verdict = report.Verdict
	r.announce(newEvent("end", with("game", g.Number), with("outcome", report.Outcome), with("winner", winner),
		with("winners", winners.List()), with("verdict", report.Verdict), with("head", g.Result.Head.String()),
		with("redeals", report.Redeals), with("devices", seatLists(report.Devices)), with("guests", guestList(report.Guests)),
		with("missing", report.Missing.List()), withList("faults", report.Faults)),
		append(prose, auditLines(r.Catalog, a.Audit)...)...)
}
