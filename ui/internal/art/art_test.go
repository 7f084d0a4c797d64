package art

import (
	"encoding/xml"
	"testing"

	"lupus/game"
)

func TestEveryCardHasArtOfItsOwn(t *testing.T) {
	owners := map[string]game.Card{}
	for _, c := range game.Cards() {
		file := "drawings/cards/" + c.String() + ".svg"
		emblem, err := drawings.ReadFile(file)
		if err != nil {
			t.Fatalf("the %s has no art: draw %s", c, file)
		}
		if other, taken := owners[string(emblem)]; taken {
			t.Errorf("the %s has the %s's art", c, other)
		}
		owners[string(emblem)] = c
	}
	for _, c := range game.Cards() {
		if err := xml.Unmarshal(Face(c), new(struct{})); err != nil {
			t.Errorf("the %s's emblem cannot be stamped on a card: %v", c, err)
		}
	}
}
