package term

import (
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/model"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A panel is the window's page for one snapshot, as text, with what to type in
// place of its buttons. It only reads, and is made anew for each snapshot.
type panel struct {
	*words.Catalog
	table *api.Table
	page  screen.Page
	now   time.Time

	question []string // for a code, in place of the prompt

	width       int  // in columns
	showsSecret bool // the console has one on show above the panel
}

func newPanel(c *words.Catalog, snap api.Snapshot, in *console) panel {
	return panel{Catalog: c, table: snap.Table, page: pageOf(c, snap), now: time.Now(), width: in.panelWidth(), showsSecret: in.revealing()}
}

// pageOf returns what the window would show of a snapshot, if the person whom it
// addresses had the device alone. A terminal has covers of its own.
func pageOf(c *words.Catalog, snap api.Snapshot) screen.Page {
	if g := facts.Game(&snap); g != nil && g.Sharing != nil {
		snap.Table = new(*snap.Table)
		snap.Table.Game = new(*g)
		snap.Table.Game.Sharing = nil
	}
	return model.Of(c, snap, time.Now()).Page
}

// lines returns the whole panel but for its status line. A device that is out of
// touch asks for no move, since the game may have gone on.
func (p panel) lines() []string {
	g := p.page.Game
	outOfTouch := g != nil && (g.Holdup == screen.Connecting || g.Holdup == screen.CutOff)
	if outOfTouch {
		return waitLines(p.Catalog, p.page)
	}
	waiting := slices.DeleteFunc(p.waiting(), func(line string) bool { return line == "" })
	return append(p.body(), waiting...)
}

// body says how the lobby or the game stands, and what it asks of the person.
func (p panel) body() []string {
	page, g := p.page, p.table.Game
	switch {
	case page.Lobby != nil:
		return p.lobby(page.Lobby)
	case cheated(g):
		return []string{p.Say("cli.panel.cheated")}
	case g.Split != nil:
		return []string{p.Say("cli.panel.split")}
	case page.End != nil && g.Result.Settled:
		return []string{p.Say("cli.panel.again")}
	case page.End != nil:
		return []string{p.Say("cli.panel.auditing")}
	case slices.Contains(page.Game.Holdups, screen.CatchingUp):
		return []string{p.Say("cli.panel.catching-up")}
	}
	n := p.Narrator(g.Names)
	return slices.Concat(p.call(n, g), p.task(n, page.Game, g), holdups(n, page.Game, g), goingLines(n, g), approvals(n, page.Game.Notices, g))
}

// task says what the person at the keyboard is to do.
func (p panel) task(n words.Narrator, page *screen.Game, g *api.Game) []string {
	switch {
	case p.question != nil:
		return p.question
	case hasDeparted(g) && seatsHere(g).Without(g.View.Seat) == 0:
		return departedLines(n, page, g)
	case g.Sharing != nil:
		return p.sharedPrompt(n, page, g)
	}
	return p.prompt(n, page)
}

func (p panel) lobby(l *screen.Lobby) []string {
	lines := []string{p.Say("cli.panel.nobody")}
	if seated := p.seating(l.Ring.Seats); seated != nil {
		lines = append([]string{p.Say("cli.panel.seating")}, seated...)
	}
	o := l.Offer
	if !o.Crowded {
		notes := slices.DeleteFunc(slices.Clone(o.SmallPrint.Notes), func(note string) bool {
			return slices.ContainsFunc(l.Notices, func(n screen.Notice) bool { return n.Text == note })
		})
		lines = append(lines, termsLines(p.Catalog, words.Terms{Deck: o.Deck.Detail, Warnings: o.SmallPrint.Warnings, Variants: notes})...)
	}
	lines = append(lines, p.Say("cli.panel.pace", words.Text("Pace", o.SmallPrint.Pace)), o.SmallPrint.Timers)
	if l.Vacancies > 0 {
		lines = append(lines, p.Say("cli.panel.seats-empty", words.Count(l.Vacancies)))
		if p.table.OnePhone {
			lines = append(lines, p.Say("cli.sharing.add"))
		}
	} else if o.Crowded {
		lines = append(lines, "! "+o.Deck.Detail)
	}
	keeps := slices.ContainsFunc(l.Ring.Seats, func(seat screen.Seat) bool { return seat.Mine && seat.Keeper })
	switch {
	case p.table.Lobby.Opener:
		return append(lines, p.Say("cli.panel.opener"))
	case p.table.Lobby.Withdrawing:
		return append(lines, p.Say("cli.panel.withdrawing"))
	case l.Prompt == screen.Watch:
		return append(lines, p.Say("cli.panel.no-seat"))
	case l.Prompt == screen.Accepted:
		return append(lines, p.Say("cli.panel.accepted"))
	case keeps && !p.table.Practice:
		lines = append(lines, p.Say("cli.panel.keeper"))
	}
	return append(lines, p.Say("cli.panel.accept"))
}

// prompt says what the table asks of the person, under whom they may choose.
func (p panel) prompt(n words.Narrator, g *screen.Game) []string {
	lines := p.choices(g)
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
	here := g.Presence
	switch {
	case slices.Contains(page.Holdups, screen.MustWake):
		lines = append(lines, n.MustWake(here.MustWake)+" "+n.AboutAll("cli.panel.unreachable", here.Unreachable))
	case here.Unreachable|here.Missing == 0:
	case page.Watcher != nil && page.Watcher.TakeSeat != nil && here.Unreachable&^g.Barred == 0:
		lines = append(lines, n.AboutAll("cli.panel.unreachable", here.Unreachable)+" "+n.Error(api.ErrGhostSaw))
	case page.Watcher != nil && page.Watcher.TakeSeat != nil:
		lines = append(lines, n.AboutAll("cli.panel.unreachable", here.Unreachable)+" "+n.Say("cli.panel.ask-seat"))
	case page.Watcher != nil || !slices.Contains(page.Holdups, screen.Missing):
	case here.WentOn || here.NoSay:
		lines = append(lines, n.AboutAll("cli.panel.going-on", here.Missing, tally(g, here.GoingOn)...))
	default:
		lines = append(lines, n.AboutAll("cli.panel.missing", here.Missing, tally(g, here.GoingOn)...))
	}
	if page.Watcher == nil && here.Missing&g.Askable&^g.Barred != 0 {
		lines = append(lines, n.Say("cli.going.take-in"))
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
