package sample

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/screen"
)

// Fouled has three seats' faults stop the game, and fail its audit.
func Fouled(g *api.Game) {
	Abandoned(g)
	g.Result.Outcome = protocol.Fouled
	report := g.Result.Report
	report.Outcome = protocol.Fouled
	report.Verdict = protocol.Failed
	for seat := range game.Seat(3) {
		report.Faults = append(report.Faults, protocol.Fault{Seat: seat, Step: 9, Night: 2, Offence: protocol.Foul})
	}
}

// Haunted has seat 0 say that it guessed right on every night but the first.
func Haunted(g *api.Game) {
	story := g.Result.Report.Story
	ending, _ := story.Ending()
	for night := 2; night <= len(story.Rounds); night++ {
		g.Result.Guesses = append(g.Result.Guesses, game.Guess{Night: night, Target: game.Holders(ending.Roles, game.Werewolf).Lowest()})
	}
}

// Replaying reports whether a page is a table screen that has told all the deeds on it.
func Replaying(p screen.Page) bool {
	deeds := p.TableScreen.Finale.Replay
	return deeds != nil && !deeds[len(deeds)-1].Untold
}

// Honouring reports whether a page is a table screen that has come to its honours.
func Honouring(p screen.Page) bool { return p.TableScreen.Finale.Honours != nil }
