package term

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/ui/words"
)

// panel says what the person can do now. It is the same whatever their role.
func (s *session) panel() []string {
	if l := s.table.Lobby; l != nil {
		return s.lobbyPanel(l)
	}
	g := s.table.Game
	n, v := s.Narrator(g.Names), &g.View
	switch {
	case g.Split != nil:
		return []string{s.Say("cli.panel.split")}
	case g.Result != nil && g.Result.Settled:
		return []string{s.Say("cli.panel.again")}
	case g.Result != nil:
		return []string{s.Say("cli.panel.auditing")}
	case g.Presence.CatchingUp:
		return []string{s.Say("cli.panel.catching-up")}
	}
	var lines []string
	if call := s.Call(v.Phase); call != "" && v.Seat != game.NoSeat && v.Seat == v.Board.WiseOldMan {
		lines = append(lines, s.Say("cli.panel.call", words.Text("Call", call)))
	}
	return slices.Concat(lines, s.phasePanel(n, g), s.holdUps(n, g))
}

func (s *session) lobbyPanel(l *p2p.Lobby) []string {
	var cells []string
	for i, m := range l.Members {
		tick := "[ ]"
		if m.Accepted {
			tick = "[x]"
		}
		marks := s.marks(mark{"cli.mark.you", i == l.Me}, mark{"cli.mark.keeper", i == l.Keeper},
			mark{"cli.mark.bot", m.Bot}, mark{"cli.mark.unreachable", !m.Reachable})
		cells = append(cells, tick+numbered(game.Seat(i), m.Name)+marks)
	}
	lines := append([]string{s.Say("cli.panel.seating")}, columns(cells, s.console.width())...)
	if l.Rules.Players() > 0 {
		lines = append(lines, termsLines(s.Catalog, s.Terms(l.Rules))...)
	}
	lines = append(lines, s.Say("cli.panel.pace", words.Text("Pace", s.Pace(l.Settings.Pace))))
	if empty := cmp.Or(l.Settings.Players, game.MinPlayers) - len(l.Members); empty > 0 {
		lines = append(lines, s.Say("cli.panel.seats-empty", words.Count(empty)))
	} else if l.Problem != nil {
		lines = append(lines, "! "+s.Error(l.Problem))
	}
	switch {
	case l.Me < 0:
		return append(lines, s.Say("cli.panel.no-seat"))
	case l.Members[l.Me].Accepted:
		return append(lines, s.Say("cli.panel.accepted"))
	case l.Me == l.Keeper && !s.table.Practice:
		lines = append(lines, s.Say("cli.panel.keeper"))
	}
	return append(lines, s.Say("cli.panel.accept"))
}

func (s *session) phasePanel(n words.Narrator, g *p2p.Game) []string {
	v := &g.View
	alive := v.Board.Alive.Has(v.Seat)
	choose := func(prompt string) []string { return append(s.roster(g, v.Choices()), prompt) }
	switch p := v.Phase; {
	case p == game.Dealing:
		return []string{n.AboutAll("cli.panel.shuffled", g.Shuffled)}
	case p == game.Nomination && v.Choices() != 0 && !g.Moved:
		return choose(s.Say("cli.panel.nominate"))
	case p == game.Nomination:
		tally := s.Say("story.nominations", words.Text("Tally", n.Tally(v.Board.Today().Nominations)))
		return []string{n.About("cli.panel.nominating", turn(v)) + " " + tally}
	case v.Speaker() != game.NoSeat && v.Speaker() == v.Seat:
		return []string{s.Say("cli.panel.defend")}
	case v.Speaker() != game.NoSeat:
		return []string{n.About("cli.panel.defending", v.Speaker())}
	case p == game.Accusation || p == game.Counting:
		return nil
	case v.Seat == game.NoSeat:
		return []string{s.Say("cli.panel.watching")}
	case p == game.LynchVote && v.Choices() == 0:
		return []string{s.SitsOut(v)}
	case p == game.LynchVote && g.Moved:
		return []string{s.Say("cli.panel.voted")}
	case p == game.LynchVote:
		return choose(s.Say("cli.panel.vote"))
	case !alive:
		return []string{s.Say("cli.panel.ghost")}
	case p == game.Debate:
		return []string{s.Say("cli.panel.debate")}
	case p == game.Evening:
		return s.eveningPanel(n, g)
	case g.SatOut:
		return []string{s.Say("cli.panel.sat-out")}
	case p == game.FirstBeat:
		return choose(s.Say("cli.panel.first-pick"))
	case p == game.SecondBeat:
		return choose(s.Say("cli.panel.final-pick"))
	}
	return []string{s.Say("cli.panel.night")}
}

func (s *session) eveningPanel(n words.Narrator, g *p2p.Game) []string {
	var lines []string
	if holder := n.WiseOldMan(&g.View.Board); holder != "" {
		lines = append(lines, holder+" "+s.Say("call.ceremony"))
	}
	if g.Moved {
		return append(lines, s.Say("cli.panel.ready"))
	}
	return append(lines, s.Say("cli.panel.evening"))
}

// holdUps says what keeps the table from going on, and what to do about it.
func (s *session) holdUps(n words.Narrator, g *p2p.Game) []string {
	var lines []string
	seated := g.View.Seat != game.NoSeat
	if g.PausedBy != game.NoSeat {
		lines = append(lines, n.About("cli.panel.paused", g.PausedBy))
	}
	switch p := g.Presence; {
	case p.MustWake > 0:
		lines = append(lines, s.MustWake(p.MustWake)+" "+n.AboutAll("cli.panel.unreachable", p.Unreachable))
	case p.Missing != 0 && seated:
		lines = append(lines, n.AboutAll("cli.panel.missing", p.Missing,
			words.Number("Votes", p.GoingOn.Len()), words.Number("Quorum", g.Quorum)))
	case p.Unreachable != 0 && !seated:
		lines = append(lines, n.AboutAll("cli.panel.unreachable", p.Unreachable)+" "+s.Say("cli.panel.ask-seat"))
	}
	for _, r := range g.Requests {
		if seated && !r.Approvals.Has(g.View.Seat) {
			lines = append(lines, requestLine(n, g, r)+" "+s.Say("cli.panel.approve"))
		}
	}
	return lines
}

// roster lists some seats by number, with all that is public about them.
func (s *session) roster(g *p2p.Game, seats game.Seats) []string {
	b := &g.View.Board
	var tally game.Tally
	if g.View.Phase == game.Nomination {
		tally = game.Count(b.Today().Nominations)
	}
	var cells []string
	for seat := range seats.All() {
		cell := numbered(seat, g.Names[seat])
		if tally[seat] > 0 {
			cell += fmt.Sprintf(" ×%d", tally[seat])
		}
		cells = append(cells, cell+s.marks(mark{"cli.mark.you", seat == g.View.Seat}, mark{"cli.mark.ghost", !b.Alive.Has(seat)},
			mark{"cli.mark.welcome", seat == b.Welcome && g.View.Phase != game.Dealing},
			mark{"cli.mark.unreachable", g.Presence.Unreachable.Has(seat)}))
	}
	return columns(cells, s.console.width())
}

// A mark is a word that may follow a name.
type mark struct {
	id      string
	applies bool
}

func (s *session) marks(all ...mark) string {
	var applying []string
	for _, m := range all {
		if m.applies {
			applying = append(applying, s.Say(m.id))
		}
	}
	if applying == nil {
		return ""
	}
	return " (" + commas(applying) + ")"
}

// status is the line that changes by the second.
func (s *session) status(now time.Time) string {
	const mostNamed = 4
	var parts []string
	if g := s.table.Game; g != nil {
		parts = append(parts, s.Phase(g.View.Phase))
		if clock := countdown(g); clock.Length > 0 {
			parts[0] += " " + words.Countdown(clock.Left(now))
		}
		if waiting := (g.Waiting | g.Presence.Missing).Without(g.View.Seat); waiting.Len() > mostNamed {
			parts = append(parts, s.Say("cli.status.waiting-many", words.Count(waiting.Len())))
		} else if waiting != 0 {
			parts = append(parts, s.Narrator(g.Names).AboutAll("cli.status.waiting", waiting))
		}
	} else if s.table.Code != "" {
		parts = append(parts, s.Say("cli.status.code", words.Text("Code", s.table.Code)))
	}
	hint := s.Say("cli.status.help")
	if s.console.revealing() {
		hint = s.Say("cli.status.cover")
	}
	return "[" + strings.Join(append(parts, hint), " | ") + "]"
}

// countdown returns the clock that matters now: the phase's or, once that has
// run out, the wait for a missing player.
func countdown(g *p2p.Game) p2p.Clock {
	if g.Presence.Missing != 0 && g.Presence.Patience.Running() {
		return g.Presence.Patience
	}
	return g.Clock
}

// tick wipes a secret that has been on show long enough. Where there is no
// status line, it says now and then how long is left.
func (s *session) tick(now time.Time) {
	if now.After(s.coverAt) {
		s.console.cover()
	}
	g := s.table.Game
	if g == nil || !s.attended || s.console.wipes() {
		return
	}
	left := g.Clock.Left(now)
	for _, hint := range []time.Duration{5 * time.Second, 30 * time.Second, time.Minute} {
		if g.Clock.Running() && 0 < left && left <= hint && hint < min(s.hinted, g.Clock.Length) {
			s.console.print(s.status(now))
			break
		}
	}
	s.hinted = left
}
