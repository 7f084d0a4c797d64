package look

import (
	"bytes"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"lupus/game"
)

// CardAspect is a card's width over its height.
const CardAspect = 112.0 / 148

// CardBack is what every card looks like face down.
var CardBack = drawing("card-back")

// Card returns a card's face. Like [Emblem], it can be recognised across a
// room, so it must never show a player's own card before the game is over.
func Card(c game.Card) fyne.Resource { return cardArt()[c].face }

// Emblem returns the square picture on a card's face, for where a whole card
// would be too small.
func Emblem(c game.Card) fyne.Resource { return cardArt()[c].emblem }

// emblems is the folder with all of a card's art: one drawing, under the card's name.
const emblems = "cards"

type cardPictures struct{ emblem, face fyne.Resource }

var cardArt = sync.OnceValue(func() map[game.Card]cardPictures {
	all, blank := map[game.Card]cardPictures{}, drawing("card")
	for _, c := range game.Cards() {
		emblem := drawing(emblems + "/" + c.String())
		all[c] = cardPictures{emblem, stamped(blank, emblem, "translate(12.8 30.8) scale(0.9 0.9)")}
	}
	return all
})

// The lynch vote's tokens: face down, and for each of the two suspects.
var (
	VoteBack = drawing("vote-back")
	Votes    = [2]fyne.Resource{vote(Footprint), vote(Fur)}
)

func vote(evidence fyne.Resource) fyne.Resource {
	return stamped(drawing("vote"), evidence, "translate(14 13) scale(0.7 0.7)")
}

// stamped returns a blank with an emblem on it, placed by an SVG transform.
func stamped(blank, emblem fyne.Resource, transform string) fyne.Resource {
	const end = "</svg>\n"
	_, shapes, _ := bytes.Cut(emblem.Content(), []byte(">"))
	return fyne.NewStaticResource("face-"+emblem.Name(), slices.Concat(
		bytes.TrimSuffix(blank.Content(), []byte(end)),
		[]byte(`<g transform="`+transform+`">`),
		bytes.TrimSuffix(shapes, []byte(end)),
		[]byte("</g>"+end),
	))
}
