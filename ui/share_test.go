package ui

import (
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/sample"
)

func TestEscapeClosesTheFileDialog(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Ending))
		r.tap("Share", "Copy the text", "Save a picture")
		on := r.app.window.Canvas()
		if on.Overlays().Top() == nil || on.Focused() != nil || !strings.Contains(host.Clipboard().Content(), "Mina (Seer)") {
			r.Fatalf("the dialog is %v, the focus on %v, and the clipboard %q", on.Overlays().Top(), on.Focused(), host.Clipboard().Content())
		}
		r.key(fyne.KeyEscape)
		if on.Overlays().Top() != nil || r.app.shown.Sheet == nil {
			r.Error("Escape did not close the dialog alone")
		}
	})
}

func TestThePictureHoldsTheWholeStory(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Ending))
		picture := kit.RenderImage(kit.Pad(16, 16, (&renderer{size: phone}).retelling(r.app.shown.Page.End.Recap)), 400)
		if size := picture.Bounds().Size(); size.X != 800 || size.Y < 2*int(phone.Height) {
			r.Errorf("the picture is %v", size)
		}
		if *pictures != "" {
			file, _ := os.Create(filepath.Join(*pictures, "story.png"))
			defer file.Close()
			_ = png.Encode(file, picture)
		}
	})
}

// pocket makes the host a phone.
type pocket struct{ fyne.App }

type pocketDriver struct{ fyne.Driver }

type pocketDevice struct{ fyne.Device }

func (p pocket) Driver() fyne.Driver       { return pocketDriver{p.App.Driver()} }
func (d pocketDriver) Device() fyne.Device { return pocketDevice{d.Driver.Device()} }
func (pocketDevice) IsMobile() bool        { return true }

// There Fyne's dialog is an empty shell, which crashes if it is resized or hidden.
func TestAPhonesPickerIsLeftAloneAndAnswersOnTheAppsThread(t *testing.T) {
	withRig(t, func(r *rig) {
		r.app.host = pocket{host}
		r.show(sample.Eight.At(game.Seer, sample.Ending))
		r.tap("Save the record")
		if r.app.dialog != nil {
			r.Error("the app has taken the dialog in hand")
		}
		used := false
		answer(r.app, func(io.Closer) { used = true })(io.NopCloser(nil), nil)
		synctest.Wait()
		if used {
			r.Error("the answer was taken on the picker's thread")
		}
		r.settle()
		if !used {
			r.Error("the answer was lost")
		}
	})
}
