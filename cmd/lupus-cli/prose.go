package main

import (
	"fmt"

	"github.com/mattn/go-runewidth"

	"lupus/game"
	"lupus/protocol"
	"lupus/ui/words"
)

func heading(title string) []string { return []string{"", "== " + title + " =="} }

// numbered puts a seat's number before its name. People count from 1.
func numbered(s game.Seat, name string) string { return fmt.Sprintf("%2d  %s", s+1, words.Plain(name)) }

// castLines lists every player's card, and marks the winners.
func castLines(n words.Narrator, dealt, roles []game.Card, winners game.Seats) []string {
	widest := 0
	for s := range dealt {
		widest = max(widest, runewidth.StringWidth(n.Player(game.Seat(s))))
	}
	var lines []string
	for s := range game.AllSeats(len(dealt)).All() {
		line := numbered(s, runewidth.FillRight(n.Player(s), widest+2)) + n.Role(dealt[s], roles[s])
		if winners.Has(s) {
			line += " " + n.Say("cli.mark.won")
		}
		lines = append(lines, line)
	}
	return lines
}

// dealtLines lists the cards as the audit read them, if it could.
func dealtLines(c *words.Catalog, r *protocol.Report) []string {
	if r.Story == nil {
		return nil
	}
	var cards []game.Card
	for _, s := range r.Story.Seats {
		cards = append(cards, s.Card)
	}
	return castLines(c.Narrator(r.Names), cards, cards, game.SeatsOf(r.Story.Winners...))
}

// storyLines tells an audited game night by night.
func storyLines(c *words.Catalog, r *protocol.Report) []string {
	if r.Story == nil {
		return []string{c.Say("cli.audit.no-story")}
	}
	var lines []string
	for _, chapter := range c.Story(r.Story) {
		lines = append(lines, "", chapter.Title)
		for _, line := range chapter.Lines {
			lines = append(lines, "  "+line)
		}
	}
	if best := c.Narrator(r.Names).BestGuesser(r.Story); best != "" {
		lines = append(lines, "", best)
	}
	return lines
}

func verdictLines(c *words.Catalog, r *protocol.Report) []string {
	lines := append(heading(c.Say("cli.audit.title")), c.Verdict(r)...)
	return append(lines, c.Say("cli.audit.head", words.Text("Head", r.Head.String())))
}
