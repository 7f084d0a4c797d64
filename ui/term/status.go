package term

import (
	"strings"
	"time"

	"lupus/game"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// status is the line that changes by the second.
func (s *session) status(page screen.Page, now time.Time) string {
	var parts []string
	switch code := s.shown.Table.Code; {
	case page.Game != nil:
		parts = s.gameStatus(page.Game, now)
	case page.End != nil:
		parts = append(parts, s.Phase(game.Over))
	case code != "":
		parts = append(parts, s.Say("cli.status.code", words.Text("Code", code)))
	}
	hint := s.Say("cli.status.help")
	if s.console.revealing() {
		hint = s.Say("cli.status.cover")
	}
	return "[" + strings.Join(append(parts, hint), " | ") + "]"
}

func (s *session) gameStatus(g *screen.Game, now time.Time) []string {
	const mostNamed = 4
	parts := []string{g.Phase}
	if g.Clock.Length > 0 {
		parts[0] += " " + words.Countdown(g.Clock.Left(now))
	}
	if g.Awaited.Len() > mostNamed {
		parts = append(parts, s.Say("cli.status.waiting-many", words.Count(g.Awaited.Len())))
	} else if g.Awaited != 0 {
		parts = append(parts, s.Narrator(s.shown.Table.Game.Names).AboutAll("cli.status.waiting", g.Awaited))
	}
	return parts
}

// tick wipes a secret that has been on show long enough. Where there is no
// status line, it says now and then how long is left.
func (s *session) tick(now time.Time) {
	if now.After(s.coverAt) {
		s.console.cover()
	}
	g := s.shown.Table.Game
	if g == nil || !s.attended || s.console.wipes() {
		return
	}
	left := g.Clock.Left(now)
	for _, hint := range []time.Duration{5 * time.Second, 30 * time.Second, time.Minute} {
		if g.Clock.Running() && 0 < left && left <= hint && hint < min(s.hinted, g.Clock.Length) {
			s.console.print(s.status(s.page(), now))
			break
		}
	}
	s.hinted = left
}
