package ui

import (
	"image/color"

	"fyne.io/fyne/v2"

	"lupus/protocol"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// retelling shows a game from its record alone.
func (r *renderer) retelling(recap screen.Recap) kit.Node {
	a := recap.Account
	title := kit.Column(kit.Title(a.Title).In(look.Lantern), kit.If(!a.Won, aside(a.Ending)))
	return kit.Spaced(16, title, maybe(a.Audit, verdict), r.cast(recap, nil), story(a))
}

// cast sets each camp's cards side by side, and turns them over seat by seat.
func (r *renderer) cast(recap screen.Recap, ended *screen.News) kit.Node {
	players, height := len(recap.Account.Cast), float32(78)
	roomy := isWide(r.size) && r.size.Height > 600 && players <= 14
	if roomy {
		height = 124
	}
	tile := func(part words.CastMember) kit.Node {
		name := headline(part.Name).Sized(13).Lines(2)
		if part.Seat == recap.Mine {
			name = name.In(look.Lantern)
		}
		var badge fyne.Resource
		if !part.Alive {
			badge = look.Ghost
		} else if part.Bot {
			badge = look.Bot
		}
		card := r.turning(part.Dealt, ended, turnOver+inTurn(part.Seat, players))
		return kit.Spaced(4, kit.Card(card, height, badge), kit.Spaced(0, name, caption(card, aside(part.Role).Sized(12).Lines(3))))
	}
	return stack(recap.Camps, func(c screen.Camp) kit.Node {
		title := kit.Label(c.Title)
		if c.Won {
			title = title.In(look.Lantern)
		}
		return kit.Column(title, kit.Tiles(height*0.92, each(c.Parts, tile)...))
	})
}

// caption hides a card's name until it is face up. The name keeps its room.
func caption(card kit.Flip, name kit.Text) kit.Text {
	if !card.FaceUp() {
		return name.In(look.Clear)
	}
	return name
}

func verdict(a words.Audit) kit.Node {
	ink := verdictInk(a.Verdict)
	return kit.Framed(ink, kit.Strong(a.Judgement).Sized(14).In(ink), paragraphs(kit.Small, a.Details...))
}

func verdictInk(v protocol.Verdict) color.NRGBA {
	switch v {
	case protocol.Verified:
		return look.Moss
	case protocol.Incomplete:
		return look.Lantern
	}
	return look.Ember
}

func story(a words.Account) kit.Node {
	var chapters []kit.Node
	for i, chapter := range a.Story {
		dot := look.Mist
		if i%2 == 1 {
			dot = look.Lantern // nights and days take turns
		}
		last := len(chapter.Lines) - 1
		chapters = append(chapters, kit.Milestone(dot,
			kit.Label(chapter.Title), paragraphs(kit.Small, chapter.Lines[:last]...), kit.Body(chapter.Lines[last])))
	}
	return kit.Column(kit.Spaced(0, chapters...), kit.If(a.BestGuesser != "", kit.Panel(pictured(look.Crown, kit.Body(a.BestGuesser)))))
}
