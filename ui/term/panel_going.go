package term

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// departedLines take the prompt's place once everyone on this device has left the village.
func departedLines(n words.Narrator, page *screen.Game, g *api.Game) []string {
	if g.Departing != 0 {
		return []string{n.Say("cli.going.unheard")}
	}
	lines := []string{n.Say("cli.going.gone")}
	if page.Parting != "" {
		lines = append(lines, page.Parting)
	}
	return lines
}

// goingLines say whose seat is on offer and who could be let go, and what to type about that.
func goingLines(n words.Narrator, g *api.Game) (lines []string) {
	hasAsked := slices.ContainsFunc(g.Requests, func(r api.SeatRequest) bool { return r.Mine })
	for seat := range g.Offered.All() {
		switch {
		case seatsHere(g).Has(seat):
			lines = append(lines, n.About("cli.going.offering", seat))
		case !hasAsked && (g.Askable &^ g.Barred).Has(seat):
			lines = append(lines, n.About("cli.going.offered", seat)+" "+n.Say("cli.panel.ask-seat"))
		}
	}
	for seat := range g.Departures.LongAway.All() {
		votes := g.Departures.Votes[seat]
		if g.Voice != 0 && votes&g.Voice == 0 {
			lines = append(lines, n.About("cli.going.long-away", seat, tally(g, votes)...))
		}
	}
	return lines
}

func tally(g *api.Game, votes game.Seats) []words.Arg {
	return []words.Arg{words.Number("Votes", votes.Len()), words.Number("Quorum", g.Quorum)}
}
