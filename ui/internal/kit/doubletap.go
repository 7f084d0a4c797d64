package kit

import (
	"time"

	"fyne.io/fyne/v2"
)

// doubleTap is the longest that the second tap of a pair comes after the first.
const doubleTap = 500 * time.Millisecond

// A tap is a control that was pressed, and where it lay in the window then.
type tap struct {
	control *control
	corner  fyne.Position
	size    fyne.Size
	when    time.Time
}

// lastTap is shared by every stage, as the pointer is.
var lastTap tap

// isStrayDoubleTap reports whether a press is the second of a double tap that was meant for
// another control, in whose place this one has just appeared.
func (c *control) isStrayDoubleTap(e *fyne.PointEvent) bool {
	at, since := e.AbsolutePosition.Subtract(lastTap.corner), time.Since(lastTap.when)
	within := 0 < at.X && at.X < lastTap.size.Width && 0 < at.Y && at.Y < lastTap.size.Height
	soonAfter := 0 <= since && since < doubleTap
	return within && soonAfter && c != lastTap.control
}
