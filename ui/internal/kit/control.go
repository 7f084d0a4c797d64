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
func (f *painter) control(in box, radius float32, label string, onTap func()) {
	if onTap == nil || f.inert {
		return
	}
	c := keep(f, "control", label, func() *control {
		c := &control{label: label}
		c.ExtendBaseWidget(c)
		return c
	})
	c.onTap, c.outline.CornerRadius, c.scroll = onTap, radius, f.scroll
	f.place(c, in)
}

func (c *control) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(&c.outline) }

func (c *control) AccessibilityLabel() string             { return c.label }
func (c *control) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }
func (c *control) Cursor() desktop.Cursor                 { return desktop.PointerCursor }

func (c *control) Tapped(at *fyne.PointEvent) {
	if !c.isStrayDoubleTap(at) {
		lastTap = tap{c, at.AbsolutePosition.Subtract(at.Position), c.Size(), time.Now()}
		c.onTap()
	}
}

// TappedSecondary is what Fyne makes of a slow tap on a touch screen.
func (c *control) TappedSecondary(at *fyne.PointEvent) {
	if fyne.CurrentDevice().IsMobile() {
		c.Tapped(at)
	}
}

func (c *control) TypedRune(rune)           {}
func (c *control) KeyDown(e *fyne.KeyEvent) { c.keyDown = presses(e) }
func (c *control) KeyUp(*fyne.KeyEvent)     {}

// TypedKey ignores a key's repeats, which would press whatever gets the focus
// next. A phone does not report keys going down.
func (c *control) TypedKey(e *fyne.KeyEvent) {
	if presses(e) {
		if c.keyDown || fyne.CurrentDevice().IsMobile() {
			c.keyDown = false
			c.onTap()
		}
	} else if on := c.focusedOn(); on != nil && on.OnTypedKey() != nil {
		on.OnTypedKey()(e) // the window's own keys work wherever the focus is
	}
}

func presses(e *fyne.KeyEvent) bool {
	return e.Name == fyne.KeySpace || e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter
}

func (c *control) FocusGained() {
	c.scrollIntoView()
	c.outline.StrokeColor, c.outline.StrokeWidth = look.Moon, 2.5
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

func (f *painter) holdControl(in box, label string, onHold func(held bool)) {
	if f.inert {
		return
	}
	g := keep(f, "grip", label, func() *holdControl {
		g := &holdControl{control: control{label: label, onTap: func() {}}}
		g.ExtendBaseWidget(g)
		return g
	})
	g.onHold, g.outline.CornerRadius = onHold, corner
	f.place(g, in)
}

func (g *holdControl) MouseDown(e *desktop.MouseEvent) { g.onHold(!g.isStrayDoubleTap(&e.PointEvent)) }
func (g *holdControl) MouseUp(*desktop.MouseEvent)     { g.onHold(false) }
func (g *holdControl) TouchDown(e *mobile.TouchEvent)  { g.onHold(!g.isStrayDoubleTap(&e.PointEvent)) }
func (g *holdControl) TouchUp(*mobile.TouchEvent)      { g.onHold(false) }
func (g *holdControl) TouchCancel(*mobile.TouchEvent)  { g.onHold(false) }
func (g *holdControl) KeyUp(*fyne.KeyEvent)            { g.onHold(false) }

func (g *holdControl) KeyDown(e *fyne.KeyEvent) {
	if presses(e) {
		g.onHold(true)
	}
}

func (g *holdControl) MouseOut() {
	g.control.MouseOut()
	g.onHold(false)
}

func (g *holdControl) FocusLost() {
	g.control.FocusLost()
	g.onHold(false)
}
