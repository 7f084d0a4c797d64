package ui

import (
	"fmt"

	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
)

func (p play) deal() page {
	shuffled, players := p.game.Shuffled, len(p.game.Names)
	dial := kit.Dial{
		Figure: kit.Body(fmt.Sprintf("%d/%d", shuffled.Len(), players)),
		Gauged: true, Full: float32(shuffled.Len()) / float32(players),
	}
	doing := p.Say("app.deal.working")
	if p.game.Waiting.Len() == 1 {
		doing = p.About("app.deal.turn", p.game.Waiting.Lowest())
	}
	return page{
		scene: p.ring(dial, func(s game.Seat, seat *kit.Seat) {
			seat.Called = p.game.Waiting.Has(s)
			seat.Badge(look.Done, shuffled.Has(s))
			if seat.Called && p.game.Waiting.Len() == 1 {
				seat.Badge(look.CardBack, true)
				seat.Await(kit.Flight{From: int(p.news.from), Art: look.CardBack, Left: p.motion(deckPassed, 0, hop)})
			}
		}),
		notes: announcement(doing, p.Say("app.deal.about")),
	}
}

// dealTo sends a card from the middle of the table to a seat, in its turn.
func (p play) dealTo(s game.Seat, seat *kit.Seat) {
	seat.Await(kit.Flight{From: kit.Hub, Art: look.CardBack, Left: p.motion(cardsDealt, p.inTurn(s), hop)})
}

// phrase is for the table to compare, once the cards are dealt.
func (p play) phrase() kit.Node {
	return kit.Spaced(2,
		aside(p.Say("app.deal.phrase")),
		kit.Title(p.Phrase(p.game.ID)).Sized(20).In(look.Lantern),
		kit.If(p.game.Redeals > 0, warning(p.Redeals(p.game.Redeals)).Centred()),
	)
}
