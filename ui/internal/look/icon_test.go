package look

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"lupus/game"
)

var update = flag.Bool("update", false, "draw the packaged icon again from its drawing")

func paint(art fyne.Resource, side float32) image.Image {
	test.NewApp()
	img := canvas.NewImageFromResource(art)
	img.SetMinSize(fyne.NewSquareSize(side))
	return software.Render(img, Theme{})
}

// difference returns the mean difference in red between two pictures, from 0 to 1.
func difference(a, b image.Image) float64 {
	size, sum := a.Bounds().Size(), 0.0
	for y := range size.Y {
		for x := range size.X {
			p, _, _, _ := a.At(x, y).RGBA()
			q, _, _, _ := b.At(x, y).RGBA()
			sum += float64(max(p, q) - min(p, q))
		}
	}
	return sum / 0xffff / float64(size.X*size.Y)
}

func TestThePackagedIconIsTheDrawnOne(t *testing.T) {
	checkIcon(t, "../../../cmd/lupus/Icon.png", paint(Icon, 1024))
	checkIcon(t, "../../web/offline/icon.png", paint(Icon, 512))

	// Android shows only the middle two thirds.
	const side, margin = 432, 72
	framed := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(framed, framed.Rect, image.NewUniform(Night), image.Point{}, draw.Src)
	draw.Draw(framed, framed.Rect.Inset(margin), paint(Icon, side-2*margin), image.Point{}, draw.Over)
	checkIcon(t, "../../../cmd/lupus/Icon-foreground.png", framed)
}

func checkIcon(t *testing.T, path string, drawn image.Image) {
	t.Helper()
	if *update {
		var data bytes.Buffer
		if err := png.Encode(&data, drawn); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, data.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	packaged, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if packaged.Bounds() != drawn.Bounds() || difference(packaged, drawn) > 0.001 {
		t.Error("the icon is out of date: run make pictures")
	}
}

func TestNoTwoCardsLookAlike(t *testing.T) {
	const side = 40
	seen := map[string]image.Image{"the back": paint(CardBack, side), "a blank": paint(drawing("card"), side)}
	for _, c := range game.Cards() {
		face := paint(Card(c), side)
		for other, picture := range seen {
			if difference(face, picture) < 0.03 {
				t.Errorf("%s looks like %s", c, other)
			}
		}
		seen[c.String()] = face
	}
}
