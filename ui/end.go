package ui

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"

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
	if pg.subtitle = p.Say("app.end.checking"); result.Report != nil {
		pg.subtitle = p.VerdictTitle(result.Report.Verdict) // on a phone the verdict itself is far down
	}
	summary := announcement(p.Outcome(result.Outcome))
	if ending := p.board.Ending; ending != nil {
		pg.title = strings.TrimSuffix(p.Winner(ending.Winner), ".")
		summary = kit.Column(p.myResult(ending), p.lastBlow())
	}
	if cards := p.cards(); isWide(p.stage.Size()) {
		pg.scene, pg.notes = kit.Middle(kit.Spaced(20, summary, cards)), kit.Spaced(16, p.verdict(), p.tally(), p.story())
	} else {
		pg.notes = kit.Spaced(16, summary, cards, p.verdict(), p.tally(), p.story())
	}
	return pg
}

// myResult shows the player's card beside how they fared.
func (p play) myResult(ending *game.Ending) kit.Node {
	if !p.seated() {
		return nil
	}
	edge, ink, fate := look.Edge, look.Moon, p.Say("result.lost")
	if ending.Winners.Has(p.me) {
		edge, ink, fate = look.Lantern, look.Lantern, p.Say("result.won")
	}
	why := strings.TrimPrefix(p.Result(&p.game.View), fate)
	return kit.Framed(edge, kit.Row(
		kit.Card(p.turning(ending.Dealt[p.me], 0), 96, nil),
		kit.Pad(4, 0, kit.Middle(kit.Spaced(4,
			kit.Strong(fate).Sized(20).In(ink).Lines(1), kit.Body(why).Sized(14),
		))),
	))
}

// turning returns a card that turns over a delay after the game has ended.
func (p play) turning(card game.Card, delay time.Duration) kit.Flip {
	return kit.Flip{Back: look.CardBack, Face: look.Card(card), Left: p.motion(gameEnded, breath+delay, turnOver)}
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
	everyone := game.AllSeats(len(ending.Roles))
	if ending.Winners == 0 {
		return p.layOut(ending, everyone)
	}
	return kit.Column(
		kit.Label(p.Say("app.end.winners")).In(look.Lantern), p.layOut(ending, ending.Winners),
		kit.Label(p.Say("app.end.others")), p.layOut(ending, everyone&^ending.Winners),
	)
}

// layOut sets some seats' cards side by side, each over its player's name.
func (p play) layOut(ending *game.Ending, seats game.Seats) kit.Node {
	height := float32(78)
	if size := p.stage.Size(); isWide(size) && size.Height > 600 && len(ending.Roles) <= 14 {
		height = 124
	}
	var tiles []kit.Node
	for s := range seats.All() {
		name := kit.Strong(p.Player(s)).Sized(13).Centred().Lines(2)
		if s == p.me {
			name = name.In(look.Lantern)
		}
		var badge fyne.Resource
		if !p.board.Alive.Has(s) {
			badge = look.Ghost
		}
		card := p.turning(ending.Dealt[s], turnOver+p.inTurn(s))
		role := aside(p.Role(ending.Dealt[s], ending.Roles[s])).Sized(12).Lines(3)
		if !card.FaceUp() {
			role = role.In(look.Clear) // it keeps its room
		}
		tiles = append(tiles, kit.Spaced(4, kit.Card(card, height, badge), kit.Spaced(0, name, role)))
	}
	return kit.Tiles(height*0.92, tiles...)
}

func (p play) verdict() kit.Node {
	report := p.game.Result.Report
	if report == nil {
		return kit.Panel(kit.Strong(p.Say("app.end.checking")), kit.Small(p.Say("app.end.gathering")), p.working())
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
	return kit.Column(kit.Spaced(0, chapters...), p.bestGuesser(story))
}

func (p play) bestGuesser(story *game.Story) kit.Node {
	praise := p.BestGuesser(story)
	return kit.If(praise != "", kit.Panel(kit.Row(kit.Width(28, kit.Picture(look.Crown, 28)), kit.Middle(kit.Body(praise)))))
}
