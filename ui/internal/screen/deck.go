package screen

import (
	"cmp"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// A DeckEditor shows a lobby's settings. Only the keeper can press anything in it.
type DeckEditor struct {
	Locked      string // why nothing can be pressed
	SetUps      []Option
	SetUp       string // what the chosen one is, if any
	Lean        string
	PaceLabel   string
	Paces       []Option
	Timers      string // as they result
	House       Item
	Rules       []Toggle
	DeckLabel   string
	Suggested   Toggle
	Specials    []Special
	AlwaysLabel string
	Always      []CardEntry
	Refusal     string // why these settings make no game
}

// A Special is a card that may be in the deck or not.
type Special struct {
	Card   game.Card
	Toggle Toggle
}

func (l lobby) deckEditor() Sheet {
	s, gentle := l.Settings, l.Settings.Gentle || l.size() < game.UsualPlayers && !l.Settings.NoGentle
	e := &DeckEditor{
		Locked:      only(!keeps(l.Lobby), l.Error(api.ErrNotKeeper)),
		Lean:        l.lean(),
		Timers:      l.allTimers(),
		PaceLabel:   l.Say("app.settings.pace"),
		House:       Item{l.Say("app.settings.house"), l.Say("app.settings.house-about"), l.changeOrView(), openHouseRules.action()},
		Rules:       []Toggle{l.rule("app.settings.gentle", gentle, func(s *api.Settings) { s.Gentle, s.NoGentle = !gentle, gentle })},
		DeckLabel:   l.Say("app.settings.deck"),
		Suggested:   l.rule("app.settings.suggested", !s.Custom, func(s *api.Settings) { s.Custom, s.Specials = !s.Custom, l.specials() }),
		Refusal:     l.refusal(),
		AlwaysLabel: l.Say("app.settings.always"),
		Always:      l.summaries(game.Villager, game.Werewolf, game.Seer),
	}
	for _, u := range SetUps() {
		id := "app.set-up." + string(u)
		e.SetUps = append(e.SetUps, Option{l.Say(id), u.describes(s), l.configure(u.Apply)})
		if u.describes(s) {
			e.SetUp = l.Say(id + "-about")
		}
	}
	for _, pace := range []api.Pace{api.Relaxed, api.Normal, api.Brisk} {
		chosen := pace == cmp.Or(s.Pace, api.Normal)
		e.Paces = append(e.Paces, Option{l.Pace(pace), chosen, l.configure(func(s *api.Settings) { s.Pace = pace })})
	}
	if l.size() == game.UsualPlayers {
		e.Rules = append(e.Rules, l.rule("app.settings.wise", !s.NoWiseOldMan, func(s *api.Settings) { s.NoWiseOldMan = !s.NoWiseOldMan }))
	}
	for _, card := range game.Specials() {
		e.Specials = append(e.Specials, l.special(card))
	}
	return Sheet{Title: l.Say("app.settings.title"), DeckEditor: e, Buttons: []Button{primary(l.Say("app.done"), doDismiss.action())}}
}

func (l lobby) rule(id string, on bool, flip func(*api.Settings)) Toggle {
	return Toggle{Label: l.Say(id), About: l.Say(id + "-about"), On: on, Action: l.configure(flip)}
}

func (l lobby) refusal() string {
	if _, err := l.Settings.Rules(l.size()); err != nil {
		return l.Error(err)
	}
	return ""
}

func (l lobby) special(card game.Card) Special {
	in := slices.Contains(l.specials(), card)
	flip := l.configure(func(s *api.Settings) {
		s.Custom, s.Specials = true, slices.DeleteFunc(l.specials(), func(c game.Card) bool { return c == card })
		if !in {
			s.Specials = append(s.Specials, card)
		}
	})
	advice := l.Say("deck.unadvised", words.Text("Card", l.Card(card)), words.Count(card.AdvisedFrom()))
	advice = only(slices.Contains(l.Rules.Deck.Unadvised(), card), advice)
	if card == game.Owl && l.Settings.QuickDay {
		advice, flip = l.Say("app.settings.no-owl"), Action{}
	}
	return Special{card, Toggle{l.CardAndNickname(card), l.Summary(card), advice, in, flip}}
}

// size returns the number of players that the deck is for.
func (l lobby) size() int { return len(l.Members) + l.vacancies() }

func (l lobby) specials() []game.Card {
	if l.Settings.Custom {
		return slices.Clone(l.Settings.Specials)
	}
	return slices.DeleteFunc(game.Suggested(l.size()), func(c game.Card) bool { return c == game.Owl && l.Settings.QuickDay })
}

// configure offers the keeper a change to the settings.
func (l lobby) configure(change func(*api.Settings)) Action {
	s := l.Settings
	change(&s)
	return only(keeps(l.Lobby), Action{Verb: DoConfigure, Settings: &s})
}

// CardsInPlay lists the rules and the cards of the game under way.
type CardsInPlay struct {
	Variants []string
	Cards    []CardEntry
}

func (p play) cardsInPlay() Sheet {
	rules := p.board.Rules
	lines := p.Variants(rules)
	if set := p.Timers(p.game.Timers); set != "" {
		lines = append(lines, set)
	}
	for s := range p.board.Aftermaths() {
		if s.Kind == game.Shown {
			lines = append(lines, p.Aftermath(s))
		}
	}
	return Sheet{
		Title:       p.Say("app.menu.cards"),
		CardsInPlay: &CardsInPlay{lines, p.summaries(slices.Compact(rules.Deck.Cards())...)},
	}
}

// summaries lists cards with a line on each.
func (f *frame) summaries(cards ...game.Card) (entries []CardEntry) {
	for _, c := range cards {
		entries = append(entries, CardEntry{Card: c, Name: f.CardAndNickname(c), Summary: f.Summary(c)})
	}
	return entries
}
