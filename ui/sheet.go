package ui

import (
	"strings"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/screen"
)

func (p *pen) sheet(s *screen.Sheet) kit.Node {
	body, foot := p.sheetBody(s), p.buttons(s.Buttons)
	switch {
	case s.ByCode != nil: // the field stays in view, above a phone's keyboard
		foot = kit.Column(kit.Small(s.ByCode.Where), p.field("code", s.ByCode.Code), foot)
	case s.DeckEditor != nil:
		foot = kit.Column(warning(s.DeckEditor.Refusal), foot)
	case s.HouseRules != nil:
		foot = kit.Column(warning(s.HouseRules.Refusal), foot)
	case s.Lesson != nil:
		foot = kit.Row(kit.Width(64, kit.Middle(aside(s.Lesson.Place))), foot)
	}
	title := kit.Row(p.icon(s.Back), kit.Middle(kit.Strong(s.Title).Sized(18).Lines(2)), p.icon(s.Close))
	return kit.Column(title, kit.Grow(kit.Scroll(s.Title, kit.Pad(0, 4, body))), foot)
}

// sheetBody draws whichever kind of sheet it is.
func (p *pen) sheetBody(s *screen.Sheet) kit.Node {
	return kit.Column(
		maybe(s.Question, question),
		maybe(s.Menu, p.menu),
		maybe(s.Practice, p.practice),
		maybe(s.ByCode, causes),
		maybe(s.Joining, joining),
		maybe(s.Invite, p.inviteSheet),
		maybe(s.WiFi, p.wifiForm),
		maybe(s.DeckEditor, p.deckEditor),
		maybe(s.HouseRules, p.houseRules),
		maybe(s.CardsInPlay, cardsInPlay),
		maybe(s.SpareSeats, p.spareSeats),
		maybe(s.Rename, func(f screen.Field) kit.Node { return p.field("new-name", f) }),
		maybe(s.History, p.history),
		maybe(s.Share, func(s screen.Share) kit.Node { return paragraphs(kit.Small, strings.Split(s.Text, "\n")...) }),
		maybe(s.Learn, p.learn),
		maybe(s.Lesson, p.lesson),
		stack(s.Gallery, galleryEntry),
		stack(s.Legend, legendEntry),
		maybe(s.PastGames, p.pastGames),
		maybe(s.Record, p.record),
		maybe(s.About, p.about),
		kit.Small(s.Licence).Sized(11),
	)
}

func question(q screen.Question) kit.Node {
	return kit.Column(kit.Panel(phrase(q.Phrase), aside(q.Asker)), kit.Body(q.Text), kit.Small(q.Detail))
}
