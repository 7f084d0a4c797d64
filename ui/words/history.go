package words

import (
	"slices"

	"lupus/game"
)

// dawned returns the rounds whose night is over.
func dawned(b *game.Board, now game.Phase) []game.Round {
	if now.AtNight() {
		return b.Rounds[:b.Night()-1]
	}
	return b.Rounds
}

// HistoryByDay tells what the table has seen so far, the latest day first. A board holds nothing else.
func (n Narrator) HistoryByDay(b *game.Board, now game.Phase) (days []Chapter) {
	for i, r := range slices.Backward(dawned(b, now)) {
		lines := []string{n.Dawn(&r)[0], n.Aftermaths(r.AfterDawn)}
		for _, v := range r.Nominations {
			lines = append(lines, n.Nomination(v))
		}
		if r.Suspects[0] != game.NoSeat {
			lines = append(lines, n.Suspects(b, i+1)...)
		}
		if r.Voted {
			lines = slices.Concat(lines, n.Votes(&r), n.Lynch(&r)[:1], []string{n.Aftermaths(r.AfterLynch)})
		}
		days = append(days, Chapter{n.Say("story.day", Number("Day", i+1)), slices.DeleteFunc(lines, func(line string) bool { return line == "" })})
	}
	return days
}

// HistoryByPlayer tells the same player by player: whom each named and voted against, and when they died.
func (n Narrator) HistoryByPlayer(b *game.Board, now game.Phase) (players []Chapter) {
	for s := range game.AllSeats(b.Rules.Players()).All() {
		var lines []string
		for i, r := range dawned(b, now) {
			if deeds := n.deeds(&r, s); deeds != "" {
				lines = append(lines, n.Say("history.on-day", Number("Day", i+1), Text("Deeds", deeds)))
			}
		}
		if lines == nil {
			lines = []string{n.Say("history.nothing")}
		}
		players = append(players, Chapter{n.Player(s), lines})
	}
	return players
}

func (n Narrator) deeds(r *game.Round, s game.Seat) string {
	var said []string
	note := func(id string, happened bool) {
		if happened {
			said = append(said, n.Say(id))
		}
	}
	cast := func(id string, votes []game.Vote) {
		if i := slices.IndexFunc(votes, func(v game.Vote) bool { return v.Voter == s && v.Target != game.NoSeat }); i >= 0 {
			said = append(said, n.About(id, votes[i].Target))
		}
	}
	note("history.died", (r.Deaths | game.Killed(r.AfterDawn)).Has(s))
	cast("history.named", r.Nominations)
	note("history.suspect", slices.Contains(r.Suspects[:], s))
	cast("history.voted", r.Votes)
	note("history.for-nobody", r.ForNobody.Has(s))
	note("history.away", r.Away.Has(s))
	note("history.lynched", r.Voted && r.Lynched == s)
	note("history.died", game.Killed(r.AfterLynch).Has(s))
	return sentences(said...)
}
