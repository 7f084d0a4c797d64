package kit

import (
	"fyne.io/fyne/v2/canvas"

	"lupus/ui/internal/qr"
)

// QR returns a QR code with sides of a length, or as large as fits if it is given another room.
func QR(text string, side float32) Node { return qrCode{text, side} }

type qrCode struct {
	text string
	side float32
}

func (q qrCode) height(width float32) float32 { return min(q.side, width) }

// draw uses a raster, which alone is told how many of the screen's pixels it has.
func (q qrCode) draw(p *painter, in box) {
	raster := keep(p, "qr", q.text, func() *canvas.Raster { return canvas.NewRaster(qr.Encode(q.text).Image) })
	p.place(raster, square(in.middle(), min(in.w, in.h)))
}
