package term

import (
	"slices"

	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// panel draws a page as text, with what to type in place of its buttons.
func (s *session) panel(page screen.Page) []string {
	g := s.shown.Table.Game
	switch {
	case page.Lobby != nil:
		return s.lobbyPanel(page.Lobby)
	case cheated(g):
		return []string{s.Say("cli.panel.cheated")}
	case g.Split != nil:
		return []string{s.Say("cli.panel.split")}
	case page.End != nil && g.Result.Settled:
		return []string{s.Say("cli.panel.again")}
	case page.End != nil:
		return []string{s.Say("cli.panel.auditing")}
	case slices.Contains(page.Game.Holdups, screen.CatchingUp):
		return []string{s.Say("cli.panel.catching-up")}
	}
	var lines []string
	if call := page.Game.Call; call != "" {
		lines = append(lines, s.Say("cli.panel.call", words.Text("Call", call)))
	}
	n := s.Narrator(g.Names)
	return slices.Concat(lines, s.prompt(n, page.Game), holdups(n, page.Game, g), approvals(n, page.Game.Notices, g))
}

func (s *session) lobbyPanel(l *screen.Lobby) []string {
	lines := []string{s.Say("cli.panel.nobody")}
	if seated := s.seating(l.Ring.Seats); seated != nil {
		lines = append([]string{s.Say("cli.panel.seating")}, seated...)
	}
	o := l.Offer
	if !o.Crowded {
		lines = append(lines, termsLines(s.Catalog, words.Terms{Deck: o.Deck.Detail, Warnings: o.Warnings, Variants: o.Notes})...)
	}
	lines = append(lines, s.Say("cli.panel.pace", words.Text("Pace", o.Pace)), o.Timers)
	if l.Vacancies > 0 {
		lines = append(lines, s.Say("cli.panel.seats-empty", words.Count(l.Vacancies)))
	} else if o.Crowded {
		lines = append(lines, "! "+o.Deck.Detail)
	}
	keeps := slices.ContainsFunc(l.Ring.Seats, func(seat screen.Seat) bool { return seat.Mine && seat.Keeper })
	switch {
	case l.Prompt == screen.Watch:
		return append(lines, s.Say("cli.panel.no-seat"))
	case l.Prompt == screen.Accepted:
		return append(lines, s.Say("cli.panel.accepted"))
	case keeps && !s.shown.Table.Practice:
		lines = append(lines, s.Say("cli.panel.keeper"))
	}
	return append(lines, s.Say("cli.panel.accept"))
}

// prompt says what the table asks of the person, under whom they may choose.
func (s *session) prompt(n words.Narrator, g *screen.Game) []string {
	lines := s.roster(slices.DeleteFunc(slices.Clone(g.Seats), func(seat screen.Seat) bool { return !g.Choices.Has(seat.Number) }))
	ask := func() string { return n.About("cli.prompt."+string(g.Prompt), g.Turn) }
	switch g.Prompt {
	case screen.AwaitCount:
		return nil
	case screen.AwaitDeal, screen.HasNoVote:
		return []string{g.Remark}
	case screen.HearNomination:
		return []string{ask() + " " + g.Remark}
	}
	if g.Prompt == screen.Haunt && g.Choices != 0 {
		return append(lines, n.Say("cli.prompt.guess"))
	}
	if g.Remark != "" {
		lines = append(lines, g.Remark)
	}
	return append(lines, ask())
}

// holdups says what keeps the table from going on, and what to type about it.
func holdups(n words.Narrator, page *screen.Game, g *api.Game) []string {
	var lines []string
	if slices.Contains(page.Holdups, screen.Paused) {
		lines = append(lines, n.About("cli.panel.paused", g.PausedBy))
	}
	p := g.Presence
	switch {
	case slices.Contains(page.Holdups, screen.MustWake):
		lines = append(lines, n.MustWake(p.MustWake)+" "+n.AboutAll("cli.panel.unreachable", p.Unreachable))
	case page.Watcher != nil && page.Watcher.TakeSeat != nil:
		lines = append(lines, n.AboutAll("cli.panel.unreachable", p.Unreachable)+" "+n.Say("cli.panel.ask-seat"))
	case page.Watcher == nil && slices.Contains(page.Holdups, screen.Missing):
		lines = append(lines, n.AboutAll("cli.panel.missing", p.Missing,
			words.Number("Votes", p.GoingOn.Len()), words.Number("Quorum", g.Quorum)))
	}
	return lines
}

// approvals lists the requests for a seat that await this player's word.
func approvals(n words.Narrator, notices screen.Notices, g *api.Game) []string {
	var lines []string
	for _, r := range g.Requests {
		offered := func(shown screen.Request) bool { return shown.Review != nil && shown.Review.Action.ID == r.ID }
		if slices.ContainsFunc(notices.Requests, offered) {
			lines = append(lines, requestLine(n, g, r)+" "+n.Say("cli.panel.approve"))
		}
	}
	return lines
}
