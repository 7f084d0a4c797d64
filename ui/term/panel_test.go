package term

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/declared"
	"lupus/ui/internal/model"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// present shows a table at the terminal, and returns the window's page for it.
func (r *rig) present(table *api.Table) screen.Page {
	r.show(table)
	return model.Of(r.client.Catalog, r.Snapshot(), time.Now()).Page
}

func TestWindowAndTerminalTellAGameInTheSameWords(t *testing.T) {
	for _, l := range words.Languages() {
		withRig(t, func(r *rig) {
			r.client.SetLanguage(l)
			r.join(mina, atLobby(nil))
			offer := r.present(atLobby(nil)).Lobby.Offer
			r.says(append(offer.SmallPrint.Notes, offer.Deck.Detail, offer.SmallPrint.Pace)...)

			s := newScript(game.Seer)
			r.says(r.present(s.at(game.Evening)).Game.Content.Phrase.Words)
			s.dusk()
			r.says(r.present(s.at(game.FirstBeat)).Game.Content.Narration.Words)

			s.dawn(4)
			dawn := r.present(s.at(game.Debate)).Game.Content.Announcement
			r.says(dawn.Headline, dawn.Lines[0])

			s.nominate(1, 0)
			r.says(r.present(s.at(game.Nomination)).Game.Content.Announcement.Lines[0])
			s.nominate(1, game.NoSeat)
			trial := r.present(s.at(game.FirstDefence)).Game.Content
			r.says(trial.Announcement.Lines[0], trial.Dock.Suspects[0].Name, trial.Dock.Suspects[1].Name)

			s.Lynch(0, []game.Vote{{Voter: 0, Target: 5}})
			lynch := r.present(s.at(game.Evening)).Game.Content.Announcement
			r.says(append(lynch.Lines, lynch.Headline)...)

			ending := newScript(game.Seer).finish(protocol.Verified)
			ending.Game.Number++
			end := r.present(ending)
			a := end.End.Recap.Account
			told := slices.Concat([]string{end.Title, a.Fate.Headline, a.Fate.Why, a.Audit.Judgement}, a.Audit.Details, a.LastBlow)
			for _, camp := range end.End.Recap.Camps {
				for _, part := range camp.Parts {
					told = append(told, part.Name, part.Role)
				}
			}
			for _, chapter := range a.Story {
				told = append(append(told, chapter.Title), chapter.Lines...)
			}
			r.says(told...)
		})
	}
}

func TestEveryPromptHasALineAtTheTerminal(t *testing.T) {
	const remark = "A public fact."
	prompts := declared.Constants[screen.Prompt](t)
	for _, l := range words.Languages() {
		panel := newPanel(words.New(l), api.Snapshot{Table: atLobby(nil)}, newConsole(io.Discard))
		for _, p := range prompts {
			var lines []string
			switch p {
			case screen.AwaitCount: // it asks nothing, and passes in a moment
				continue
			case screen.WatchScene: // a terminal shows none
				continue
			case screen.Accept, screen.Accepted:
				lobby := panel.page.Lobby
				lobby.Prompt = p
				lines = panel.lobby(lobby)
			default:
				lines = panel.prompt(panel.Narrator(testNames), &screen.Game{Prompt: p, Remark: remark})
			}
			if text := strings.Join(lines, ""); text == "" || strings.Contains(text, "⟦") {
				t.Errorf("%s in %s is told as %q", p, l, lines)
			}
		}
	}
}

func TestThePromptFollowsTheGame(t *testing.T) {
	moved := func(g *api.Game) { g.Moved = true }
	satOut := func(g *api.Game) { g.SatOut = true }
	seatless := func(g *api.Game) { g.View.Seat, g.View.Hand = game.NoSeat, nil }
	dead := func(g *api.Game) { g.View.Board.Alive = g.View.Board.Alive.Without(0) }
	withRig(t, func(r *rig) {
		s := newScript(game.Villager)
		shows := func(table *api.Table, line string) {
			r.Helper()
			r.show(table)
			r.says(line)
		}
		r.join(mina, s.at(game.Dealing, func(g *api.Game) { g.Shuffled = game.SeatsOf(1) }))
		r.says("Shuffled so far: Joon.")
		shows(s.at(game.Evening), "Press Enter when you are ready")
		shows(s.at(game.Evening, moved), "You are ready")

		s.dusk()
		shows(s.at(game.Dusk), "The village sleeps")
		shows(s.at(game.FirstBeat), "read your note")
		shows(s.at(game.SecondBeat), "read your new note")
		shows(s.at(game.SecondBeat, satOut), "you sleep until dawn")

		s.dawn(4)
		shows(s.at(game.Debate), "Type hurry")
		shows(s.at(game.Debate, dead), "You are a ghost")
		shows(s.at(game.Debate, seatless), "You are watching")
		s.nominate(0, 6)
		shows(s.at(game.Nomination), "Ada's turn. Nominated: Mina ×3.")
		s.nominate(0, 0)
		shows(s.at(game.Nomination), "Your turn to nominate")
		s.Nominate(1)
		s.nominate(0, game.NoSeat)
		shows(s.at(game.FirstDefence), "Defend yourself")
		shows(s.at(game.SecondDefence), "Joon speaks")
		shows(s.at(game.LynchVote), "You are a suspect")
	})
}

func TestOnlyWhatTheScreenOffersIsChosenOrUncovered(t *testing.T) {
	withRig(t, func(r *rig) {
		s := newScript(game.Seer)
		s.dusk()
		r.join(mina, s.at(game.FirstBeat, func(g *api.Game) { g.SatOut = true }))
		r.enter("joon")
		r.says("nobody to choose")

		s.dawn(4)
		s.nominate(1, game.NoSeat)
		r.show(s.at(game.LynchVote, func(g *api.Game) { g.Moved = true }))
		r.enter("joon", "note", "card")
		r.says("Your vote is in", "cannot be done now", "no note for you", "Joon is one of the Werewolves")
		r.did("join X as Mina, watch false")
	})
}
