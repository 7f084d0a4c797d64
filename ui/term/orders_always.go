package term

import (
	"slices"

	"github.com/mattn/go-runewidth"

	"lupus/game"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (s *session) help(string) error {
	lines := []string{"", s.Say("cli.help.intro")}
	for _, o := range s.orders() {
		if s.shown.Table.Lobby != nil && o.lobby == nil || s.shown.Table.Game != nil && o.game == nil {
			continue
		}
		usage := runewidth.FillRight(o.usage, 18)
		if s.Language() == words.Korean {
			usage += runewidth.FillRight(o.korean, 10)
		}
		lines = append(lines, "  "+usage+s.Say("cli.help."+o.name()))
	}
	s.console.print(lines...)
	return nil
}

// showTable prints the seating, which a small terminal's panel may not hold.
func (s *session) showTable(string) error {
	lines := []string{""}
	table := s.shown.Table
	switch page := s.page(); {
	case page.Lobby != nil:
		lines = append(lines, s.lobbyPanel(page.Lobby)...)
	case page.End != nil:
		lines = slices.Concat(lines, s.roster(page.End.Seats), termsLines(s.Catalog, page.End.Recap.Account.Terms))
	default:
		lines = slices.Concat(lines, s.roster(page.Game.Seats), termsLines(s.Catalog, s.Terms(table.Game.View.Board.Rules)))
	}
	if table.Code != "" {
		lines = append(lines, s.Say("cli.table.code", words.Text("Code", table.Code)))
	}
	if len(s.shown.Others) > 0 {
		lines = append(lines, screen.Elsewhere(s.Catalog, s.shown.Others))
	}
	s.console.print(lines...)
	return nil
}

func (s *session) showCards(string) error {
	lines := []string{""}
	for _, card := range game.Cards() {
		if g := s.shown.Table.Game; g == nil || g.View.Board.Rules.Deck.Has(card) {
			lines = append(lines, s.CardAndNickname(card)+": "+s.Summary(card))
		}
	}
	s.console.print(lines...)
	return nil
}

// askToLeave leaves at once, unless that would cost the table a player mid-game, or
// its browsers their way to each other. A script that has no seat to lose is only told of those.
func (s *session) askToLeave(string) error {
	var warning []string
	g := s.page().Game
	losesSeat := g != nil && g.Parting != "" && s.shown.Table.Game.View.Seat != game.NoSeat
	switch stranded := s.shown.Table.Stranded; {
	case stranded > 0 && !s.typing && !losesSeat:
		s.console.print(s.StrandedWarning(stranded))
	case stranded > 0:
		warning = []string{s.StrandedWarning(stranded), s.Say("cli.order.leave-anyway")}
	case losesSeat:
		warning = []string{g.Parting, s.Say("cli.order.leave-again")}
	}
	if warning == nil || s.confirmed("leave") {
		return s.leave()
	}
	s.warn("leave", warning...)
	return nil
}
