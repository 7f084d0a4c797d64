package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"lupus/ui/internal/look"
)

// A control is the clear pane over anything that can be pressed. It takes the
// pointer and the keyboard, speaks to screen readers, and shows hover and focus.
type control struct {
	widget.BaseWidget
	label   string
	onTap   func()
	outline canvas.Rectangle
	scroll  *container.Scroll // through which it is seen, if any
	keyDown bool              // a key has gone down here, and has not been typed yet
}

// control makes a box pressable, unless onTap is nil. Controls are kept by
// label, so a press that began on one meaning cannot end on another.
func (p *painter) control(in box, radius float32, label string, onTap func()) {
	if onTap == nil || p.inert {
		return
	}
	c := keep(p, "control", label, func() *control {
		c := &control{label: label}
		c.ExtendBaseWidget(c)
		return c
	})
	c.onTap = onTap
	c.outline.CornerRadius = radius
	c.scroll = p.scroll
	p.place(c, in)
}

func (c *control) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(&c.outline) }

func (c *control) AccessibilityLabel() string             { return c.label }
func (c *control) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
func (c *control) Cursor() desktop.Cursor                 { return desktop.PointerCursor }

func (c *control) Tapped(at *fyne.PointEvent) {
	fingerHolds = false
	if !c.isStrayDoubleTap(at) {
		lastTap = tap{c, at.AbsolutePosition.Subtract(at.Position), c.Size(), time.Now()}
		c.onTap()
	}
}

// TappedSecondary is what Fyne makes of a slow tap on a touch screen.
func (c *control) TappedSecondary(at *fyne.PointEvent) {
	if fyne.CurrentDevice().IsMobile() && !endsLostHold() {
		c.Tapped(at)
	}
}

// TypedRune hands on what is typed, which is the window's wherever the focus is.
func (c *control) TypedRune(typed rune) {
	if on := c.focusedOn(); on != nil && on.OnTypedRune() != nil {
		on.OnTypedRune()(typed)
	}
}

func (c *control) KeyDown(e *fyne.KeyEvent) { c.keyDown = isPressKey(e) }
func (c *control) KeyUp(*fyne.KeyEvent)     {}

// TypedKey ignores a key's repeats, which would press whatever gets the focus
// next. A phone does not report keys going down.
func (c *control) TypedKey(e *fyne.KeyEvent) {
	if isPressKey(e) {
		if c.keyDown || fyne.CurrentDevice().IsMobile() {
			c.keyDown = false
			c.onTap()
		}
	} else if on := c.focusedOn(); on != nil && on.OnTypedKey() != nil {
		on.OnTypedKey()(e) // the window's own keys work wherever the focus is
	}
}

func isPressKey(e *fyne.KeyEvent) bool {
	return e.Name == fyne.KeySpace || e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter
}

func (c *control) FocusGained() {
	c.scrollIntoView()
	c.outline.StrokeColor = look.Moon
	c.outline.StrokeWidth = 2.5
	c.Refresh()
}

func (c *control) FocusLost() {
	c.outline.StrokeWidth = 0
	c.Refresh()
}

func (c *control) MouseIn(*desktop.MouseEvent) {
	c.outline.FillColor = look.Sheen
	c.Refresh()
}

func (c *control) MouseMoved(*desktop.MouseEvent) {}

func (c *control) MouseOut() {
	c.outline.FillColor = look.Clear
	c.Refresh()
}

// A holdControl is a control that reports being held down. Every way in which a press
// can end, or wander off, lets go.
type holdControl struct {
	control
	onHold func(held bool)
}

func (p *painter) holdControl(in box, label string, onHold func(held bool)) {
	if p.inert {
		return
	}
	h := keep(p, "hold", label, func() *holdControl {
		h := &holdControl{control: control{label: label, onTap: func() {}}}
		h.ExtendBaseWidget(h)
		return h
	})
	h.onHold = onHold
	h.outline.CornerRadius = corner
	p.place(h, in)
}

func (h *holdControl) MouseDown(e *desktop.MouseEvent) { h.onHold(!h.isStrayDoubleTap(&e.PointEvent)) }
func (h *holdControl) MouseUp(*desktop.MouseEvent)     { h.onHold(false) }
func (h *holdControl) KeyUp(*fyne.KeyEvent)            { h.onHold(false) }

func (h *holdControl) TouchUp(*mobile.TouchEvent)     { h.touch(false) }
func (h *holdControl) TouchCancel(*mobile.TouchEvent) { h.touch(false) }
func (h *holdControl) TouchDown(e *mobile.TouchEvent) { h.touch(!h.isStrayDoubleTap(&e.PointEvent)) }

func (h *holdControl) touch(held bool) {
	fingerHolds = held
	h.onHold(held)
}

// fingerHolds means that a finger has come down on a hold button, and has not been seen to lift.
var fingerHolds bool

// endsLostHold reports whether a slow tap is only that finger lifting. Fyne gives it to whatever
// lies under it by then, which may be the next person's cover.
func endsLostHold() bool {
	lost := fingerHolds
	fingerHolds = false
	return lost
}

func (h *holdControl) KeyDown(e *fyne.KeyEvent) {
	if isPressKey(e) {
		h.onHold(true)
	}
}

func (h *holdControl) MouseOut() {
	h.control.MouseOut()
	h.onHold(false)
}

func (h *holdControl) FocusLost() {
	h.control.FocusLost()
	h.onHold(false)
}
