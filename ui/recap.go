package ui

import (
	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/protocol"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// A recap tells of a finished game, on its end screen or from its record.
type recap struct {
	words.Narrator

	report *protocol.Report // nil until the audit is done
	ending *game.Ending     // nil if no side won
	alive  game.Seats

	me     game.Seat // NoSeat if the reader had none
	window fyne.Size
	turn   func(game.Seat, game.Card) kit.Flip // shows a seat's card
}

// retell shows a game from its report alone.
func (a *app) retell(report *protocol.Report) kit.Node {
	r := recap{
		Narrator: a.Catalog.Narrator(report.Names), report: report, me: game.NoSeat, window: a.stage.Size(),
		turn: func(_ game.Seat, card game.Card) kit.Flip { return kit.Flip{Face: look.Card(card)} },
	}
	if report.Story != nil {
		r.ending, r.alive = report.Story.Ending()
	}
	outcome := kit.If(report.Outcome != protocol.Won, aside(a.Outcome(report.Outcome)))
	return kit.Spaced(16, kit.Column(kit.Title(a.upshot(report)).In(look.Lantern), outcome), r.verdict(), r.cards(), r.story())
}

// cards turns every card over. If no side won, only the audit can.
func (r recap) cards() kit.Node {
	ending := r.ending
	if story := r.told(); ending == nil && story != nil {
		ending, _ = story.Ending()
	}
	if ending == nil {
		return nil
	}
	everyone := game.AllSeats(len(ending.Roles))
	if ending.Winners == 0 {
		return r.layOut(ending, everyone)
	}
	return kit.Column(
		kit.Label(r.Say("app.end.winners")).In(look.Lantern), r.layOut(ending, ending.Winners),
		kit.Label(r.Say("app.end.others")), r.layOut(ending, everyone&^ending.Winners),
	)
}

// layOut sets some seats' cards side by side, each over its player's name.
func (r recap) layOut(ending *game.Ending, seats game.Seats) kit.Node {
	height := float32(78)
	if isWide(r.window) && r.window.Height > 600 && len(ending.Roles) <= 14 {
		height = 124
	}
	var tiles []kit.Node
	for s := range seats.All() {
		name := kit.Strong(r.Player(s)).Sized(13).Centred().Lines(2)
		if s == r.me {
			name = name.In(look.Lantern)
		}
		var badge fyne.Resource
		if !r.alive.Has(s) {
			badge = look.Ghost
		}
		card := r.turn(s, ending.Dealt[s])
		role := aside(r.Role(ending.Dealt[s], ending.Roles[s])).Sized(12).Lines(3)
		if !card.FaceUp() {
			role = role.In(look.Clear) // it keeps its room
		}
		tiles = append(tiles, kit.Spaced(4, kit.Card(card, height, badge), kit.Spaced(0, name, role)))
	}
	return kit.Tiles(height*0.92, tiles...)
}

// verdict needs the report.
func (r recap) verdict() kit.Node {
	ink := look.Ember
	switch r.report.Verdict {
	case protocol.Verified:
		ink = look.Moss
	case protocol.Incomplete:
		ink = look.Lantern
	}
	lines := r.Verdict(r.report)
	return kit.Framed(ink, kit.Strong(lines[0]).Sized(14).In(ink), paragraphs(kit.Small, lines[1:]...))
}

// told returns the story, if the audit has found one.
func (r recap) told() *game.Story {
	if r.report == nil {
		return nil
	}
	return r.report.Story
}

func (r recap) story() kit.Node {
	story := r.told()
	if story == nil {
		return nil
	}
	var chapters []kit.Node
	for i, chapter := range r.Story(story) {
		dot := look.Mist
		if i%2 == 1 {
			dot = look.Lantern // nights and days take turns
		}
		last := len(chapter.Lines) - 1
		chapters = append(chapters, kit.Milestone(dot,
			kit.Label(chapter.Title), paragraphs(kit.Small, chapter.Lines[:last]...), kit.Body(chapter.Lines[last])))
	}
	praise := r.BestGuesser(story)
	return kit.Column(kit.Spaced(0, chapters...), kit.If(praise != "", kit.Panel(pictured(look.Crown, kit.Body(praise)))))
}
