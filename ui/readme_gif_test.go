package ui

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
)

// frameTime is the time between two frames of the moving picture.
const frameTime = 160 * time.Millisecond

// TestTheReadmesDawn films the table screen from the end of a night to the first card that is shown.
func TestTheReadmesDawn(t *testing.T) {
	if *readme == "" {
		t.Skip("make pictures draws it")
	}
	var f film
	withRig(t, func(r *rig) {
		shoot := func() {
			f.add(r.capture())
			time.Sleep(frameTime)
			r.settle()
		}
		r.app.window.Resize(fyne.NewSize(840, 500))
		night := sample.Moment{Night: 1, Phase: game.SecondBeat, House: sample.AllHouse}
		r.show(sample.Watching(sample.Twelve.At(game.Seer, night, sample.AsWatcher)))
		shoot()
		f.hold(longestHold)

		dawn := sample.Moment{Night: 1, Phase: game.Debate, House: sample.AllHouse}
		r.show(sample.Watching(sample.Twelve.At(game.Seer, dawn, sample.AsWatcher, sample.Playing)))
		var seen screen.SceneKind
		for s := sceneOf(r.app.shown.Page); s != nil && (seen != screen.CardScene || s.Kind == seen); s = sceneOf(r.app.shown.Page) {
			seen = s.Kind
			shoot()
		}
		if seen != screen.CardScene {
			t.Fatalf("the dawn ends with %q, and shows no card", seen)
		}
	})

	const limit = 1_000_000
	var data bytes.Buffer
	if err := gif.EncodeAll(&data, &f.GIF); err != nil {
		t.Fatal(err)
	}
	if data.Len() > limit {
		t.Errorf("it takes %d bytes, more than %d", data.Len(), limit)
	}
	if err := os.WriteFile(filepath.Join(*readme, "dawn.gif"), data.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// A film is a looping GIF, of which each frame holds only the part that has changed.
type film struct {
	gif.GIF
	last *image.NRGBA
}

// longestHold cuts short what stands still: a reader does not wait for the voice.
const longestHold = 1600 * time.Millisecond

func (f *film) add(picture image.Image) {
	frame := image.NewNRGBA(picture.Bounds())
	draw.Draw(frame, frame.Rect, picture, image.Point{}, draw.Src)
	if f.last == nil || !bytes.Equal(frame.Pix, f.last.Pix) {
		f.Image = append(f.Image, paletted(difference(f.last, frame), 3)) // finely, or the sky would be in bands
		f.Delay = append(f.Delay, 0)
	}
	f.last = frame
	f.hold(frameTime)
}

// hold keeps the latest frame on show for longer.
func (f *film) hold(d time.Duration) {
	const unit = 10 * time.Millisecond
	delay := &f.Delay[len(f.Delay)-1]
	*delay = min(*delay+int(d/unit), int(longestHold/unit))
}

// difference returns a picture, clear wherever the one before it is the same.
func difference(before, after *image.NRGBA) *image.NRGBA {
	changed := image.NewNRGBA(after.Rect)
	for y := range after.Rect.Dy() {
		for x := range after.Rect.Dx() {
			if c := after.NRGBAAt(x, y); before == nil || before.NRGBAAt(x, y) != c {
				changed.SetNRGBA(x, y, c)
			}
		}
	}
	return changed
}
