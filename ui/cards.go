package ui

import (
	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// emblem is a card's picture, to lead a row.
func emblem(card game.Card) kit.Node {
	const side = 44
	return kit.Width(side+4, kit.Within(side, side, kit.Picture(look.Emblem(card), side)))
}

// faceUp lays cards side by side.
func faceUp(height float32, cards []game.Card) kit.Node {
	faces := each(cards, func(c game.Card) kit.Node { return kit.Picture(look.Card(c), height) })
	return kit.Within(float32(len(cards))*height*0.8, height, kit.Row(faces...))
}

// entry explains a card or a mark, beside its picture.
func entry(e screen.Entry) kit.Node {
	switch {
	case e.Mark != "":
		return kit.Panel(pictured(badges[e.Mark], kit.Spaced(2, kit.Strong(e.Name), kit.Small(e.Summary))))
	case e.Side == "":
		return kit.Panel(kit.Row(emblem(e.Card), kit.Middle(kit.Spaced(2, kit.Strong(e.Name).Sized(15), kit.Small(e.Summary)))))
	}
	return kit.Panel(kit.Row(
		kit.Width(76, kit.Middle(kit.Picture(look.Card(e.Card), 106))),
		kit.Pad(2, 0, kit.Spaced(3,
			kit.Strong(e.Name),
			kit.Small(e.Side).In(look.Lantern),
			kit.Body(e.Summary).Sized(14),
			kit.Small(e.AtNight),
		)),
	))
}
