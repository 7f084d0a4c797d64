package ui

import (
	"fyne.io/fyne/v2"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// tap returns what pressing for an action does, or nil, which greys a button out.
func (r *renderer) tap(a screen.Action) func() {
	if !a.Offered() {
		return nil
	}
	return func() { r.do(a) }
}

var weights = map[screen.Weight]func(label string, onTap func()) kit.Node{
	screen.Primary: kit.Primary, screen.Secondary: kit.Secondary, screen.Danger: kit.Danger, screen.Link: kit.Link,
}

func (r *renderer) button(b screen.Button) kit.Node {
	return weights[b.Weight](b.Label, r.tap(b.Action))
}

func (r *renderer) buttons(row []screen.Button) kit.Node { return kit.Row(each(row, r.button)...) }

var glyphs = map[screen.Glyph]fyne.Resource{
	screen.BackGlyph: look.Back, screen.CloseGlyph: look.Close, screen.MenuGlyph: look.Menu,
	screen.PauseGlyph: look.Pause, screen.MinusGlyph: look.Minus, screen.PlusGlyph: look.Plus,
}

func (r *renderer) icon(i screen.Icon) kit.Node {
	icon := kit.Icon(glyphs[i.Glyph], i.Label, r.tap(i.Action))
	if r.outdoors && i.Action.Offered() {
		icon = kit.Width(kit.Touch, kit.OnDisc(icon))
	}
	return kit.If(i.Glyph != "", icon)
}

func (r *renderer) item(i screen.Item) kit.Node {
	return kit.Item(i.Title, i.Detail, i.Verb, r.tap(i.Action))
}

func (r *renderer) options(row []screen.Option) kit.Node {
	return kit.Row(each(row, func(o screen.Option) kit.Node { return kit.Option(o.Label, o.Chosen, r.tap(o.Action)) })...)
}

func (r *renderer) step(i screen.Icon) kit.Node {
	return kit.StepButton(glyphs[i.Glyph], i.Label, r.tap(i.Action))
}

func (r *renderer) stepper(s screen.Stepper) kit.Node {
	if s.Label == "" {
		return kit.Panel(kit.Row(r.step(s.Less), kit.Middle(kit.Title(s.Value)), r.step(s.More)))
	}
	return kit.Panel(kit.Row(kit.Middle(kit.Strong(s.Label)), r.step(s.Less), kit.Width(56, kit.Middle(headline(s.Value))), r.step(s.More)))
}

func (r *renderer) toggle(t screen.Toggle) kit.Node {
	return kit.Toggle(t.Label, t.About, t.On, r.tap(t.Action))
}

func (r *renderer) tile(t screen.Tile) kit.Node {
	return kit.Tile(look.Emblem(t.Card), t.Label, t.On, r.tap(t.Action))
}

// field leaves the label to its caller.
func (r *renderer) field(f screen.Field) kit.Node {
	return kit.Field{
		Name: f.Name, Text: f.Text, Hint: f.Hint,
		OnChange: func(text string) { r.do(f.Edit.Typed(text)) }, OnSubmit: r.tap(f.Submit),
	}
}
