package ui

import (
	"slices"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

const (
	panelWidth        = 330
	cardHeight        = 440
	largeCardHeight   = 490
	sidewaysWidth     = 560 // of a large card, in a window too low to stand it up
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

// secretPanel shows a secret in one ink, on a panel of one size and one glow for every role.
func (r *renderer) secretPanel(s screen.SecretPanel) kit.Node {
	clock := kit.Between(clockHeight, clockHeight, headline(s.Clock).Sized(20))
	underClock := func(width, height float32, panel kit.Node) kit.Node {
		return kit.Within(width, height+clockHeight, kit.Spaced(0, clock, kit.Grow(panel)))
	}
	var panel kit.Node
	switch {
	case s.Portrait != nil:
		card := kit.LargeCard(*s.Portrait, func(scale float32) kit.Node { return largeCardText(s, scale) })
		panel = kit.Fitting(panelWidth-margin, underClock(panelWidth, largeCardHeight, card), underClock(sidewaysWidth, largeCardHeight, card))
	case s.Everyone != nil:
		upright := underClock(panelWidth, cardHeight, kit.SecretPanel(everyoneText(s, 2)))
		sideways := underClock(sidewaysWidth, cardHeight, kit.SecretPanel(everyoneText(s, 4)))
		panel = kit.Fitting(panelWidth-margin, upright, sideways)
	case s.Secret == screen.NoteSecret:
		text := paragraphs(func(line string) kit.Text { return aside(line).Sized(14) }, s.Lines...)
		panel = underClock(panelWidth, noteHeight, kit.SecretPanel(text))
	default:
		panel = underClock(panelWidth, cardHeight, kit.SecretPanel(cardText(s)))
	}
	pretence := kit.Framed(look.Lantern, headline(s.Pretence).Lines(1)) // the title that says so is dimmed
	veil := kit.Dimmed(kit.Column(kit.Grow(kit.TouchSensor(func() { r.do(s.Cover) }, panel)), kit.Space(holdButtonsHeight)))
	if s.Portrait != nil {
		veil = kit.Dimmed(veil) // its clock lies over the page's title
	}
	return kit.Layers(
		veil,
		kit.If(pretence != nil, kit.Within(panelWidth, pageHeight, kit.Pad(0, margin, kit.Column(pretence)))),
	)
}

func largeCardText(s screen.SecretPanel, scale float32) kit.Node {
	sized := func(t kit.Text, size float32) kit.Text { return t.Sized(float32(int(size * scale))).In(look.Lantern) }
	plain := func(line string) kit.Text { return sized(aside(line), 16) }
	return kit.Spaced(12*scale,
		sized(kit.Title(s.Title).Lines(2), 38),
		sized(headline(s.Lines[0]), 18),
		paragraphs(plain, s.Lines[1:]...),
		plain(s.Tip),
		paragraphs(plain, s.Learned...),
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

// everyoneText gives each player two lines, so that the largest table fits whatever its names.
// A large table gets one more column.
func everyoneText(s screen.SecretPanel, columns int) kit.Node {
	const mostInLargeType = 12
	size := float32(14)
	if len(s.Everyone) > mostInLargeType {
		columns++
		size = 11
	}
	tiles := each(s.Everyone, func(u screen.SeatCard) kit.Node {
		return kit.Spaced(0, headline(u.Name).In(look.Mist).Sized(size).Lines(1), aside(u.Role).Sized(size).Lines(1))
	})
	for len(tiles)%columns != 0 {
		tiles = append(tiles, kit.Space(0))
	}
	rows := []kit.Node{headline(s.Title).In(look.Mist)}
	for row := range slices.Chunk(tiles, columns) {
		rows = append(rows, kit.Row(row...))
	}
	return kit.Spaced(8, rows...)
}
