package kit

import (
	"image/color"

	"fyne.io/fyne/v2"

	"lupus/ui/internal/look"
)

const buttonHeight = 48

// Primary returns the button for the one thing to do on a screen. Like every
// button, it is shown greyed out if onTap is nil.
func Primary(label string, onTap func()) Node {
	return button{Strong(label).In(look.Night), style{fill: look.Lantern}, onTap}
}

// Secondary returns a button for something else that may be done.
func Secondary(label string, onTap func()) Node {
	return button{Strong(label).Sized(15), style{look.Night, look.Edge, 2}, onTap}
}

// Danger returns a button for something that cannot be undone.
func Danger(label string, onTap func()) Node {
	return button{Strong(label).Sized(15).In(look.Ember), style{look.Night, look.Ember, 1}, onTap}
}

// Link returns a button that is only its words.
func Link(label string, onTap func()) Node {
	return button{Body(label).Sized(14).In(look.Mist), style{}, onTap}
}

type button struct {
	text  Text
	style style
	onTap func()
}

func (button) height(float32) float32 { return buttonHeight }

func (b button) draw(p *painter, in box) {
	if b.onTap == nil {
		b.text.ink = look.Mist
		b.style = panelStyle
	}
	in = around(in.middle(), in.w, buttonHeight)
	p.pill(in, b.style)
	Middle(b.text.Centred().Lines(2)).draw(p, in.inset(12, 0))
	p.control(in, buttonHeight/2, b.text.words, b.onTap)
	if b.style.fill == look.Lantern {
		p.markPrimary()
	}
}

// SlimButton returns a [Secondary] button for a dial's strip. It looks no taller than
// that, and is as easy to press as any.
func SlimButton(label string, onTap func()) Node { return slim{Strong(label).Sized(14), onTap} }

type slim struct {
	text  Text
	onTap func()
}

func (slim) height(float32) float32 { return stripHeight }

func (s slim) draw(p *painter, in box) {
	face := around(in.middle(), in.w, stripHeight-seatGap)
	p.pill(face, style{look.Night, look.Edge, 2})
	Middle(s.text.Centred().Lines(1)).draw(p, face.inset(Gap, 0))
	p.control(around(in.middle(), in.w, Touch), Touch/2, s.text.words, s.onTap)
}

// Icon returns a small button for a row. The label is for screen readers. If
// onTap is nil the button leaves its place empty.
func Icon(art fyne.Resource, label string, onTap func()) Node {
	return Width(Touch, icon{art, label, onTap})
}

type icon struct {
	art   fyne.Resource
	label string
	onTap func()
}

func (icon) height(float32) float32 { return Touch }

func (i icon) draw(p *painter, in box) {
	if i.onTap != nil {
		p.image(i.art, around(in.middle(), 24, 24))
		p.control(around(in.middle(), Touch, Touch), Touch/2, i.label, i.onTap)
	}
}

// StepButton returns an [Icon] for a panel, which fades if onTap is nil, so that a pair stays a pair.
func StepButton(art fyne.Resource, label string, onTap func()) Node {
	return Width(Touch, step{icon{art, label, onTap}})
}

type step struct{ icon }

func (s step) draw(p *painter, in box) {
	face := square(in.middle(), Touch)
	p.pill(face, style{look.Panel, look.Edge, 1})
	s.icon.draw(p, in)
	if s.onTap == nil {
		p.image(s.art, square(in.middle(), 24))
		p.pill(face, style{fill: look.Fade})
	}
}

// Pressable makes a panel into a button.
func Pressable(label string, onTap func(), panel Node) Node { return pressable{panel, label, onTap} }

type pressable struct {
	Node
	label string
	onTap func()
}

func (b pressable) height(width float32) float32 { return max(b.Node.height(width), Touch) }

func (b pressable) draw(p *painter, in box) {
	b.Node.draw(p, in)
	p.control(in, corner, b.label, b.onTap)
}

// Item returns a pressable panel with a word at its side that says what
// pressing it does.
func Item(title, detail, verb string, onTap func()) Node {
	return Pressable(title, onTap, Panel(ItemRow(title, detail, verb)))
}

// ItemRow returns what is written on an [Item].
func ItemRow(title, detail, verb string) Node {
	action := Strong(verb).Sized(14).In(look.Lantern)
	return Row(
		Middle(Spaced(2, Strong(title).Lines(2), Small(detail))),
		If(verb != "", Width(action.measure(verb)+1, Middle(action))),
	)
}

// Lead returns one underlined line to press.
func Lead(label string, ink color.NRGBA, onTap func()) Node {
	return Pressable(label, onTap, Middle(underlined{Small(label).In(ink).Centred().Lines(1)}))
}

type underlined struct{ Text }

func (u underlined) draw(p *painter, in box) {
	u.Text.draw(p, in)
	t, lines := u.fit(in.w)
	p.rect(around(in.middle().AddXY(0, in.h/2+1), t.measure(lines[0]), 1), 0, style{fill: t.ink})
}

// Toggle returns a setting that is on or off. If onTap is nil it can only be read.
func Toggle(label, about string, on bool, onTap func()) Node {
	words := Spaced(2, Strong(label).Sized(15), Small(about))
	return Pressable(label, onTap, Panel(Row(Middle(words), Width(42, switchKnob(on)))))
}

// Tile returns a picture over its label, framed if it is chosen.
func Tile(art fyne.Resource, label string, chosen bool, onTap func()) Node {
	name, ground := Small(label), panelStyle
	if chosen {
		name, ground = name.In(look.Lantern), style{look.Panel, look.Lantern, 2}
	}
	return Pressable(label, onTap, styled{Pad(2, 6, Spaced(2, Picture(art, 36), name.Centred().Lines(1))), ground})
}

type switchKnob bool

func (switchKnob) height(float32) float32 { return 24 }

func (on switchKnob) draw(p *painter, in box) {
	track := around(in.middle(), in.w, 24)
	knob := box{track.x + 4, track.y + 4, 16, 16}
	ground, ink := look.Edge, look.Mist
	if on {
		ground, ink = look.Lantern, look.Night
		knob.x = track.x + track.w - 20
	}
	p.pill(track, style{fill: ground})
	p.pill(knob, style{fill: ink})
}

// Key returns one of a keypad's digits.
func Key(label string, onTap func()) Node {
	const height = 56
	return Pressable(label, onTap, styled{Between(height, height, Middle(Strong(label).Sized(24).Centred())), panelStyle})
}

// Option returns one of a row of alternatives.
func Option(label string, chosen bool, onTap func()) Node {
	face := styled{Pad(6, 0, Middle(Body(label).Centred().Lines(1))), panelStyle}
	if chosen {
		face = styled{Pad(6, 0, Middle(Strong(label).Sized(15).In(look.Night).Centred().Lines(1))), style{fill: look.Lantern}}
	}
	return Pressable(label, onTap, face)
}

// HoldButton returns a button that reports being held down, and being let go.
func HoldButton(label string, ink color.NRGBA, onHold func(held bool)) Node {
	return holdButton{Body(label).Sized(14).In(ink), onHold}
}

type holdButton struct {
	text   Text
	onHold func(bool)
}

func (holdButton) height(float32) float32 { return buttonHeight }

func (h holdButton) draw(p *painter, in box) {
	p.rect(in, corner, style{look.Panel, look.Edge, 1})
	Middle(h.text.Centred().Lines(2)).draw(p, in.inset(Gap, 0))
	p.holdControl(in, h.text.words, h.onHold)
}
