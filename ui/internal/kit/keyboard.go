package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// A Keyboard steers the focus over a stage. It does nothing for someone who
// only points, and follows from what is drawn, so it can give nothing away.
type Keyboard struct {
	Stage  *Stage
	Canvas fyne.Canvas

	inUse    bool          // the person steers by keys
	hadFocus bool          // a control had the focus after the last render
	primary  *control      // of the last render
	typedIn  *widget.Entry // the last field to be seen with the focus
	line     int           // see [Keyboard.BeginLine]
}

// Refresh draws the stage anew. If the screen then has a new thing to do, the
// focus goes there, unless it is on a field or a hold button.
func (k *Keyboard) Refresh() {
	if _, on := k.Canvas.Focused().(pane); on || k.hadFocus {
		k.inUse = on // a click elsewhere takes the focus away
	}
	if entry, ok := k.Canvas.Focused().(*widget.Entry); ok {
		k.typedIn = entry
	}
	k.Stage.Refresh()
	primary, focused := k.Stage.primary(), k.Canvas.Focused()
	_, onButton := focused.(*control)
	hasNewTask := onButton && primary != k.primary
	if k.inUse && (focused == nil || hasNewTask) {
		k.focus(primary)
	}
	_, k.hadFocus = k.Canvas.Focused().(pane)
	k.primary = primary
}

// BeginLine empties the field and gives it the focus, if it is for another line than before. Zero stands for no line.
func (k *Keyboard) BeginLine(line int) {
	if line == k.line {
		return
	}
	k.line = line
	if entry := k.Field(); entry != nil && line != 0 {
		entry.SetText("")
		k.Canvas.Focus(entry)
	}
}

// Field returns the field on the stage that was last typed in, or else the first, or nil.
func (k *Keyboard) Field() (first *widget.Entry) {
	objects := slices.Clone(k.Stage.shown.objects)
	for _, scroller := range k.Stage.scrolls() {
		objects = append(objects, scroller.Content.(*Stage).shown.objects...)
	}
	for _, o := range objects {
		if entry, ok := o.(*widget.Entry); ok && (first == nil || entry == k.typedIn) {
			first = entry
		}
	}
	return first
}

// Typed moves the focus for an arrow key, and scrolls for a page key.
func (k *Keyboard) Typed(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyRight, fyne.KeyDown:
		k.step(k.Canvas.FocusNext)
	case fyne.KeyLeft, fyne.KeyUp:
		k.step(k.Canvas.FocusPrevious)
	case fyne.KeyPageDown:
		k.turnPage(+1)
	case fyne.KeyPageUp:
		k.turnPage(-1)
	}
}

func (k *Keyboard) step(move func()) {
	if primary := k.Stage.primary(); primary != nil && k.Canvas.Focused() == nil {
		k.focus(primary)
	} else {
		move()
	}
}

func (k *Keyboard) focus(c *control) {
	if c != nil && k.Canvas.Overlays().Top() == nil {
		k.Canvas.Focus(c)
	}
}

func (k *Keyboard) turnPage(by float32) {
	for _, scroller := range k.Stage.scrolls() {
		scroller.ScrollToOffset(scroller.Offset.AddXY(0, by*(scroller.Size().Height-Touch)))
	}
}

// A pane is a control, or a widget that embeds one.
type pane interface{ pane() *control }

func (c *control) pane() *control { return c }

// focusedOn returns the canvas on which c has the focus, if any.
func (c *control) focusedOn() fyne.Canvas {
	for _, w := range fyne.CurrentApp().Driver().AllWindows() {
		if p, ok := w.Canvas().Focused().(pane); ok && p.pane() == c {
			return w.Canvas()
		}
	}
	return nil
}

// markPrimary marks the control just placed as the one thing to do.
func (p *painter) markPrimary() {
	if c, ok := p.objects[len(p.objects)-1].(*control); ok {
		p.primary = c
	}
}

// primary returns the primary button, or else the first control in the screen's body.
func (s *Stage) primary() *control {
	if s.shown.primary != nil {
		return s.shown.primary
	}
	for _, scroller := range s.scrolls() {
		for _, o := range scroller.Content.(*Stage).shown.objects {
			if c, ok := o.(*control); ok {
				return c
			}
		}
	}
	return nil
}

// scrolls returns the stage's scrolls that are not under a sheet.
func (s *Stage) scrolls() (scrollers []*container.Scroll) {
	for _, o := range s.shown.objects {
		if scroller, ok := o.(*container.Scroll); ok && !scroller.Content.(*Stage).inert {
			scrollers = append(scrollers, scroller)
		}
	}
	return scrollers
}

// scrollIntoView scrolls until c can be seen.
func (c *control) scrollIntoView() {
	if scroller := c.scroll; scroller != nil {
		top := c.Position().Y
		bottom := top + c.Size().Height - scroller.Size().Height
		scroller.ScrollToOffset(fyne.NewPos(0, min(max(scroller.Offset.Y, bottom), top)))
	}
}
