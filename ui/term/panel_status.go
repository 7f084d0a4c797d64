package term

import (
	"strings"
	"time"

	"lupus/game"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// status is the line that changes by the second.
func (p panel) status(now time.Time) string {
	var parts []string
	switch code := p.table.Code; {
	case p.page.Game != nil:
		parts = append(p.sharedStatus(now), p.gameStatus(p.page.Game, now)...)
	case p.page.End != nil:
		parts = append(parts, p.Phase(game.Over))
	case code != "":
		parts = append(parts, p.Say("cli.status.code", words.Text("Code", code)))
	}
	hint := p.Say("cli.status.help")
	if p.showsSecret {
		hint = p.Say("cli.status.cover")
	}
	return "[" + strings.Join(append(parts, hint), " | ") + "]"
}

func (p panel) gameStatus(g *screen.Game, now time.Time) []string {
	const mostNamed = 4
	parts := []string{g.Phase}
	waitsForTurns := p.table.Game.OneDevice && turnOf(p.table.Game) != nil && !g.Clock.Running()
	if g.Clock.Length > 0 && !waitsForTurns {
		parts[0] += " " + words.Countdown(g.Clock.Left(now))
	}
	if awaited := g.Awaited &^ p.sharers(); awaited.Len() > mostNamed {
		parts = append(parts, p.Say("cli.status.waiting-many", words.Count(awaited.Len())))
	} else if awaited != 0 {
		parts = append(parts, p.Narrator(p.table.Game.Names).AboutAll("cli.status.waiting", awaited))
	}
	return parts
}
