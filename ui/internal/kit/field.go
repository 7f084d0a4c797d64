package kit

import (
	"runtime"

	"fyne.io/fyne/v2/widget"
)

// A Field is a line to type in.
type Field struct {
	Name     string // recognises the field from one render to the next
	Text     string // what it holds when it appears
	Hint     string // shown while it is empty
	OnChange func(string)
	OnSubmit func() // may be nil
}

func (Field) height(float32) float32 { return buttonHeight }

func (d Field) draw(p *painter, in box) {
	if p.inert {
		p.rect(in, corner, panelStyle)
		Middle(Body(d.Text).Lines(1)).draw(p, in.inset(corner, 0))
		return
	}
	entry := keep(p, "field", d.Name, func() *widget.Entry {
		entry := widget.NewEntry()
		entry.SetText(d.Text)
		return entry
	})
	if entry.PlaceHolder != d.Hint {
		entry.SetPlaceHolder(d.Hint)
	}
	entry.OnChanged = func(text string) {
		if composed := compose(text); runtime.GOOS == "ios" && composed != text {
			entry.SetText(composed) // which calls OnChanged again
		} else {
			d.OnChange(text)
		}
	}
	entry.OnSubmitted = func(string) {
		if d.OnSubmit != nil {
			d.OnSubmit()
		}
	}
	p.place(entry, in.inset(1, 0)) // its border is drawn astride its edge
}
