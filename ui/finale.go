package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

func (r *renderer) finale(f *screen.Finale) page {
	pg := page{notes: kit.Spaced(16, headline(f.Outcome), announcement(f.Verdict)), actions: r.buttons(f.Buttons)}
	if f.Players != nil {
		pg.centrepiece = r.unmasked(f)
		pg.notes = kit.Spaced(16, headline(f.Outcome), paragraphs(aside, f.LastBlow...), kit.Panel(announcement(f.Verdict)))
	}
	pg.notes = kit.Spaced(16, stack(f.Notices, r.notice), pg.notes)
	return pg
}

// unmasked shows every player's card at once.
func (r *renderer) unmasked(f *screen.Finale) kit.Node {
	columns, height := 4, float32(100)
	if len(f.Players) > 12 {
		columns, height = 5, 44
	}
	var tiles []kit.Node
	for s, player := range f.Players {
		name, card := headline(player.Name).Lines(1), r.turning(player.Card, f.News, inTurn(game.Seat(s), len(f.Players)))
		var crown fyne.Resource
		if card.FaceUp() && player.Won {
			name = name.In(look.Lantern)
			crown = look.Crown
		}
		tiles = append(tiles, kit.Spaced(1, kit.Card(card, height, crown), name, caption(card, aside(player.CardName).Lines(1))))
	}
	var rows []kit.Node
	for some := range slices.Chunk(tiles, columns) {
		rows = append(rows, kit.Row(append(some, slices.Repeat([]kit.Node{kit.Space(0)}, columns-len(some))...)...))
	}
	return kit.Middle(kit.Column(rows...))
}
