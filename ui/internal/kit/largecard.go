package kit

import (
	"maps"
	"math"
	"slices"
	"sync"

	"lupus/game"
	"lupus/ui/internal/look"
)

// LargeCard is a [SecretPanel] with a portrait, over words that must be in [look.Lantern].
// Every card has the same amount of that ink: the portrait is as large as its words
// leave ink for. The words are asked for at a scale of 1, or less if they need it.
func LargeCard(card game.Card, words func(scale float32) Node) Node { return largeCard{card, words} }

type largeCard struct {
	card  game.Card
	words func(scale float32) Node
}

const (
	portraitShare = 0.5  // of the panel's longer side
	fewestWords   = 0.05 // the ink of a card that says little, as a part of the portrait's room
)

func (c largeCard) height(width float32) float32 { return c.words(1).height(width) }

func (c largeCard) draw(p *painter, in box) {
	ground := p.secretGround(in, look.Lantern)
	room, rest := divide(in.inset(16, 14))
	scale := float32(1)
	for scale > 0.5 && c.words(scale).height(rest.w) > rest.h {
		scale -= 0.05
	}
	written := p.drawWords(Middle(c.words(scale)), rest)

	lights, most := portraitLights(), float64(min(room.w, room.h))
	faintest := slices.Min(slices.Collect(maps.Values(lights)))
	budget := most * most * (faintest + fewestWords*overPanel(look.Lantern))
	side := math.Round(min(math.Sqrt(max(budget-written, 0)/lights[c.card]), most))
	p.image(look.Portrait(c.card), square(room.middle(), float32(side)))

	excess := written + side*side*lights[c.card] - budget
	ground.FillColor = darken(look.Panel, excess/float64(in.w*in.h))
}

// divide puts the portrait above the words or, in a box that lies on its side, before them.
func divide(in box) (portrait, words box) {
	if in.w > in.h {
		w := min(in.w*portraitShare, in.h)
		return box{in.x, in.y, w, in.h}, box{in.x + w + Gap, in.y, in.w - w - Gap, in.h}
	}
	h := in.h * portraitShare
	return box{in.x, in.y + Gap, in.w, h}, box{in.x, in.y + Gap + h, in.w, in.h - Gap - h}
}

// portraitLights returns the mean brightness that each portrait adds to a panel. It
// weighs them all at once, so that no card takes longer to uncover than another.
var portraitLights = sync.OnceValue(func() map[game.Card]float64 {
	const side = 64
	lights := map[game.Card]float64{}
	for _, card := range game.Cards() {
		painted := RenderImage(onPanel{Picture(look.Portrait(card), side)}, side)
		size := painted.Bounds().Size()
		for y := range size.Y {
			for x := range size.X {
				lights[card] += overPanel(painted.At(x, y)) / float64(size.X*size.Y)
			}
		}
	}
	return lights
})

// onPanel is a node on a panel's ground, with no corners.
type onPanel struct{ Node }

func (o onPanel) draw(p *painter, in box) {
	p.rect(in, 0, panelStyle)
	o.Node.draw(p, in)
}
