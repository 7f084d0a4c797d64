// Package look holds the app's colours, type and drawings.
//
// There is one palette, and it is dark: a screen's glow must not tell the
// neighbours anything.
package look

import "image/color"

// Grounds, darkest first.
var (
	Night = color.NRGBA{0x0e, 0x13, 0x24, 0xff}
	Panel = color.NRGBA{0x18, 0x21, 0x3b, 0xff}
	Edge  = color.NRGBA{0x33, 0x40, 0x66, 0xff}
)

// Inks. Each can be read on [Night] and on [Panel], and Night on each of them.
var (
	Moon    = color.NRGBA{0xee, 0xf1, 0xfa, 0xff}
	Mist    = color.NRGBA{0x9f, 0xaa, 0xcb, 0xff}
	Lantern = color.NRGBA{0xf3, 0xb9, 0x50, 0xff}
	Moss    = color.NRGBA{0x7f, 0xd6, 0xa4, 0xff}
	Ember   = color.NRGBA{0xff, 0x94, 0x85, 0xff}
)

// Washes, laid over what is already drawn.
var (
	Clear = color.NRGBA{}
	Sheen = color.NRGBA{0xff, 0xff, 0xff, 0x12}
	Fade  = color.NRGBA{0x18, 0x21, 0x3b, 0xa0}
	Shade = color.NRGBA{0x05, 0x07, 0x10, 0xd0}
)
