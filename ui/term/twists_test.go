package term

import (
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/game/bot"
	cues "lupus/p2p/script"
	"lupus/ui/internal/sample"
)

func TestAPardonAndTheJestersWinAreTold(t *testing.T) {
	steps, _ := sample.Twelve.Tell(sample.FoolsTale)
	for asJSON, want := range map[bool][]string{
		false: {"The vote falls on Joon.\nJoon is the Prince", "The Jester wins alone.", "withstood the bite"},
		true: {
			`"lynched":null,"pardoned":1}` + "\n" + `{"event":"pardoned","seat":1,"card":"prince"}`,
			`"winner":"jester","winners":[0]`, `"tie":"lynch","ghosts":"see"`,
		},
	} {
		withRig(t, func(r *rig) {
			table := steps[len(steps)-1].Snapshot(cues.Tempo{}, time.Now()).Table
			table.Game.Result.Settled = true
			table.Game.View.Board.Rules.TieLynches = true
			table.Game.View.Board.Rules.GhostsSee = true
			r.client.JSON = asJSON
			r.join(watcher, table)
			r.says(want...)
			r.interrupt()
		})
	}
}

func TestThePanelMarksAPardonedPlayer(t *testing.T) {
	withRig(t, func(r *rig) {
		r.join(mina, sample.Twelve.At(game.Seer, sample.Lynched, sample.Pardoned).Table)
		r.enter("table")
		r.says("Beatrice (Prince)")
		r.interrupt()
	})
}

func TestASimulationCountsEverySideThatCanWin(t *testing.T) {
	for _, card := range game.Specials() {
		withRig(t, func(r *rig) {
			deck, _ := game.NewDeck(game.MaxPlayers, 0, card)
			rates := r.client.winRates(Simulation{Rules: game.NewRules(deck), Strategy: bot.Smart, Games: 1}, nil)
			if text := strings.Join(rates, "\n"); !strings.Contains(text, "\n"+r.client.Side(card.Side())+" ") {
				t.Errorf("the side of the %s is not in:\n%s", card, text)
			}
		})
	}
}
