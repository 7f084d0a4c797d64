package words_test

import (
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/words"
)

// inOrder checks that a text has some parts, and lacks no message.
func inOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	if strings.Contains(text, "⟦") {
		t.Errorf("a message is missing in:\n%s", text)
	}
	rest := text
	for _, part := range parts {
		_, after, found := strings.Cut(rest, part)
		if !found {
			t.Fatalf("%q is missing or early in:\n%s", part, text)
		}
		rest = after
	}
}

func textOf(chapters []words.Chapter) (text string) {
	for _, c := range chapters {
		text += c.Title + ": " + strings.Join(c.Lines, " ") + "\n"
	}
	return text
}

func TestTheStoryTellsWhatTheTableWasNotTold(t *testing.T) {
	_, story := sample.Twelve.Tell(sample.FoolsTale)
	inOrder(t, textOf(words.New(words.English).Story(&story)),
		"The wolves attacked Luca (Elder).", "The Sorcerer looked into", "Luca (Elder) withstood the bite.", "(Sorcerer) learned:", "is the Seer.", "Nobody died",
		"The vote falls on Joon. Joon is the Prince, and is spared this once.\n",
		"The bite made Sora (Cursed) a Werewolf.", "Luca is not the Seer.", "Nobody died", "Mina (Jester) is lynched.\n")
	inOrder(t, textOf(words.New(words.Korean).Story(&story)), "버텨", "왕자 카드", "물려서 늑대인간이", "어릿광대")
}

func TestAPardonIsInTheHistoryOfEitherDay(t *testing.T) {
	for _, quick := range []bool{false, true} {
		tale := sample.FoolsTale
		tale.QuickDay = quick
		steps, _ := sample.Twelve.Tell(tale)
		b, n := &steps[len(steps)-1].View.Board, words.New(words.English).Narrator(sample.Twelve)
		byDay := textOf(n.HistoryByDay(b, game.Over))
		inOrder(t, byDay, "The vote falls on Joon. Joon is the Prince")
		if strings.Contains(byDay, "Nobody is lynched") {
			t.Errorf("it tells two verdicts: %s", byDay)
		}
		inOrder(t, textOf(n.HistoryByPlayer(b, game.Over)[1:2]), "Was spared as the Prince.")
	}
}

func TestTheJesterAndTheOthersAreToldWhy(t *testing.T) {
	steps, _ := sample.Twelve.Tell(sample.FoolsTale)
	g := &api.Game{Names: sample.Twelve, View: steps[len(steps)-1].View, Result: &api.Result{}}
	for seat, want := range []string{"You won. You were the Jester, and fooled the village.", "You lost. The vote fell on the Jester, who beats everyone."} {
		g.View.Seat = game.Seat(seat)
		if got := words.New(words.English).AccountAtTable(g).Fate.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
