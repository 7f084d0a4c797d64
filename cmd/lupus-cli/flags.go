package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/pflag"
	"golang.org/x/text/unicode/norm"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p"
	"lupus/ui/words"
)

// flags holds every command's flags as typed.
type flags struct {
	given func(name string) bool

	name, deck, pace, strategy, data, record          string
	json, bot, gentle, noWiseOldMan, practice, sealed bool
	players, bots, games                              int
	seed                                              uint64
	wait                                              time.Duration
}

// define returns all the flags, for a command to take its own from.
func (f *flags) define() *pflag.FlagSet {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.StringVar(&f.name, "name", "", "")
	set.StringVar(&f.deck, "deck", "suggested", "")
	set.StringVar(&f.pace, "pace", "", "")
	set.StringVar(&f.strategy, "strategy", string(bot.Smart), "")
	set.StringVar(&f.data, "data", "", "")
	set.StringVar(&f.record, "record", "", "")
	set.BoolVar(&f.bot, "bot", false, "")
	set.BoolVar(&f.gentle, "gentle", false, "")
	set.BoolVar(&f.noWiseOldMan, "no-wise-old-man", false, "")
	set.BoolVar(&f.practice, "practice", false, "")
	set.BoolVar(&f.sealed, "sealed", false, "")
	set.IntVar(&f.players, "players", 0, "")
	set.IntVar(&f.bots, "bots", 0, "")
	set.IntVar(&f.games, "games", 0, "")
	set.Uint64Var(&f.seed, "seed", 1, "")
	set.DurationVar(&f.wait, "wait", 3*time.Second, "")
	return set
}

// settings checks the flags that describe a table. Without --players it seats
// the given number, and without --pace it keeps the given pace.
func (c *client) settings(players int, pace p2p.Pace) (s p2p.Settings, err error) {
	f := &c.flags
	if f.given("players") {
		if players = f.players; players < game.MinPlayers || players > game.MaxPlayers {
			return s, misuse("--players: " + c.Error(game.ErrPlayers))
		}
	}
	s = p2p.Settings{Players: players, Gentle: f.gentle, NoWiseOldMan: f.noWiseOldMan}
	if s.Pace, err = oneOf(c.Catalog, "--pace", cmp.Or(f.pace, string(pace)), p2p.Paces()); err != nil {
		return s, err
	}
	if err := setDeck(c.Catalog, &s, f.deck); err != nil {
		return s, err
	}
	if _, err := s.Rules(cmp.Or(players, game.MaxPlayers)); err != nil {
		return s, misuse("--deck: " + c.Error(err))
	}
	return s, nil
}

func (c *client) strategy() (bot.Strategy, error) {
	return oneOf(c.Catalog, "--strategy", c.flags.strategy, bot.Strategies())
}

// games returns --games, or the given number without it.
func (c *client) games(usual int) (int, error) {
	switch {
	case !c.flags.given("games"):
		return usual, nil
	case c.flags.games < 1:
		return 0, misuse(c.Say("cli.misuse.games"))
	}
	return c.flags.games, nil
}

// oneOf returns the option that was typed for a flag or an order.
func oneOf[T ~string](c *words.Catalog, what, typed string, options []T) (T, error) {
	if option := T(fold(typed)); slices.Contains(options, option) {
		return option, nil
	}
	return "", notOneOf(c, what, typed, options)
}

func notOneOf[T ~string](c *words.Catalog, what, typed string, options []T) error {
	return misuse(c.Say("cli.misuse.one-of", words.Text("What", what), words.Text("Value", typed), words.Text("Options", commas(options))))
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

// setDeck reads "suggested", "plain" or a list of special cards into s.
func setDeck(c *words.Catalog, s *p2p.Settings, typed string) error {
	s.Custom, s.Specials = true, nil
	switch fold(typed) {
	case "suggested", "추천":
		s.Custom = false
		return nil
	case "plain", "기본":
		return nil
	}
	list, cards := fold(typed), specialsByName()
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
		case !ok:
			return misuse(c.Say("cli.misuse.card", words.Text("Card", name), words.Text("Options", commas(game.Specials()))))
		case slices.Contains(s.Specials, card):
			return misuse(c.Say("cli.misuse.card-twice", words.Text("Card", name)))
		}
		s.Specials = append(s.Specials, card)
	}
	return nil
}

// specialsByName knows the special cards by their names in every language.
func specialsByName() map[string]game.Card {
	cards := make(map[string]game.Card)
	for _, card := range game.Specials() {
		for _, name := range words.CardNames(card) {
			cards[fold(name)] = card
		}
	}
	return cards
}
