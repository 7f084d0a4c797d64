package look

import (
	"sync"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/ui/internal/art"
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

// Portrait returns the picture on a player's own card: see [art.Portrait].
func Portrait(c game.Card) fyne.Resource { return cardArt()[c].portrait }

type cardPictures struct{ emblem, face, portrait fyne.Resource }

var cardArt = sync.OnceValue(func() map[game.Card]cardPictures {
	all := map[game.Card]cardPictures{}
	for _, c := range game.Cards() {
		all[c] = cardPictures{
			emblem:   resource("emblem-"+c.String(), art.Emblem(c)),
			face:     resource("face-"+c.String(), art.Face(c)),
			portrait: resource("portrait-"+c.String(), art.Portrait(c)),
		}
	}
	return all
})

// The lynch vote's tokens: face down, and for each of the two suspects.
var (
	VoteBack = drawing("vote-back")
	Votes    = [2]fyne.Resource{vote("footprint"), vote("fur")}
)

func vote(evidence string) fyne.Resource {
	return resource("vote-"+evidence, art.Vote(art.Drawing(evidence)))
}
