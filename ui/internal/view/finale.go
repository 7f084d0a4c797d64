package view

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/past"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

const (
	cardsAbreast  = 8 // the most players in a row
	faultsInSight = 2 // the rest are behind the audit's mark
)

// A programme is when the table screen shows each part of an ending. It follows from the state alone.
type programme struct {
	cards   time.Time // begin to turn over
	slides  []slide
	begins  []time.Time   // each slide
	perDeed time.Duration // on a slide, from one to the next
	honours time.Time
	over    time.Time
}

// programmeOf needs a state whose game has an ending.
func programmeOf(s *State) programme {
	g := facts.Game(s.Snapshot)
	judged := slices.MaxFunc([]time.Time{s.Curtain, s.Judged}, time.Time.Compare)
	pr := programme{cards: s.Curtain, perDeed: deedTime}
	if g.View.Board.Ending == nil {
		pr.cards = judged // with no winner, only the audit turns the cards over
	}
	at := pr.cards.Add(cardsTime + time.Duration(len(g.Names))*cardTime)
	if at.Before(judged) {
		at = judged
	}

	report := g.Result.Report
	var praised game.Seats
	if report != nil && report.Story != nil {
		pr.slides = slidesOf(report.Story)
		praised, _ = report.Story.BestGuessers(report.Bots, g.Result.Guesses)
	}
	beats := 0
	for _, sl := range pr.slides {
		beats += sl.beats()
	}
	if time.Duration(beats)*deedTime > replayTime {
		pr.perDeed = max(replayTime/time.Duration(beats), deedTime/2)
	}
	for _, sl := range pr.slides {
		pr.begins = append(pr.begins, at)
		at = at.Add(time.Duration(sl.beats()) * pr.perDeed)
	}

	pr.honours, pr.over = at, at
	hasTally := s.Snapshot.Unkept != nil || past.Evening(s.Snapshot.Past).Games > 0
	if report != nil && (praised != 0 || hasTally) {
		pr.over = at.Add(honoursTime)
	}
	return pr
}

// beats returns a slide's length in deeds: it waits a little before the first, and longer after the last.
func (s slide) beats() int { return len(s.deeds) + 3 }

// FinaleOver returns when the table screen has shown all of its game's ending, or the zero time if that has none.
func (s *State) FinaleOver() time.Time {
	if g := facts.Game(s.Snapshot); g == nil || !facts.HasEnding(g) {
		return time.Time{}
	}
	return programmeOf(s).over
}

func (p play) finale() screen.Page {
	f := &screen.Finale{
		Notices: p.movedOn(), Audit: p.auditMark(),
		Buttons: only(!p.table.Watching, []screen.Button{primary(p.Say("learn.screen.sit"), screen.DoPlayAgain.Action())}),
	}
	pg := screen.Page{ID: "end", Sky: screen.DuskSky, Daylight: true, TableScreen: &screen.TableScreen{Finale: f}}
	pr := programmeOf(p.state)
	begun := 0
	for begun < len(pr.begins) && !p.before(pr.begins[begun]) {
		begun++
	}
	honoursDue := !p.before(pr.honours)
	if begun > 0 && !honoursDue {
		sl := pr.slides[begun-1]
		f.Replay = p.replay(sl, pr.begins[begun-1], pr.perDeed)
		pg.Title = p.Say("finale.night", words.Number("Night", sl.night), words.Number("Nights", pr.slides[len(pr.slides)-1].night))
		pg.Sky = screen.NightSky
		pg.Daylight = false
		return pg
	}

	account := p.AccountAtTable(p.game)
	pg.Title = p.endTitle(account)
	if honoursDue && p.before(pr.over) {
		f.Honours = p.honours()
		return pg
	}
	f.Outcome = only(!account.Won, account.Ending)
	f.Players = p.unmasked(account)
	f.News = only(f.Players != nil, p.turnedAt(pr.cards))
	return pg
}

// turnedAt returns the news of cards that turned over at a time, unless the person wants no motion.
func (p play) turnedAt(t time.Time) *screen.News {
	return only(!p.state.Settings.Still, &screen.News{Event: screen.GameEnded, From: game.NoSeat, To: game.NoSeat, Age: p.now.Sub(t)})
}

func (p play) unmasked(account words.Account) [][]screen.Unmasked {
	if account.Cast == nil {
		return nil
	}
	ending := p.board.Ending
	if ending == nil {
		ending, _ = p.game.Result.Report.Story.Ending()
	}
	var players []screen.Unmasked
	for _, part := range account.Cast {
		role := ending.Roles[part.Seat]
		players = append(players, screen.Unmasked{Name: part.Name, Card: role, CardName: p.Card(role), Won: part.Won})
	}
	most := cardsAbreast
	if len(players) == cardsAbreast {
		most /= 2 // two rows of them are larger than one
	}
	return slices.Collect(slices.Chunk(players, evenShare(len(players), most)))
}

func (p play) replay(sl slide, begins time.Time, perDeed time.Duration) (deeds []screen.Deed) {
	told := begins.Add(perDeed / 2)
	for _, d := range sl.deeds {
		shown := screen.Deed{Untold: true}
		if !p.before(told) {
			shown = d.show(p.Narrator)
			shown.News = p.turnedAt(told)
		}
		deeds = append(deeds, shown)
		told = told.Add(perDeed)
	}
	return deeds
}

func (p play) honours() *screen.Honours {
	h := &screen.Honours{Guessers: p.guessers(), Tally: p.tally()}
	h.Tally.Scores = h.Tally.Scores[:min(len(h.Tally.Scores), game.MaxPlayers)]
	evening := past.Evening(p.snapshot.Past)
	names, nights := evening.BestGuessers()
	onlyThisGame := evening.Games == 1 && p.board.Ending != nil
	h.Tally.Praise = only(names != nil && !onlyThisGame, p.Say("finale.evenings-best", words.Text("Names", p.List(names)), words.Count(nights)))
	return h
}

// guessers returns the game's best guessers, or nil. It must have a verdict.
func (p play) guessers() *screen.Guessers {
	report, ghosts := p.game.Result.Report, p.game.Result.Guesses
	if report.Story == nil {
		return nil
	}
	best, nights := report.Story.BestGuessers(report.Bots, ghosts)
	if best == 0 {
		return nil
	}
	return &screen.Guessers{
		Label: p.Say("finale.best-guesser", words.Count(best.Len())), Names: p.Players(best),
		Lines: nonEmpty([]string{p.Say("finale.right", words.Count(nights)), p.OnTheirWord(report.Story, best, ghosts)}),
	}
}

func (p play) auditMark() screen.AuditMark {
	r := p.game.Result.Report
	if r == nil {
		return screen.AuditMark{Label: p.Say("app.end.checking")}
	}
	mark := screen.AuditMark{Verdict: r.Verdict, Label: p.Say("finale.audit", words.Text("Verdict", p.VerdictTitle(r.Verdict))), Action: screen.OpenAudit.Action()}
	if r.Verdict == protocol.Failed {
		mark.Alarm = p.Verdict(r)[:1+min(len(r.Faults), faultsInSight)]
	}
	return mark
}

// An AuditSheet gives the verdict on the table's game in full.
type AuditSheet struct{}

func (AuditSheet) render(v *viewer) screen.Sheet {
	var b body
	title := v.Say("app.end.checking")
	if r := facts.Report(v.snapshot, ""); r != nil {
		lines := v.Verdict(r)
		title = v.VerdictTitle(r.Verdict)
		b.addPanel(r.Verdict == protocol.Failed, []screen.Text{styled(screen.StrongText, lines[0]), styled(screen.BodyText, lines[1:]...)})
	}
	return screen.Sheet{Kind: "audit", Title: title, Blocks: b.blocks, Buttons: []screen.Button{v.done()}}
}
