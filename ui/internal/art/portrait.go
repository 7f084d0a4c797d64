package art

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"image/color"
	"math"
	"regexp"

	"lupus/game"
)

// What red, green and blue add to brightness.
const RedLuma, GreenLuma, BlueLuma = 0.2126, 0.7152, 0.0722

// Luma returns a colour's brightness, from 0 to 255.
func Luma(c color.Color) float64 {
	r, g, b, _ := c.RGBA()
	return (RedLuma*float64(r) + GreenLuma*float64(g) + BlueLuma*float64(b)) / 0x101
}

var paint = regexp.MustCompile(`"#[[:xdigit:]]{6}"`)

// Portrait returns a card's [Emblem] for its holder's eyes, in one ink: every colour
// becomes some [Lantern] on [Panel]. Two portraits that are equally bright are then of
// one colour too, and light a face alike.
func Portrait(c game.Card) SVG {
	inked := paint.ReplaceAllFunc(Emblem(c), func(quoted []byte) []byte {
		rgb, _ := hex.DecodeString(string(bytes.Trim(quoted, `"#`))) // the pattern has checked it
		tone := inLantern(color.NRGBA{rgb[0], rgb[1], rgb[2], 0xff})
		return fmt.Appendf(nil, `"#%02x%02x%02x"`, tone.R, tone.G, tone.B)
	})
	// Firefox draws no picture on a canvas that has no size of its own.
	return bytes.Replace(inked, []byte("<svg "), []byte(`<svg width="96" height="96" `), 1)
}

// inLantern lifts the middle tones. A screen's light grows faster than its values, so
// a drawing of half tones would shed less of it than one that measures the same.
func inLantern(c color.NRGBA) color.NRGBA {
	const lift = 0.7
	share := (Luma(c) - Luma(Panel)) / (Luma(Moon) - Luma(Panel))
	share = math.Pow(min(max(share, 0), 1), lift)
	mix := func(ground, ink uint8) uint8 {
		return uint8(math.Round(float64(ground) + share*(float64(ink)-float64(ground))))
	}
	return color.NRGBA{mix(Panel.R, Lantern.R), mix(Panel.G, Lantern.G), mix(Panel.B, Lantern.B), 0xff}
}
