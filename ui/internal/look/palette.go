// Package look gives Fyne the app's colours, type and drawings.
package look

import (
	"image/color"

	"lupus/ui/internal/art"
)

// The grounds, inks and washes of package art.
var (
	Night, Panel, Edge               = art.Night, art.Panel, art.Edge
	Moon, Mist, Lantern, Moss, Ember = art.Moon, art.Mist, art.Lantern, art.Moss, art.Ember
	Sheen, Fade, Shade               = art.Sheen, art.Fade, art.Shade
	Parchment, Glass                 = art.Parchment, art.Glass
)

// Clear draws nothing.
var Clear = color.NRGBA{}
