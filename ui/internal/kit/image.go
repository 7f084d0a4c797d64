package kit

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"
)

// RenderImage paints n off the screen at twice its size, as tall as it needs at a width.
func RenderImage(n Node, width float32) image.Image {
	size := fyne.NewSize(width, n.height(width))
	c := software.NewCanvas()
	c.SetPadded(false)
	c.SetScale(2)
	c.SetContent(NewStage(size, func(fyne.Size) Node { return n }))
	c.Resize(size)
	return c.Capture()
}
