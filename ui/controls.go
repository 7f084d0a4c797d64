package ui

import (
	"fyne.io/fyne/v2"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// tap returns what pressing for an action does, or nil, which greys a button out.
func (p *pen) tap(a screen.Action) func() {
	if !a.Offered() {
		return nil
	}
	return func() { p.do(a) }
}

var weights = map[screen.Weight]func(label string, onTap func()) kit.Node{
	screen.Primary: kit.Primary, screen.Secondary: kit.Secondary, screen.Danger: kit.Danger, screen.Link: kit.Link,
}

func (p *pen) button(b screen.Button) kit.Node { return weights[b.Weight](b.Label, p.tap(b.Action)) }

func (p *pen) buttons(row []screen.Button) kit.Node { return kit.Row(each(row, p.button)...) }

var glyphs = map[screen.Glyph]fyne.Resource{
	screen.BackGlyph: look.Back, screen.CloseGlyph: look.Close, screen.MenuGlyph: look.Menu,
	screen.PauseGlyph: look.Pause, screen.MinusGlyph: look.Minus, screen.PlusGlyph: look.Plus,
}

func (p *pen) icon(i screen.Icon) kit.Node {
	return kit.If(i.Glyph != "", kit.Icon(glyphs[i.Glyph], i.Label, p.tap(i.Action)))
}

func (p *pen) item(i screen.Item) kit.Node {
	return kit.Item(i.Title, i.Detail, i.Verb, p.tap(i.Action))
}

func (p *pen) toggle(t screen.Toggle) kit.Node { return p.picturedToggle(nil, t) }

func (p *pen) picturedToggle(picture kit.Node, t screen.Toggle) kit.Node {
	return kit.Toggle(picture, t.Label, t.On, p.tap(t.Action), kit.Small(t.About), warning(t.Warning))
}

func (p *pen) options(row []screen.Option) kit.Node {
	return kit.Row(each(row, func(o screen.Option) kit.Node { return kit.Option(o.Label, o.Chosen, p.tap(o.Action)) })...)
}

func (p *pen) step(i screen.Icon) kit.Node {
	return kit.StepButton(glyphs[i.Glyph], i.Label, p.tap(i.Action))
}

func (p *pen) stepper(s screen.Stepper) kit.Node {
	return kit.Panel(kit.Row(kit.Middle(kit.Strong(s.Label)), p.step(s.Less), kit.Width(56, kit.Middle(headline(s.Value))), p.step(s.More)))
}

func (p *pen) field(name string, f screen.Field) kit.Node {
	return kit.Field{
		Name: name, Text: f.Text, Hint: f.Hint,
		OnChange: func(text string) { p.do(f.Edit.Typed(text)) }, OnSubmit: p.tap(f.Submit),
	}
}
