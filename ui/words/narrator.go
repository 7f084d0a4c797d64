package words

import (
	"slices"
	"strings"

	"lupus/game"
)

// A Narrator speaks of one table's players by name. Nights and days are
// numbered from 1, as by [game.Board.Night].
type Narrator struct {
	*Catalog
	names []string
}

// Narrator returns a narrator for the table at which names[i] sits at seat i.
// It follows the catalog's language.
func (c *Catalog) Narrator(names []string) Narrator { return Narrator{c, names} }

// Player returns the name at a seat, or "nobody".
func (n Narrator) Player(s game.Seat) string {
	if s < 0 || int(s) >= len(n.names) {
		return n.List(nil)
	}
	return Plain(n.names[s])
}

// Players lists the names at some seats.
func (n Narrator) Players(set game.Seats) string {
	var names []string
	for s := range set.All() {
		names = append(names, n.Player(s))
	}
	return n.List(names)
}

// About says a message about the player at s, who fills {{.Name}}.
func (n Narrator) About(id string, s game.Seat, args ...Arg) string {
	return n.Say(id, append(args, Name(n.Player(s)))...)
}

// AboutAll says a message about several players, who fill {{.Names}} and {{.Count}}.
func (n Narrator) AboutAll(id string, set game.Seats, args ...Arg) string {
	return n.Say(id, append(args, Text("Names", n.Players(set)), Count(set.Len()))...)
}

func (n Narrator) target(s game.Seat) Arg { return Text("Target", n.Player(s)) }

// WiseOldMan says who calls the night, or nothing without the variant.
func (n Narrator) WiseOldMan(b *game.Board) string {
	if b.WiseOldMan == game.NoSeat {
		return ""
	}
	return n.About("call.holder", b.WiseOldMan)
}

// WiseOldManCall returns what the Wise Old Man says aloud as a phase begins, if anything.
func (c *Catalog) WiseOldManCall(p game.Phase) string {
	if !p.AtNight() && p != game.Debate {
		return ""
	}
	return c.Say("call." + p.String())
}

// Dawn announces a night's dead, and then who holds the Welcome card.
func (n Narrator) Dawn(r *game.Round) []string {
	if r.Deaths == 0 {
		return []string{n.Say("dawn.quiet"), n.About("dawn.welcome-stays", r.Welcome)}
	}
	return []string{n.AboutAll("dawn.deaths", r.Deaths), n.About("dawn.welcome", r.Welcome)}
}

// Nomination announces one nomination.
func (n Narrator) Nomination(v game.Vote) string {
	if v.Target == game.NoSeat {
		return n.About("day.abstains", v.Voter)
	}
	return n.About("day.nominates", v.Voter, n.target(v.Target))
}

// QuickTally is a quick day's [Narrator.Votes] in short: "Mina ×3, nobody ×1, 2 away".
func (n Narrator) QuickTally(r *game.Round) string {
	var parts []string
	if len(r.Votes) > 0 {
		parts = append(parts, n.Tally(r.Votes))
	}
	if r.ForNobody != 0 {
		parts = append(parts, n.Say("day.tally-nobody", Count(r.ForNobody.Len())))
	}
	if r.Away != 0 {
		parts = append(parts, n.Say("day.tally-away", Count(r.Away.Len())))
	}
	return strings.Join(parts, ", ")
}

// Tally lists who got how many votes, most first: "Mina 3, Joon 2".
func (n Narrator) Tally(votes []game.Vote) string {
	tally := game.Count(votes)
	var parts []string
	for _, s := range ranked(&tally) {
		parts = append(parts, n.Say("day.tally", Name(n.Player(s)), Count(tally[s])))
	}
	if parts == nil {
		return n.List(nil)
	}
	return strings.Join(parts, ", ")
}

// ranked returns those with any votes, most first.
func ranked(tally *game.Tally) []game.Seat {
	seats := slices.DeleteFunc(game.AllSeats(game.MaxPlayers).List(), func(s game.Seat) bool { return tally[s] == 0 })
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return tally[b] - tally[a] })
	return seats
}

// Suspects announces the suspects of a day that has named them. Further lines
// explain a tie and the night's mark.
func (n Narrator) Suspects(b *game.Board, day int) []string {
	then := morning(b, day)
	r, most := then.Today(), then.MostNominated()
	lines := []string{n.Say("day.suspects", Text("First", n.Player(r.Suspects[0])), Text("Second", n.Player(r.Suspects[1])))}

	tally := game.Count(r.Nominations)
	var tied game.Seats
	for s := range then.Alive.All() {
		if tally[s] == tally[most[1]] {
			tied = tied.With(s)
		}
	}
	if tied.Len() > 1 && tied != game.SeatsOf(r.Suspects[:]...) { // between the two suspects, a tie decides only who speaks first
		why := n.AboutAll("day.tied", tied)
		if tally[most[1]] == 0 {
			why = n.Say("day.too-few")
		}
		lines = append(lines, sentences(why, n.About("day.tie-order", r.Welcome)))
	}

	switch r.Marked {
	case game.NoSeat:
	case most[0], most[1]:
		lines = append(lines, n.About("day.owl-agrees", r.Marked))
	default:
		lines = append(lines, n.About("day.owl-replaces", r.Marked, n.target(most[1])))
	}
	return lines
}

// morning returns the board as it stood between a day's dawn and its lynch.
func morning(b *game.Board, day int) game.Board {
	then := game.Board{Rules: b.Rules, Alive: game.AllSeats(b.Rules.Players()), Rounds: b.Rounds[:day]}
	for i, r := range then.Rounds {
		then.Alive &^= r.Deaths | game.Killed(r.AfterDawn)
		if i+1 < day {
			then.Alive &^= game.Killed(r.AfterLynch).With(r.Lynched)
		}
	}
	then.Welcome = then.Today().Welcome
	return then
}

// Votes turns over a day's lynch votes: one line for each suspect or, after a
// quick day, for each player who got any, for nobody, and for those left out.
func (n Narrator) Votes(r *game.Round) []string {
	var lines []string
	accused := r.Suspects[:]
	if r.Suspects[0] == game.NoSeat {
		accused = ranked(new(game.Count(r.Votes)))
	}
	for _, suspect := range accused {
		var voters game.Seats
		for _, v := range r.Votes {
			if v.Target == suspect {
				voters = voters.With(v.Voter)
			}
		}
		if voters == 0 {
			lines = append(lines, n.About("day.no-votes", suspect))
		} else {
			lines = append(lines, n.AboutAll("day.votes", voters, n.target(suspect)))
		}
	}
	if r.ForNobody != 0 {
		lines = append(lines, n.AboutAll("day.for-nobody", r.ForNobody))
	}
	if r.Away != 0 {
		lines = append(lines, n.AboutAll("day.away", r.Away))
	}
	return lines
}

// Lynch announces a day's verdict. A second line explains a tie, or why there was none. A pardon is left to its aftermath.
func (n Narrator) Lynch(r *game.Round) []string {
	if r.Condemned() == game.NoSeat {
		return []string{n.Say("day.spared"), n.Say(whySpared(r))}
	}
	lines := []string{n.About("day.lynched", r.Lynched)}
	if s := r.Pardoned(); s != game.NoSeat {
		lines[0] = n.About("day.condemned", s)
	}
	if r.TieDecided() {
		lines = append(lines, sentences(n.Say("day.vote-tied"), n.About("day.tie-order", r.Welcome)))
	}
	return lines
}

// whySpared returns the id of the reason why a quick day lynched nobody.
func whySpared(r *game.Round) string {
	tally := game.Count(r.Votes)
	switch most := slices.Max(tally[:]); {
	case r.ForNobody.Len() > most:
		return "day.nobody-led"
	case most == 0:
		return "day.none-cast"
	case r.ForNobody.Len() == most:
		return "day.nobody-tied"
	}
	return "day.tie-spares"
}

// SitsOut says why a seat has no lynch vote, or nothing if it has one.
func (c *Catalog) SitsOut(v *game.View) string {
	switch {
	case v.Seat == game.NoSeat || v.Board.LynchVoters().Has(v.Seat):
		return ""
	case v.Board.Alive.Has(v.Seat):
		return c.Say("day.sits-out.suspect")
	case !v.Board.Rules.GhostsNominate():
		return c.Say("day.sits-out.quick")
	}
	return c.Say("day.sits-out.ghost")
}

// Aftermath announces one thing that followed from a death or a verdict.
func (n Narrator) Aftermath(s game.Aftermath) string {
	return n.About("aftermath."+string(s.Kind), s.Seat, Text("By", n.Player(s.By)), Text("Card", n.Card(s.Card)))
}

// Aftermaths announces several in one paragraph, which is empty if there are none.
func (n Narrator) Aftermaths(all []game.Aftermath) string {
	var lines []string
	for _, s := range all {
		lines = append(lines, n.Aftermath(s))
	}
	return sentences(lines...)
}

// LastBlow announces a round's latest dawn or lynch, and what has followed from it.
func (n Narrator) LastBlow(today *game.Round) []string {
	lines := n.Dawn(today)[:1]
	if today.Voted {
		lines = n.Lynch(today)
	}
	if after := n.Aftermaths(today.Latest()); after != "" {
		lines = append(lines, after)
	}
	return lines
}
