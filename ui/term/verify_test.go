package term

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/game/bot"
	"lupus/protocol"
	"lupus/ui/words"
)

// A conspiracy plays every seat, so that the Mythomaniac copies a wolf and the
// wolves win.
type conspiracy struct{ wolves, spared game.Seats }

func (c *conspiracy) Choose(v *game.View) game.Seat {
	wanted := ^c.spared
	switch v.Hand.Card {
	case game.Werewolf:
		c.wolves, c.spared = c.wolves.With(v.Seat), c.spared.With(v.Seat)
	case game.Mythomaniac:
		c.spared = c.spared.With(v.Seat)
		if v.Phase.AtNight() {
			wanted = c.wolves
		}
	}
	if choices := v.Choices() & wanted; choices != 0 {
		return choices.Lowest()
	}
	return v.Choices().Lowest()
}

func TestVerifyShowsWhatTheMythomaniacBecame(t *testing.T) {
	const players = 9
	deck, err := game.NewDeck(players, 0, game.Mythomaniac)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for i := range players {
		names = append(names, bot.Name(i))
	}
	everyone := slices.Repeat([]game.Player{new(conspiracy)}, players)
	record, err := protocol.Simulate(game.NewRules(deck), names, everyone, rand.NewChaCha8([32]byte{}))
	if err != nil {
		t.Fatal(err)
	}

	var out strings.Builder
	c := &Client{Catalog: words.New(words.English), Stdin: bytes.NewReader(record), Stdout: &out, Stderr: &out}
	if err := c.Verify("-"); err != nil || !strings.Contains(out.String(), "Werewolf (dealt as Mythomaniac) (won)") {
		t.Errorf("got %v and:\n%s", err, &out)
	}
}
