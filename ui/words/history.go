package words

import (
	"slices"

	"lupus/game"
)

// byDay groups a board's moments by day, each from its dawn. A night that has not
// ended is left out.
func byDay(b *game.Board, now game.Phase) (days [][]game.Moment) {
	for _, m := range game.Moments(b, now) {
		switch m.Kind {
		case game.EveningBegan, game.NightFell:
		case game.DawnBroke:
			days = append(days, []game.Moment{m})
		case game.DeathFollowedUp, game.DebateBegan, game.Nominated, game.SuspectsNamed, game.VotesCounted:
			days[len(days)-1] = append(days[len(days)-1], m)
		}
	}
	return days
}

// HistoryByDay tells what the table has seen so far, the latest day first.
func (n Narrator) HistoryByDay(b *game.Board, now game.Phase) (chapters []Chapter) {
	for _, day := range slices.Backward(byDay(b, now)) {
		title := n.Say("story.day", Number("Day", day[0].Day))
		chapters = append(chapters, Chapter{title, n.recallDay(b, day)})
	}
	return chapters
}

// recallDay is briefer than the day's announcements were. It leaves out the Welcome
// card and how a tied vote was settled, and tells all that follows a death in one line.
func (n Narrator) recallDay(b *game.Board, day []game.Moment) (lines []string) {
	for i, m := range day {
		switch {
		case m.Kind == game.DawnBroke:
			lines = append(lines, n.Dawn(m.Round)[0])
		case m.Kind == game.VotesCounted:
			lines = slices.Concat(lines, n.Votes(m.Round), n.Lynch(m.Round)[:1])
		case m.Kind == game.DeathFollowedUp && day[i-1].Kind == game.DeathFollowedUp:
			last := len(lines) - 1
			lines[last] = sentences(lines[last], n.followUp(b, m.Aftermath))
		default:
			lines = append(lines, n.Announce(b, m)...)
		}
	}
	return lines
}

// HistoryByPlayer tells the same player by player: whom each named and voted against, and when they died.
func (n Narrator) HistoryByPlayer(b *game.Board, now game.Phase) (chapters []Chapter) {
	days := byDay(b, now)
	for s := range game.AllSeats(b.Rules.Players()).All() {
		var lines []string
		for _, day := range days {
			night, daytime := atDebate(day)
			if deeds := n.deeds(night, s); deeds != "" {
				lines = append(lines, n.Say("history.on-night", Number("Night", day[0].Day), Text("Deeds", deeds)))
			}
			if deeds := n.deeds(daytime, s); deeds != "" {
				lines = append(lines, n.Say("history.on-day", Number("Day", day[0].Day), Text("Deeds", deeds)))
			}
		}
		if lines == nil {
			lines = []string{n.Say("history.nothing")}
		}
		chapters = append(chapters, Chapter{n.Player(s), lines})
	}
	return chapters
}

// atDebate splits a day's moments where its debate begins. As in a story, the dawn's
// dead and all that follows from them belong to the night.
func atDebate(day []game.Moment) (night, daytime []game.Moment) {
	i := slices.IndexFunc(day, func(m game.Moment) bool { return m.Kind == game.DebateBegan })
	if i < 0 {
		return day, nil
	}
	return day[:i], day[i:]
}

// deeds says what one seat did in some moments, and what became of it.
func (n Narrator) deeds(day []game.Moment, s game.Seat) string {
	var said []string
	sayIf := func(happened bool, id string) {
		if happened {
			said = append(said, n.Say(id))
		}
	}
	sayIfCast := func(v game.Vote, id string) {
		if v.Voter == s && v.Target != game.NoSeat {
			said = append(said, n.About(id, v.Target))
		}
	}
	for _, m := range day {
		switch r := m.Round; m.Kind {
		case game.DawnBroke:
			sayIf(r.Deaths.Has(s), "history.died")
		case game.DeathFollowedUp:
			if m.Aftermath.Seat == s {
				said = append(said, n.befell(m.Aftermath)...)
			}
		case game.Nominated:
			sayIfCast(m.Nomination, "history.named")
		case game.SuspectsNamed:
			sayIf(slices.Contains(r.Suspects[:], s), "history.suspect")
		case game.VotesCounted:
			for _, v := range r.Votes {
				sayIfCast(v, "history.voted")
			}
			sayIf(r.ForNobody.Has(s), "history.for-nobody")
			sayIf(r.Away.Has(s), "history.away")
			sayIf(r.Lynched == s, "history.lynched")
		case game.EveningBegan, game.NightFell, game.DebateBegan:
		}
	}
	return sentences(said...)
}

// befell says what an aftermath did to its seat, if anything.
func (n Narrator) befell(a game.Aftermath) []string {
	switch {
	case a.Kind == game.Left:
		return []string{n.Say("history.left")}
	case a.Kills():
		return []string{n.Say("history.died")}
	case a.Kind == game.Pardoned:
		return []string{n.Say("history.pardoned", Text("Card", n.Card(a.Card)))}
	}
	return nil
}
