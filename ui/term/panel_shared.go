package term

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// sharedPrompt is [panel.prompt] on a shared device. It names whom it speaks to, and reads no hand.
func (p panel) sharedPrompt(n words.Narrator, page *screen.Game, g *api.Game) []string {
	s := g.Sharing
	switch {
	case heldTurn(g) != nil:
		return p.turnPrompt(n, page, s.Turn)
	case s.Holder != game.NoSeat:
		return append([]string{n.About("cli.sharing.looking", s.Holder)}, p.prompt(n, page)...)
	case s.Turn != nil:
		return p.cover(n, g)
	case s.Queue != 0:
		return []string{n.About("cli.sharing.next", s.Queue.Lowest())}
	case isOnStage(g):
		return append([]string{n.About("cli.prompt.hear-nomination", g.View.Seat)}, p.prompt(n, page)...)
	}
	lines := p.promptForAll(n, page, g)
	if s.Unlockable != 0 {
		lines = append(lines, n.Say("cli.sharing.look"))
	}
	return lines
}

// cover asks for the person whose turn it is.
func (p panel) cover(n words.Narrator, g *api.Game) []string {
	turn := g.Sharing.Turn
	lines := []string{n.About("cli.sharing.pass", turn.Seat), n.About("cli.sharing.confirm", turn.Seat)}
	if g.OneDevice {
		lines = append(lines, n.About("cli.sharing.skip", turn.Seat))
	}
	if turn.Clock.Length > 0 && (turn.Begun || turn.Clock.Left(p.now) < turn.Length) {
		lines = append(lines, "! "+n.About("cli.sharing.running", turn.Seat))
	}
	return lines
}

func (p panel) turnPrompt(n words.Narrator, page *screen.Game, turn *api.Turn) []string {
	lines := []string{n.About("cli.sharing.holding", turn.Seat)}
	switch {
	case turn.For == api.ReadNote:
		return append(lines, n.Say("cli.sharing.read-note"))
	case turn.For == api.ReadCard:
		return append(lines, n.Say("cli.sharing.read-card"))
	case turn.For == api.Vote || page.Choices == 0:
		return append(lines, p.prompt(n, page)...)
	}
	ask := n.Say("cli.sharing.first-pick")
	if page.Prompt == screen.ThirdPick {
		ask = n.Say("cli.sharing.third-pick")
	} else if turn.Final || page.Prompt == screen.FinalPick {
		ask = n.Say("cli.sharing.final-pick")
	}
	return slices.Concat(lines, p.choices(page), []string{ask})
}

// promptForAll speaks to all the sharers at once, when none of them has a turn.
func (p panel) promptForAll(n words.Narrator, page *screen.Game, g *api.Game) []string {
	switch phase := g.View.Phase; {
	case page.Prompt == screen.GetReady:
		return []string{n.Say("cli.sharing.get-ready")}
	case page.Prompt == screen.Debate:
		return []string{n.Say("cli.sharing.debate")}
	case phase.AtNight():
		return []string{n.Say("cli.prompt.sleep")}
	case phase == game.LynchVote:
		return []string{n.Say("cli.sharing.voted")}
	}
	return p.prompt(n, page)
}

// call returns what someone on this device is to say aloud, as the Wise Old Man.
func (p panel) call(n words.Narrator, g *api.Game) []string {
	holder, call := g.View.Board.WiseOldMan, n.WiseOldManCall(g.View.Phase)
	switch {
	case g.Sharing == nil && p.page.Game.Narration != "":
		return []string{n.Say("cli.panel.call", words.Text("Call", p.page.Game.Narration))}
	case g.Sharing != nil && g.Sharing.Seats.Has(holder) && call != "":
		return []string{n.About("cli.sharing.call", holder, words.Text("Call", call))}
	}
	return nil
}

// sharedStatus says whose time is running on a shared device, if anyone's is.
func (p panel) sharedStatus(now time.Time) []string {
	g := p.table.Game
	timed := func(who game.Seat, left time.Duration) []string {
		return []string{p.Narrator(g.Names).Player(who) + " " + words.Countdown(left)}
	}
	switch s := sharingOf(g); {
	case s == nil:
	case !s.Until.IsZero():
		return timed(s.Holder, max(s.Until.Sub(now), 0))
	case s.Turn != nil && s.Turn.Clock.Length > 0:
		return timed(s.Turn.Seat, s.Turn.Clock.Left(now))
	}
	return nil
}

// sharedLines says who shares a device with whom, and what that means.
func sharedLines(n words.Narrator, devices []game.Seats) (lines []string) {
	for _, seats := range devices {
		lines = append(lines, n.AboutAll("cli.sharing.together", seats))
	}
	return lines
}
