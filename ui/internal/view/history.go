package view

import (
	"slices"

	"lupus/game"
	"lupus/ui/internal/screen"
)

// historyButton is on every screen from the first dawn, but for the night's.
func (p play) historyButton() *screen.Button {
	open := only(!p.telling(), screen.OpenHistory.Action()) // it stays, greyed out, so that a scene moves no hold button
	return only(p.board.Night() > 0 && !p.phase.AtNight(), new(secondary(p.Say("app.history.open"), open)))
}

// A HistorySheet is the public side of the game so far, by day or by player.
type HistorySheet struct{}

func (HistorySheet) render(v *viewer) screen.Sheet {
	p := v.play()
	order := func(id string, byPlayer bool) screen.Option {
		return screen.Option{Label: p.Say(id), Chosen: p.state.ByPlayer == byPlayer, Action: screen.Action{Verb: screen.SetByPlayer, On: byPlayer}}
	}
	tell := p.HistoryByDay
	if p.state.ByPlayer {
		tell = p.HistoryByPlayer
	}

	var b body
	b.options(order("app.history.by-day", false), order("app.history.by-player", true))
	for _, chapter := range tell(p.board, p.phase) {
		b.panel(styled(screen.HeadingText, chapter.Title), styled(screen.DetailText, chapter.Lines...))
	}
	return screen.Sheet{Kind: "history", Title: p.Say("app.history.title"), Blocks: b.blocks}
}

// A CardsInPlaySheet lists the rules and the cards of the game under way.
type CardsInPlaySheet struct{}

func (CardsInPlaySheet) render(v *viewer) screen.Sheet {
	p := v.play()
	rules := p.board.Rules
	lines := append(p.Variants(rules), p.Timers(p.game.Timers))
	for s := range p.board.Aftermaths() {
		if s.Kind == game.Shown || s.Kind == game.Pardoned {
			lines = append(lines, p.Aftermath(s))
		}
	}

	var b body
	b.text(screen.SmallText, lines...)
	b.entries(p.summaries(rules, slices.Compact(rules.Deck.Cards())...)...)
	return screen.Sheet{Kind: "cards-in-play", Title: p.Say("app.menu.cards"), Blocks: b.blocks}
}
