package term

import (
	"slices"
	"strings"

	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// waiting says what the table waits for, and what to type about it. Some lines may be empty.
func (p panel) waiting() []string {
	t, g := p.table, p.page.Game
	keeps := t.Lobby != nil && t.Lobby.Me >= 0 && t.Lobby.Me == t.Lobby.Keeper
	switch {
	case keeps && t.Lobby.Removed > 0:
		return append(waitLines(p.Catalog, p.page), p.Say("cli.wait.removed", words.Count(t.Lobby.Removed)))
	case g != nil && g.Holdup == screen.MustWake:
		return []string{p.Narrator(t.Game.Names).Departures(t.Game.Presence), giveUpHint(p.Catalog, g)}
	case g != nil && slices.Contains(g.Holdups, screen.Missing):
		return []string{p.Narrator(t.Game.Names).Departures(t.Game.Presence)}
	}
	return waitLines(p.Catalog, p.page)
}

// waitLines words the holdups that have no JSON event of their own.
func waitLines(c *words.Catalog, page screen.Page) (lines []string) {
	var notices []screen.Notice
	switch g := page.Game; {
	case page.Lobby != nil:
		notices = page.Lobby.Notices
	case g == nil:
	case g.Holdup == screen.Connecting:
		return g.Content.Announcement.Lines
	case g.Holdup == screen.CutOff:
		said := append([]string{g.Content.Announcement.Headline}, g.Content.Announcement.Lines...)
		return []string{strings.Join(said, " "), strings.TrimSpace(c.Say("cli.wait.reconnect") + " " + giveUpHint(c, g))}
	default:
		notices = g.Notices.Table
	}
	for _, n := range notices {
		lines = append(lines, strings.TrimSpace("! "+n.Text+" "+n.Advice))
		switch {
		case n.Offer == nil:
		case page.Lobby != nil && page.Lobby.Holdup == screen.CutOff:
			lines = append(lines, c.Say("cli.wait.reconnect"))
		case n.Offer.Action.Verb == screen.OpenRemoval:
			lines = append(lines, c.Say("cli.wait.free"))
		}
	}
	return lines
}

// giveUpHint says how to give up a halted game, if the window has a button for that.
func giveUpHint(c *words.Catalog, g *screen.Game) string {
	switch i := slices.IndexFunc(g.Content.Buttons, func(b screen.Button) bool { return b.Weight == screen.Danger }); {
	case i < 0:
		return ""
	case g.Content.Buttons[i].Action.Offered():
		return c.Say("cli.wait.give-up")
	}
	return c.Say("cli.wait.give-up-soon")
}
