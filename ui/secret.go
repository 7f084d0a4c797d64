package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

const (
	paperWidth  = 330
	cardHeight  = 440
	noteHeight  = 190
	gripsHeight = 72
	clockHeight = 28
)

func (p *pen) grip(g screen.Grip) kit.Node {
	ink := look.Mist
	if g.Secret == screen.NoteSecret {
		ink = look.Moon
	}
	return kit.HoldButton(g.Label, ink, func(held bool) {
		if held {
			p.do(g.Press)
		} else {
			p.do(g.Release)
		}
	})
}

// paper shows a secret in small type, in one ink, on a panel of one size and one
// glow for every role.
func (p *pen) paper(s screen.Paper) kit.Node {
	text, height := cardText(s), float32(cardHeight)
	if s.Secret == screen.NoteSecret {
		text, height = paragraphs(func(line string) kit.Text { return aside(line).Sized(14) }, s.Lines...), noteHeight
	}
	clock := kit.Between(clockHeight, clockHeight, headline(s.Clock).Sized(20))
	pretence := kit.Framed(look.Lantern, headline(s.Pretence).Lines(1)) // the veil dims the title that says so
	return kit.Layers(
		kit.Dimmed(kit.Column(
			kit.Grow(kit.TouchSensor(func() { p.do(s.Cover) }, kit.Within(paperWidth, height+clockHeight, kit.Spaced(0, clock, kit.Grow(kit.SecretPanel(text)))))),
			kit.Space(gripsHeight),
		)),
		kit.If(pretence != nil, kit.Within(paperWidth, pageHeight, kit.Pad(0, margin, kit.Column(pretence)))),
	)
}

func cardText(s screen.Paper) kit.Node {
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
