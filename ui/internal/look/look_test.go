package look

import (
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"golang.org/x/image/font/sfnt"
)

// luminance is relative luminance as WCAG defines it.
func luminance(c color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 0xff
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestInksCanBeRead(t *testing.T) {
	for _, ink := range []color.NRGBA{Moon, Mist, Lantern, Moss, Ember} {
		for _, ground := range []color.NRGBA{Night, Panel} {
			if contrast := (luminance(ink) + 0.05) / (luminance(ground) + 0.05); contrast < 4.5 {
				t.Errorf("%v on %v has a contrast of %.1f", ink, ground, contrast)
			}
		}
	}
}

func TestFontsCoverWhatTheyAreUsedFor(t *testing.T) {
	for _, resource := range []fyne.Resource{regular, bold, serif} {
		font, err := sfnt.Parse(resource.Content())
		if err != nil {
			t.Fatal(err)
		}
		for r := ' '; r <= '힣'; r++ {
			if r < '가' && Serif(string(r)) == nil {
				continue
			}
			if glyph, err := font.GlyphIndex(nil, r); glyph == 0 || err != nil {
				t.Fatalf("%s lacks %q", resource.Name(), r)
			}
		}
	}
}
