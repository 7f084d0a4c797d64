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

func (b button) draw(f *painter, in box) {
	if b.onTap == nil {
		b.text.ink, b.style = look.Mist, panelStyle
	}
	in = around(in.middle(), in.w, buttonHeight)
	f.pill(in, b.style)
	Middle(b.text.Centred().Lines(2)).draw(f, in.inset(12, 0))
	f.control(in, buttonHeight/2, b.text.words, b.onTap)
	if b.style.fill == look.Lantern {
		f.markPrimary()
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

func (s slim) draw(f *painter, in box) {
	face := around(in.middle(), in.w, stripHeight-seatGap)
	f.pill(face, style{look.Night, look.Edge, 2})
	Middle(s.text.Centred().Lines(1)).draw(f, face.inset(Gap, 0))
	f.control(around(in.middle(), in.w, Touch), Touch/2, s.text.words, s.onTap)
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

func (i icon) draw(f *painter, in box) {
	if i.onTap != nil {
		f.image(i.art, around(in.middle(), 24, 24))
		f.control(around(in.middle(), Touch, Touch), Touch/2, i.label, i.onTap)
	}
}

// StepButton returns an [Icon] for a panel, which fades if onTap is nil, so that a pair stays a pair.
func StepButton(art fyne.Resource, label string, onTap func()) Node {
	return Width(Touch, step{icon{art, label, onTap}})
}

type step struct{ icon }

func (s step) draw(f *painter, in box) {
	face := square(in.middle(), Touch)
	f.pill(face, style{look.Panel, look.Edge, 1})
	s.icon.draw(f, in)
	if s.onTap == nil {
		f.image(s.art, square(in.middle(), 24))
		f.pill(face, style{fill: look.Fade})
	}
}

// Pressable makes a panel into a button.
func Pressable(label string, onTap func(), panel Node) Node { return pressable{panel, label, onTap} }

type pressable struct {
	Node
	label string
	onTap func()
}

func (p pressable) height(width float32) float32 { return max(p.Node.height(width), Touch) }

func (p pressable) draw(f *painter, in box) {
	p.Node.draw(f, in)
	f.control(in, corner, p.label, p.onTap)
}

// Item returns a pressable panel with a word at its side that says what
// pressing it does.
func Item(title, detail, verb string, onTap func()) Node {
	action := Strong(verb).Sized(14).In(look.Lantern)
	return Pressable(title, onTap, Panel(Row(
		Middle(Spaced(2, Strong(title).Lines(2), Small(detail))),
		If(verb != "", Width(action.measure(verb)+1, Middle(action))),
	)))
}

// Toggle returns a setting that is on or off, with any picture before its label
// and any notes under it. If onTap is nil it can only be read.
func Toggle(picture Node, label string, on bool, onTap func(), notes ...Node) Node {
	words := Spaced(2, Strong(label).Sized(15), Spaced(2, notes...))
	return Pressable(label, onTap, Panel(Row(picture, Middle(words), Width(42, switchKnob(on)))))
}

type switchKnob bool

func (switchKnob) height(float32) float32 { return 24 }

func (on switchKnob) draw(f *painter, in box) {
	track := around(in.middle(), in.w, 24)
	knob := box{track.x + 4, track.y + 4, 16, 16}
	ground, ink := look.Edge, look.Mist
	if on {
		ground, ink, knob.x = look.Lantern, look.Night, track.x+track.w-20
	}
	f.pill(track, style{fill: ground})
	f.pill(knob, style{fill: ink})
}

// Option returns one of a row of alternatives.
func Option(label string, chosen bool, onTap func()) Node {
	face := styled{Pad(6, 0, Middle(Body(label).Centred().Lines(1))), panelStyle}
	if chosen {
		face = styled{Pad(6, 0, Middle(Strong(label).Sized(15).In(look.Night).Centred().Lines(1))), style{fill: look.Lantern}}
	}
	return Pressable(label, onTap, face)
}

// HoldButton returns a pad that reports being held down, and being let go.
func HoldButton(label string, ink color.NRGBA, onHold func(held bool)) Node {
	return holdButton{Body(label).Sized(14).In(ink), onHold}
}

type holdButton struct {
	text   Text
	onHold func(bool)
}

func (holdButton) height(float32) float32 { return buttonHeight }

func (h holdButton) draw(f *painter, in box) {
	f.rect(in, corner, style{look.Panel, look.Edge, 1})
	Middle(h.text.Centred().Lines(2)).draw(f, in.inset(Gap, 0))
	f.holdControl(in, h.text.words, h.onHold)
}
