package art

import (
	"encoding/xml"
	"image"
	"image/color"
	"image/draw"
	"math"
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

func TestEveryInkCanBeReadOnGlassAndOnTheGround(t *testing.T) {
	const legible = 4.5 // the contrast that WCAG asks of small type
	for sky, s := range Sceneries() {
		pane := image.NewNRGBA(image.Rect(0, 0, 1, 1))
		pane.Set(0, 0, s.Horizon)
		draw.Draw(pane, pane.Rect, image.NewUniform(Glass), image.Point{}, draw.Over)
		for _, ink := range []color.NRGBA{Moon, Mist, Lantern, Moss, Ember, Parchment} {
			if c := min(contrast(ink, pane.NRGBAAt(0, 0)), contrast(ink, s.Ground)); c < legible {
				t.Errorf("at %s, %v has a contrast of %.1f", sky, ink, c)
			}
		}
		if c := contrast(Moon, s.Zenith); c < legible {
			t.Errorf("at %s, a title has a contrast of %.1f", sky, c)
		}
	}
}

func contrast(light, dark color.NRGBA) float64 {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
	luminance := func(c color.NRGBA) float64 { return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) }
	return (luminance(light) + 0.05) / (luminance(dark) + 0.05)
}
