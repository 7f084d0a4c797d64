package term

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// Speak switches to the language that was typed for a flag or an order.
func (c *Client) Speak(what, typed string) error {
	language, ok := words.ParseLanguage(typed)
	if !ok {
		return notOneOf(c.Catalog, what, typed, words.Languages())
	}
	c.SetLanguage(language)
	return nil
}

// OneOf returns the option that was typed for a flag or an order.
func OneOf[T ~string](c *words.Catalog, what, typed string, options []T) (T, error) {
	if option := T(fold(typed)); slices.Contains(options, option) {
		return option, nil
	}
	return "", notOneOf(c, what, typed, options)
}

func notOneOf[T ~string](c *words.Catalog, what, typed string, options []T) error {
	return Misuse(c.Say("cli.misuse.one-of", words.Text("What", what), words.Text("Value", typed), words.Text("Options", commas(options))))
}

func commas[T any](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, ", ")
}

// fold returns typed text as it is compared: letter case, spacing, full-width
// forms and the composition of Hangul make no difference.
func fold(typed string) string {
	typed = strings.ReplaceAll(typed, "\ufeff", "")
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(typed)), " "))
}

// SetWolves reads a number of Werewolves, or "usual", into s.
func SetWolves(c *words.Catalog, s *api.Settings, typed string) (err error) {
	s.Wolves, err = strconv.Atoi(fold(typed))
	if !isUsual(typed) && (err != nil || s.Wolves < 1) {
		return Misuse(c.Say("cli.misuse.wolves", words.Text("Value", typed), words.Count(game.MaxWolves)))
	}
	return nil
}

// SetDay reads "quick" or "full" into s.
func SetDay(c *words.Catalog, s *api.Settings, what, typed string) error {
	day, err := OneOf(c, what, typed, []string{"full", "quick"})
	s.QuickDay = day == "quick"
	return err
}

// SetDeck reads "suggested", "plain" or a list of special cards into s.
func SetDeck(c *words.Catalog, s *api.Settings, typed string) error {
	s.Custom, s.Specials = true, nil
	switch fold(typed) {
	case "suggested", "추천":
		s.Custom = false
		return nil
	case "plain", "기본":
		return nil
	}
	list, cards := fold(typed), cardsByName()
	for name, card := range cards {
		if strings.Contains(name, " ") {
			list = strings.ReplaceAll(list, name, card.String())
		}
	}
	names := strings.FieldsFunc(list, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;+、", r) })
	if len(names) == 0 {
		names = []string{typed}
	}
	for _, name := range names {
		card, ok := cards[name]
		switch {
		case ok && !slices.Contains(game.Specials(), card):
			return Misuse(c.Say("cli.misuse.base-card", words.Text("Card", c.Card(card))))
		case !ok:
			return Misuse(c.Say("cli.misuse.card", words.Text("Card", name), words.Text("Options", commas(game.Specials()))))
		case slices.Contains(s.Specials, card):
			return Misuse(c.Say("cli.misuse.card-twice", words.Text("Card", name)))
		}
		s.Specials = append(s.Specials, card)
	}
	return nil
}

// cardsByName knows the cards by their names in every language.
func cardsByName() map[string]game.Card {
	cards := make(map[string]game.Card)
	for _, card := range game.Cards() {
		for _, name := range words.CardNames(card) {
			cards[fold(name)] = card
		}
	}
	return cards
}
