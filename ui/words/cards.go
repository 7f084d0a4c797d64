package words

import (
	"fmt"
	"slices"
	"strings"

	"lupus/game"
	"lupus/game/bot"
	"lupus/protocol"
)

// Card returns a card's name.
func (c *Catalog) Card(card game.Card) string { return c.Say(cardID(card, "name")) }

// CardAndNickname adds to a card's name any other that many players know it by.
func (c *Catalog) CardAndNickname(card game.Card) string {
	if nickname, ok := c.lookUp(cardID(card, "nickname")); ok && nickname != c.Card(card) {
		return c.Card(card) + "(" + nickname + ")"
	}
	return c.Card(card)
}

// Summary returns one line on what a card does under some rules, for someone choosing a deck.
func (c *Catalog) Summary(card game.Card, rules game.Rules) string {
	return c.aboutCard(card, "summary", rules)
}

// Goal returns how a card's holder wins under some rules.
func (c *Catalog) Goal(card game.Card, rules game.Rules) string {
	if goal, ok := c.lookUp(groupID(card, variantOf(card, rules)+"goal")); ok {
		return goal
	}
	return c.Say("goal." + string(card.Side()))
}

// Action returns what a card's holder does at night under some rules.
func (c *Catalog) Action(card game.Card, rules game.Rules) string {
	action := c.aboutCard(card, "action", rules)
	if rules.Gentle && bites(card, rules) {
		return sentences(action, c.Say("card.werewolf.gentle"))
	}
	if misread := misreadBy(card, rules.Deck); len(misread) > 0 {
		return sentences(action, c.Say("card.misread", Cards(c, misread)))
	}
	return action
}

func bites(card game.Card, rules game.Rules) bool {
	return rules.Kills(card.Power(game.OnPick), game.Bite)
}

// misreadBy returns the cards of a deck that are not what they seem to a reader.
func misreadBy(reader game.Card, d game.Deck) []game.Card {
	judgesByLooks := func(p game.Power) bool {
		learn, _ := game.EffectOf[game.Learn](p)
		return slices.ContainsFunc(learn.Answers, func(a game.Answer) bool { return a.If == game.SeemsWolf })
	}
	if !slices.ContainsFunc(reader.Def().Powers, judgesByLooks) {
		return nil
	}
	return slices.DeleteFunc(d.Roles(), func(c game.Card) bool { return c.Is(game.Pack) == c.Is(game.SeemsWolf) })
}

// Cards is the argument that lists some cards by name.
func Cards(c *Catalog, cards []game.Card) Arg {
	var names []string
	for _, card := range cards {
		names = append(names, c.Card(card))
	}
	return Text("Cards", c.List(names))
}

// Gist is [Catalog.Action] in one sentence, for a player's first look at their card.
func (n Narrator) Gist(card game.Card, rules game.Rules) string {
	return n.aboutCard(card, "gist", rules)
}

// Tip returns one piece of advice for a card's holder.
func (c *Catalog) Tip(card game.Card) string { return c.Say(cardID(card, "tip")) }

// CardNames returns all that people call a card, in every language.
func CardNames(card game.Card) []string {
	var names []string
	for _, l := range Languages() {
		c := New(l)
		names = append(names, c.Card(card))
		for _, key := range []string{"also", "nickname"} {
			if more, ok := c.lookUp(cardID(card, key)); ok {
				names = append(names, strings.Split(more, ", ")...)
			}
		}
	}
	return names
}

// aboutCard says one of a card's messages, or the one that stands for it under some rules.
func (c *Catalog) aboutCard(card game.Card, what string, rules game.Rules) string {
	variant := cardID(card, variantOf(card, rules)+what)
	if _, ok := c.lookUp(variant); ok {
		return c.Say(variant)
	}
	return c.Say(cardID(card, what))
}

// variantOf returns the prefix of a card's messages that are for such rules, if there is one.
func variantOf(card game.Card, rules game.Rules) string {
	switch {
	case rules.Kills(card.Power(game.OnPick), game.Mark):
		return "deadly."
	case card.Is(game.Pack) && rules.Deck.Wolves() == 1:
		return "lone."
	}
	return ""
}

// cardID names a message in a card's own table of the catalog.
func cardID(card game.Card, what string) string { return "card." + card.String() + "." + what }

// groupID names a message that all who decide together share: it is in the table of their first card.
func groupID(card game.Card, what string) string { return cardID(card.Leader(), what) }

// Side returns a side's name.
func (c *Catalog) Side(s game.Side) string { return c.Say("side." + string(s)) }

// Winner announces that a side has won.
func (c *Catalog) Winner(s game.Side) string { return c.Say("winner." + string(s)) }

// Terms say what a table plays.
type Terms struct {
	Deck     string
	Warnings []string
	Variants []string
}

// Terms describes a table's rules.
func (c *Catalog) Terms(r game.Rules) Terms {
	return Terms{Deck: c.Deck(r.Deck), Warnings: c.Warnings(r.Deck), Variants: c.Variants(r)}
}

// Deck lists a deck's cards: "5 Villagers, 2 Werewolves, Seer".
func (c *Catalog) Deck(d game.Deck) string {
	var parts []string
	for _, card := range game.Cards() {
		switch n := int(d[card]); {
		case n == 1:
			parts = append(parts, c.Card(card))
		case n > 1:
			parts = append(parts, c.Say(cardID(card, "several"), Count(n)))
		}
	}
	return strings.Join(parts, ", ")
}

// Warnings returns a line for each card that is advised only for a larger table.
func (c *Catalog) Warnings(d game.Deck) []string {
	var lines []string
	for _, card := range d.Unadvised() {
		lines = append(lines, c.Say("deck.unadvised", Text("Card", c.Card(card)), Count(card.AdvisedFrom())))
	}
	return lines
}

// Variants returns a line for each rule in force that the deck does not show.
func (c *Catalog) Variants(r game.Rules) []string {
	var lines []string
	if r.Gentle {
		lines = append(lines, c.Say("deck.gentle"))
	}
	if r.WiseOldMan {
		lines = append(lines, c.Say("deck.wise-old-man"))
	}
	if r.MarkKills() {
		lines = append(lines, c.Say("deck.deadly-owl"))
	}
	if r.QuickDay {
		lines = append(lines, c.Say("deck.quick-day"))
	}
	if r.TieLynches {
		lines = append(lines, c.Say("deck.tie"))
	}
	if r.GhostsSee {
		lines = append(lines, c.Say("deck.ghosts"))
	}
	if r.Reveal {
		lines = append(lines, c.Say("deck.reveal"))
	}
	return lines
}

// Phase returns a phase's title.
func (c *Catalog) Phase(p game.Phase) string { return c.Say("phase." + p.String()) }

// Phrase turns a game's or a seat request's number into something to compare aloud,
// such as "4821 0937". It is all digits, so that it looks the same in every language.
func (*Catalog) Phrase(id protocol.Hash) string {
	n := id.Digits()
	return fmt.Sprintf("%04d %04d", n/1e4, n%1e4)
}

// Lean says which way some rules tilt a game.
func (c *Catalog) Lean(l bot.Lean) string { return c.Say("lean." + string(l)) }
