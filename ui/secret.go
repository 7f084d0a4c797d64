package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

const (
	panelWidth        = 330
	cardHeight        = 440
	noteHeight        = 190
	holdButtonsHeight = 72
	clockHeight       = 28
)

func (r *renderer) holdButton(g screen.HoldButton) kit.Node {
	ink := look.Mist
	if g.Secret == screen.NoteSecret {
		ink = look.Moon
	}
	return kit.HoldButton(g.Label, ink, func(held bool) {
		if held {
			r.do(g.Press)
		} else {
			r.do(g.Release)
		}
	})
}

// secretPanel shows a secret in small type, in one ink, on a panel of one size and one
// glow for every role.
func (r *renderer) secretPanel(s screen.SecretPanel) kit.Node {
	text, height := cardText(s), float32(cardHeight)
	if s.Secret == screen.NoteSecret {
		text = paragraphs(func(line string) kit.Text { return aside(line).Sized(14) }, s.Lines...)
		height = noteHeight
	}
	clock := kit.Between(clockHeight, clockHeight, headline(s.Clock).Sized(20))
	pretence := kit.Framed(look.Lantern, headline(s.Pretence).Lines(1)) // the title that says so is dimmed
	return kit.Layers(
		kit.Dimmed(kit.Column(
			kit.Grow(kit.TouchSensor(func() { r.do(s.Cover) }, kit.Within(panelWidth, height+clockHeight, kit.Spaced(0, clock, kit.Grow(kit.SecretPanel(text)))))),
			kit.Space(holdButtonsHeight),
		)),
		kit.If(pretence != nil, kit.Within(panelWidth, pageHeight, kit.Pad(0, margin, kit.Column(pretence)))),
	)
}

func cardText(s screen.SecretPanel) kit.Node {
	learned := aside
	if s.Dense {
		learned = func(line string) kit.Text { return aside(line).Sized(11).Lines(2) }
	}
	return kit.Spaced(10,
		headline(s.Title).In(look.Mist),
		kit.Spaced(10, each(s.Lines, func(line string) kit.Node { return aside(line) })...),
		aside(s.Tip),
		paragraphs(learned, s.Learned...),
	)
}
