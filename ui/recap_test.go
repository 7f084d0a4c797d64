package ui

import (
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/past"
	"lupus/ui/internal/sample"
)

func TestAnAbandonedGameShowsWhatTheMythomaniacBecame(t *testing.T) {
	end := sample.Seventeen.At(game.Mythomaniac, sample.Ending, sample.Abandoned)
	report := end.Table.Game.Result.Report
	report.Story.Rounds[1].Night.Learned = []game.Finding{{Seat: 0, About: 3, Is: game.IsSeer}}
	withRig(t, func(r *rig) {
		copied := r.catalog.Role(game.Mythomaniac, game.Seer)
		r.show(end)
		r.sees(copied)

		r.show(api.Snapshot{Past: []past.Game{{ID: "a", Report: report}}})
		r.tap("Past games", r.catalog.AccountTitle(report))
		r.sees(copied)
	})
}
