package ui

import (
	"cmp"
	"slices"

	"lupus/game"
	"lupus/p2p"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// settings is the deck editor. Only the keeper can press anything in it.
func (l lobby) settings() sheet {
	s := l.Settings
	var paces []kit.Node
	for _, pace := range []p2p.Pace{p2p.Relaxed, p2p.Normal, p2p.Brisk} {
		chosen := pace == cmp.Or(s.Pace, p2p.Normal)
		paces = append(paces, kit.Option(l.Pace(pace), chosen, l.sets(func(s *p2p.Settings) { s.Pace = pace })))
	}
	var cards []kit.Node
	for _, card := range game.Specials() {
		cards = append(cards, l.special(card))
	}
	var refusal kit.Node
	if _, err := s.Rules(l.size()); err != nil {
		refusal = warning(l.Error(err))
	}
	return sheet{
		title: l.Say("app.settings.title"),
		body: kit.Column(
			kit.If(!l.keeping(), kit.Small(l.Error(p2p.ErrNotKeeper))),
			kit.Label(l.Say("app.settings.pace")),
			kit.Row(paces...),
			kit.Toggle(l.Say("app.settings.gentle"), s.Gentle,
				l.sets(func(s *p2p.Settings) { s.Gentle = !s.Gentle }),
				kit.Small(l.Say("app.settings.gentle-about"))),
			kit.If(l.size() == game.MinPlayers, kit.Toggle(l.Say("app.settings.wise"), !s.NoWiseOldMan,
				l.sets(func(s *p2p.Settings) { s.NoWiseOldMan = !s.NoWiseOldMan }),
				kit.Small(l.Say("app.settings.wise-about")))),
			kit.Label(l.Say("app.settings.deck")),
			kit.Toggle(l.Say("app.settings.suggested"), !s.Custom,
				l.sets(func(s *p2p.Settings) { s.Custom, s.Specials = !s.Custom, l.specials() }),
				kit.Small(l.Say("app.settings.suggested-about"))),
			kit.Column(cards...),
			kit.Label(l.Say("app.settings.always")),
			l.summaries(game.Villager, game.Werewolf, game.Seer),
		),
		actions: kit.Column(refusal, kit.Primary(l.Say("app.done"), l.dismiss)),
	}
}

// size returns the number of players that the deck is for.
func (l lobby) size() int { return len(l.Members) + l.vacancies() }

func (l lobby) specials() []game.Card {
	if l.Settings.Custom {
		return slices.Clone(l.Settings.Specials)
	}
	return game.Suggested(l.size())
}

func (l lobby) special(card game.Card) kit.Node {
	in := slices.Contains(l.specials(), card)
	flip := l.sets(func(s *p2p.Settings) {
		s.Custom, s.Specials = true, slices.DeleteFunc(l.specials(), func(c game.Card) bool { return c == card })
		if !in {
			s.Specials = append(s.Specials, card)
		}
	})
	advice := l.Say("deck.unadvised", words.Text("Card", l.Card(card)), words.Count(card.AdvisedFrom()))
	return kit.PicturedToggle(emblem(card), l.Card(card), in, flip,
		kit.Small(l.Summary(card)),
		kit.If(in && l.size() < card.AdvisedFrom(), warning(advice)))
}

// sets returns a tap that changes the settings, or nil for anyone but the keeper.
func (l lobby) sets(change func(*p2p.Settings)) func() {
	return when(l.keeping(), func() {
		s := l.Settings
		change(&s)
		l.send(func(d Device) error { return d.Configure(s) })
	})
}

// summaries lists cards with a line on each.
func (a *app) summaries(cards ...game.Card) kit.Node {
	var panels []kit.Node
	for _, card := range cards {
		about := kit.Spaced(2, kit.Strong(a.Card(card)).Sized(15), kit.Small(a.Summary(card)))
		panels = append(panels, kit.Panel(kit.Row(emblem(card), kit.Middle(about))))
	}
	return kit.Column(panels...)
}

// emblem is a card's picture, to lead a row.
func emblem(card game.Card) kit.Node {
	const side = 44
	return kit.Width(side+4, kit.Within(side, side, kit.Picture(look.Emblem(card), side)))
}
