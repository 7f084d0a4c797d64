package term

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/words"
)

// history announces all that the board remembers and that has not been told, so that
// nothing is lost between snapshots and a resumed game is told from its start.
func (r *gameReporter) history(g *api.Game) {
	if g.View.Phase == game.Dealing {
		return
	}
	if !r.dealt {
		r.dealt = true
		r.deal(g)
	}
	board := &g.View.Board
	moments := game.Moments(board, g.View.Phase)
	for ; r.moments < len(moments); r.moments++ {
		m := moments[r.moments]
		r.announce(momentEvent(m), r.momentLines(board, m)...)
	}
}

func (r *gameReporter) momentLines(b *game.Board, m game.Moment) []string {
	if m.Kind == game.NightFell {
		return heading(r.Say("story.night", words.Number("Night", m.Day)))
	}
	if m.Kind == game.DebateBegan {
		return heading(r.Say("story.day", words.Number("Day", m.Day)))
	}
	return r.Announce(b, m)
}

func momentEvent(m game.Moment) (e event) {
	r, night, day := m.Round, with("night", m.Day), with("day", m.Day)
	switch m.Kind {
	case game.EveningBegan:
		e = newEvent("evening", night)
	case game.NightFell:
		e = newEvent("night", night)
	case game.DawnBroke:
		e = newEvent("dawn", night, with("deaths", r.Deaths.List()), with("absent", r.Absent.List()), with("welcome", r.Welcome))
	case game.DeathFollowedUp:
		e = aftermathEvent(m.Aftermath)
	case game.DebateBegan:
		e = newEvent("debate", day)
	case game.Nominated:
		e = newEvent("nomination", day, with("voter", m.Nomination.Voter), withSeat("target", m.Nomination.Target))
	case game.SuspectsNamed:
		e = newEvent("suspects", day, with("suspects", r.Suspects), withSeat("owl", r.Marked))
	case game.VotesCounted:
		fields := []field{day, withList("votes", r.Votes), withSeat("lynched", r.Lynched)}
		if r.Away != 0 {
			fields = append(fields, with("away", r.Away.List()))
		}
		if s := r.Pardoned(); s != game.NoSeat {
			fields = append(fields, with("pardoned", s))
		}
		e = newEvent("lynch", fields...)
	}
	return e
}

func aftermathEvent(a game.Aftermath) (e event) {
	switch a.Kind {
	case game.Left, game.Grief, game.Shot:
		e = newEvent("death", with("seat", a.Seat), with("cause", a.Kind), with("by", a.By))
	case game.Shown:
		e = newEvent("revealed", with("seat", a.Seat), with("card", a.Card))
	case game.Pardoned:
		e = newEvent("pardoned", with("seat", a.Seat), with("card", a.Card))
	case game.Together:
		e = newEvent("lovers", with("seats", []game.Seat{a.Seat, a.By}))
	case game.Held:
		e = newEvent("no-shot", with("seat", a.Seat))
	}
	return e
}

func (r *gameReporter) deal(g *api.Game) {
	rules := g.View.Board.Rules
	prose := append(termsLines(r.Catalog, r.Terms(rules)), r.Say("cli.game.dealt", words.Text("Phrase", r.Phrase(g.Phrase))))
	fields := []field{
		with("game", g.Number), with("id", g.ID.String()), with("phrase", r.Phrase(g.Phrase)), with("names", g.Names),
		withSeat("seat", seatsHere(g).Lowest()), with("deck", rules.Deck.Cards()), with("gentle_first_night", rules.Gentle),
	}
	r.announce(newEvent("dealt", append(fields, houseRules(g)...)...), prose...)
}

// houseRules returns a field for each that is in force.
func houseRules(g *api.Game) (fields []field) {
	if g.View.Board.Rules.QuickDay {
		fields = append(fields, with("quick_day", true))
	}
	if g.View.Board.Rules.Reveal {
		fields = append(fields, with("reveal", true))
	}
	if g.View.Board.Rules.TieLynches {
		fields = append(fields, with("tie", "lynch"))
	}
	if g.View.Board.Rules.GhostsSee {
		fields = append(fields, with("ghosts", "see"))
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
