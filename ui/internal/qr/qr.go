// Package qr lays out QR codes for the window and the terminal. It is apart from
// package screen because it would add 0.1 MB to the engine: the page has a small encoder of its own.
package qr

import (
	"image"
	"image/color"

	goqr "github.com/piglig/go-qr"
)

// quiet is the light margin that a scanner needs, in modules.
const quiet = 4

// A Code is a square of modules, with its margin. The zero Code has none.
type Code struct{ symbol *goqr.QrCode }

// Encode returns the smallest code that holds text, since a screen is not
// smudged or torn, and larger modules scan from further away. It returns the
// zero Code for a text of thousands of bytes, which none holds.
func Encode(text string) Code {
	symbol, _ := goqr.EncodeText(text, goqr.Low)
	return Code{symbol}
}

// Size returns the number of modules along a side.
func (c Code) Size() int {
	if c.symbol == nil {
		return 0
	}
	return c.symbol.Size() + 2*quiet
}

// Dark reports whether a module is dark. None outside the code is.
func (c Code) Dark(x, y int) bool { return c.symbol != nil && c.symbol.Module(x-quiet, y-quiet) }

// Image draws the code in black on white, in the middle of so many pixels.
// Each module gets the same whole number of them, so that no edge is blurred.
func (c Code) Image(width, height int) image.Image {
	img := image.NewGray(image.Rect(0, 0, width, height))
	module := max(min(width, height)/max(c.Size(), 1), 1)
	left, top := (width-module*c.Size())/2, (height-module*c.Size())/2
	for y := range height {
		for x := range width {
			if !c.Dark((x-left)/module, (y-top)/module) {
				img.SetGray(x, y, color.Gray{Y: 0xff})
			}
		}
	}
	return img
}
