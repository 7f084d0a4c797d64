package term

import (
	"slices"
	"strings"
	"time"

	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// guidance is a page's panel, with what the table waits for and what to type about it.
// A device that is out of touch asks for no move, since the game may have gone on.
func (s *session) guidance(page screen.Page) []string {
	t, wait := s.shown.Table, waitLines(s.Catalog, page)
	switch {
	case page.Game != nil && (page.Game.Holdup == screen.Connecting || page.Game.Holdup == screen.CutOff):
		return wait
	case t.Lobby != nil && t.Lobby.Removed > 0 && t.Lobby.Me >= 0 && t.Lobby.Me == t.Lobby.Keeper:
		wait = append(wait, s.Say("cli.wait.removed", words.Count(t.Lobby.Removed)))
	case page.Game != nil && page.Game.Holdup == screen.MustWake:
		wait = []string{s.Narrator(t.Game.Names).Departures(t.Game.Presence), giveUpHint(s.Catalog, page.Game)}
	case page.Game != nil && slices.Contains(page.Game.Holdups, screen.Missing):
		wait = []string{s.Narrator(t.Game.Names).Departures(t.Game.Presence)}
	}
	return append(s.panel(page), slices.DeleteFunc(wait, func(line string) bool { return line == "" })...)
}

// waitLines words the holdups that have no JSON event of their own.
func waitLines(c *words.Catalog, page screen.Page) (lines []string) {
	var notices []screen.Notice
	switch g := page.Game; {
	case page.Lobby != nil:
		notices = page.Lobby.Notices
	case g == nil:
	case g.Holdup == screen.Connecting:
		return g.Scene.Announcement.Lines
	case g.Holdup == screen.CutOff:
		said := append([]string{g.Scene.Announcement.Headline}, g.Scene.Announcement.Lines...)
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
		default:
			lines = append(lines, c.Say("cli.wait.free"))
		}
	}
	return lines
}

// giveUpHint stands for the last of a halted game's buttons, if that is the one to give up.
func giveUpHint(c *words.Catalog, g *screen.Game) string {
	switch i := slices.IndexFunc(g.Scene.Buttons, func(b screen.Button) bool { return b.Weight == screen.Danger }); {
	case i < 0:
		return ""
	case g.Scene.Buttons[i].Action.Offered():
		return c.Say("cli.wait.give-up")
	}
	return c.Say("cli.wait.give-up-soon")
}

func (s *session) giveUp(g *api.Game, _ string) error {
	switch p := g.Presence; {
	case p.CanGiveUp:
		return s.do(api.GiveUp{})
	case p.GiveUpIn.Length > 0:
		return failure(s.Say("cli.order.give-up-early", words.Text("Time", words.Countdown(p.GiveUpIn.Left(time.Now())))))
	case g.Result != nil || g.Split != nil:
		return api.ErrNotNow
	}
	return failure(s.Say("cli.order.give-up-needless"))
}

// abandon refuses a vote that could not be carried, which the device would take in silence.
func (s *session) abandon(g *api.Game, _ string) error {
	if page := s.page().Game; page != nil && screen.LacksMajority(s.shown.Table) {
		return failure(strings.TrimSpace(s.Say("app.abandon.too-few", words.Count(g.Quorum)) + " " + giveUpHint(s.Catalog, page)))
	}
	return s.do(api.Abandon{})
}

// holdup tells a script why the table waits, whenever that changes. It also tells a
// reader who has no panel to read it in.
func (c *chronicle) holdup(snap api.Snapshot) {
	wait := snap.Table.Wait
	if wait.Reason == c.wait.Reason && slices.Equal(wait.Members, c.wait.Members) {
		return
	}
	c.wait = wait
	var prose []string
	if !c.panelled && wait.Reason != api.Connecting {
		prose = waitLines(c.Catalog, screen.Of(c.Catalog, snap, time.Now()).Page)
	}
	c.announce(newEvent("holdup", with("reason", wait.Reason), withList("members", wait.Members)), prose...)
}

// givenUp tells once of a game that the device has given up. If it goes back to that
// game and gives it up again, it tells again.
func (c *chronicle) givenUp(g *api.GivenUp) {
	if g != nil && !c.gaveUp {
		c.announce(newEvent("given-up", with("game", g.Number), with("unreachable", g.Unreachable.List())), c.GivenUp(g)...)
	}
	c.gaveUp = g != nil
}
