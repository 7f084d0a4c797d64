package ui

import (
	"strings"

	"lupus/game"
	"lupus/protocol"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
)

func (p play) end() page {
	result := p.game.Result
	pg := page{
		name: "end", title: p.Phase(game.Over), daylight: true,
		left:  kit.Icon(look.Back, p.Say("app.leave.title"), p.opens(p.leave)),
		right: p.menuIcon(),
		actions: kit.Row(
			kit.Secondary(p.Say("app.end.save"), when(result.Record != nil, func() { p.save(result.Record) })),
			kit.Primary(p.Say("app.end.again"), p.sends(Device.PlayAgain)),
		),
	}
	summary := announcement(p.Outcome(result.Outcome))
	if ending := p.board.Ending; ending != nil {
		pg.title = strings.TrimSuffix(p.Winner(ending.Winner), ".")
		summary = kit.Column(headline(p.Result(&p.game.View)), p.lastBlow())
	}
	if cards := p.cards(); isWide(p.stage.Size()) {
		pg.scene, pg.notes = kit.Middle(kit.Spaced(20, summary, cards)), kit.Spaced(16, p.verdict(), p.tally(), p.story())
	} else {
		pg.notes = kit.Spaced(16, summary, cards, p.verdict(), p.tally(), p.story())
	}
	return pg
}

// lastBlow tells the dawn or the lynch that decided the game, which has had no
// screen of its own.
func (p play) lastBlow() kit.Node {
	today := p.board.Today()
	if today.Lynched == game.NoSeat {
		return aside(p.Dawn(today)[0])
	}
	return paragraphs(aside, p.Lynch(today)...)
}

// cards turns every card over. If no side won, only the audit can.
func (p play) cards() kit.Node {
	ending := p.board.Ending
	if story := p.toldStory(); ending == nil && story != nil {
		ending = new(game.Ending)
		for _, s := range story.Seats {
			ending.Dealt = append(ending.Dealt, s.Card)
		}
		ending.Roles = ending.Dealt
	}
	if ending == nil {
		return nil
	}
	var tiles []kit.Node
	tile := max(156, p.stage.Size().Width/6)
	for s := range game.AllSeats(len(ending.Roles)).All() {
		role, edge := ending.Roles[s], look.Clear
		name := kit.Strong(p.Player(s)).Sized(14).Lines(1)
		if s == p.me {
			name = name.In(look.Lantern)
		}
		card := kit.Small(p.Role(ending.Dealt[s], role)).Lines(2)
		if role.Side() != game.Village {
			card = card.In(look.Ember)
		}
		var marks []kit.Node
		if ending.Winners.Has(s) {
			edge, marks = look.Lantern, append(marks, kit.Picture(look.Crown, 16))
		}
		if !p.board.Alive.Has(s) {
			marks = append(marks, kit.Picture(look.Ghost, 16))
		}
		tiles = append(tiles, kit.Framed(edge, kit.Row(kit.Middle(kit.Spaced(1, name, card)), kit.Width(16, kit.Middle(kit.Spaced(2, marks...))))))
	}
	return kit.Tiles(tile, tiles...)
}

func (p play) verdict() kit.Node {
	report := p.game.Result.Report
	if report == nil {
		return kit.Panel(kit.Strong(p.Say("app.end.checking")), kit.Small(p.Say("app.end.gathering")))
	}
	ink := look.Ember
	switch report.Verdict {
	case protocol.Verified:
		ink = look.Moss
	case protocol.Incomplete:
		ink = look.Lantern
	}
	return kit.Framed(ink, kit.Strong(p.VerdictTitle(report.Verdict)).In(ink), paragraphs(kit.Small, p.Verdict(report)...))
}

func (p play) toldStory() *game.Story {
	if report := p.game.Result.Report; report != nil {
		return report.Story
	}
	return nil
}

func (p play) story() kit.Node {
	story := p.toldStory()
	if story == nil {
		return nil
	}
	var chapters []kit.Node
	for i, chapter := range p.Story(story) {
		dot := look.Mist
		if i%2 == 1 {
			dot = look.Lantern // nights and days take turns
		}
		last := len(chapter.Lines) - 1
		chapters = append(chapters, kit.Milestone(dot,
			kit.Label(chapter.Title), paragraphs(kit.Small, chapter.Lines[:last]...), kit.Body(chapter.Lines[last])))
	}
	return kit.Column(kit.Spaced(0, chapters...), kit.Panel(kit.Body(p.BestGuesser(story))))
}
