package art

import (
	"encoding/xml"
	"regexp"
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

// A colour that [Portrait] does not know for one would keep its hue, and tell the card.
func TestAPortraitHasNoColourButItsInk(t *testing.T) {
	anyPaint := regexp.MustCompile(`(?:fill|stroke|color|style)=("[^"]*")`)
	for _, c := range game.Cards() {
		for _, found := range anyPaint.FindAllSubmatch(Emblem(c), -1) {
			if value := found[1]; !paint.Match(value) && string(value) != `"none"` {
				t.Errorf("the %s's drawing has %s: write each colour as #rrggbb", c, found[0])
			}
		}
	}
	if inLantern(Moon) != Lantern || inLantern(Night) != Panel {
		t.Errorf("white becomes %v, and black %v", inLantern(Moon), inLantern(Night))
	}
}
