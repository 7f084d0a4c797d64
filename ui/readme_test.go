package ui

import (
	"bytes"
	"cmp"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/sample"
	"lupus/ui/words"
)

var readme = flag.String("readme", "", "write the README's pictures to this `folder`")

// A shot is one device in a picture.
type shot struct {
	size     fyne.Size
	language words.Language
	snapshot api.Snapshot
	then     func(*rig)
}

func TestTheReadmesPictures(t *testing.T) {
	if *readme == "" {
		t.Skip("make pictures draws them")
	}
	picked := func(g *api.Game) { g.Choice = 3 }
	nominations := sample.Moment{Night: 1, Phase: game.Nomination, Turns: 9}
	for name, shots := range map[string][]shot{
		"phones": {
			{phone, words.English, sample.Nearby(sample.Twelve), nil},
			{phone, words.English, sample.Twelve.At(game.Seer, sample.FirstBeat, picked), nil},
			{phone, words.Korean, sample.Twelve.At(game.Seer, nominations), nil},
			{phone, words.English, sample.Twelve.At(game.Seer, sample.LynchVote), (*rig).accuse},
			{phone, words.English, sample.Twelve.At(game.Seer, sample.Ending), nil},
		},
	} {
		var screens []image.Image
		for _, s := range shots {
			screens = append(screens, s.take(t))
		}
		writeSmall(t, name, strip(screens...))
	}
	writeSmall(t, "cards", strip(everyCard()))
}

// density is pixels to a unit, so that the pictures stay sharp on a fine screen.
const density = 1.5

func (s shot) take(t *testing.T) (screen image.Image) {
	withRig(t, func(r *rig) {
		r.speak(s.language)
		r.app.window.Resize(s.size)
		r.show(s.snapshot)
		if s.then != nil {
			s.then(r)
		}
		r.app.Redraw()
		screen = sharply(r.app.window)
	})
	return screen
}

func sharply(w fyne.Window) image.Image {
	w.Canvas().(interface{ SetScale(float32) }).SetScale(density)
	return w.Canvas().Capture()
}

func everyCard() image.Image {
	var cards []kit.Node
	for _, c := range game.Cards() {
		cards = append(cards, kit.Column(kit.Picture(look.Card(c), 114), headline(words.New(words.English).Card(c)).Sized(13)))
	}
	const perRow, rowHeight = 11, 146
	var rows []kit.Node
	for row := range slices.Chunk(cards, perRow) {
		rows = append(rows, kit.Within(float32(len(row))*112, rowHeight-kit.Gap, kit.Row(row...)))
	}
	w := host.NewWindow("")
	defer w.Close()
	w.SetPadded(false)
	w.SetContent(kit.NewStage(fyne.Size{}, func(fyne.Size) kit.Node { return kit.Pad(20, 20, kit.Column(rows...)) }))
	w.Resize(fyne.NewSize(1280, float32(32+rowHeight*len(rows))))
	return sharply(w)
}

// strip sets screens of one size side by side on nothing, with their corners rounded.
func strip(screens ...image.Image) *image.NRGBA {
	const gap, radius = 24, 36
	size := screens[0].Bounds().Size()
	all := image.NewNRGBA(image.Rect(0, 0, len(screens)*(size.X+gap)-gap, size.Y))
	mask := image.NewAlpha(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			dx, dy := max(radius-x, x+1+radius-size.X, 0), max(radius-y, y+1+radius-size.Y, 0)
			inside := min(max(radius+1-math.Hypot(float64(dx), float64(dy)), 0), 1)
			mask.SetAlpha(x, y, color.Alpha{uint8(0xff * inside)})
		}
	}
	for i, screen := range screens {
		draw.DrawMask(all, mask.Rect.Add(image.Pt(i*(size.X+gap), 0)), screen, image.Point{}, mask, image.Point{}, draw.Src)
	}
	return all
}

// paletted keeps the picture's commonest colours, leaving out any that is hard
// to tell from a commoner one. Flat art loses nothing visible by it.
func paletted(img *image.NRGBA, tolerance uint8) *image.Paletted {
	counts := map[color.NRGBA]int{}
	for p := range slices.Chunk(img.Pix, 4) {
		counts[color.NRGBA{p[0], p[1], p[2], p[3]}]++
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.NRGBA) int {
		return cmp.Or(counts[b]-counts[a], bytes.Compare([]byte{a.R, a.G, a.B, a.A}, []byte{b.R, b.G, b.B, b.A}))
	})
	var palette color.Palette
	for _, c := range commonest {
		alike := func(kept color.Color) bool {
			k := kept.(color.NRGBA)
			apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
			return max(apart(c.R, k.R), apart(c.G, k.G), apart(c.B, k.B), apart(c.A, k.A)/4) < tolerance
		}
		if len(palette) < 256 && !slices.ContainsFunc(palette, alike) {
			palette = append(palette, c)
		}
	}
	out := image.NewPaletted(img.Rect, palette)
	draw.Draw(out, img.Rect, img, image.Point{}, draw.Src)
	return out
}

func writeSmall(t *testing.T, name string, img *image.NRGBA) {
	const limit = 300_000
	var data bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, paletted(img, 5)); err != nil {
		t.Fatal(err)
	}
	if data.Len() > limit {
		t.Errorf("%s takes %d bytes, more than %d", name, data.Len(), limit)
	}
	if err := os.WriteFile(filepath.Join(*readme, name+".png"), data.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
