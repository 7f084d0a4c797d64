package term

import (
	"fmt"
	"slices"

	"github.com/mattn/go-runewidth"

	"lupus/game"
	"lupus/ui/words"
)

func heading(title string) []string { return []string{"", "== " + title + " =="} }

// numbered puts a seat's number before its name. People count from 1.
func numbered(s game.Seat, name string) string { return fmt.Sprintf("%2d  %s", s+1, words.Plain(name)) }

// termsLines describes what a table plays.
func termsLines(c *words.Catalog, t words.Terms) []string {
	lines := []string{c.Say("cli.table.deck", words.Text("Deck", t.Deck))}
	for _, warning := range t.Warnings {
		lines = append(lines, "! "+warning)
	}
	return append(lines, t.Variants...)
}

// accountLines tells an audited game from its rules to its verdict.
func accountLines(c *words.Catalog, a words.Account) []string {
	return slices.Concat(termsLines(c, a.Terms), castLines(c, a.Cast), storyLines(c, a), []string{"", a.Ending}, auditLines(c, a.Audit))
}

// castLines lists every player's card, and marks the winners.
func castLines(c *words.Catalog, cast []words.CastMember) []string {
	widest := 0
	for _, p := range cast {
		widest = max(widest, runewidth.StringWidth(withMarks(p.Name)))
	}
	var lines []string
	for _, p := range cast {
		line := numbered(p.Seat, runewidth.FillRight(withMarks(p.Name), widest+2)) + p.Role
		if p.Won {
			line += " " + c.Say("cli.mark.won")
		}
		lines = append(lines, line)
	}
	return lines
}

// storyLines tells an audited game night by night.
func storyLines(c *words.Catalog, a words.Account) []string {
	if a.Audit.Unread {
		return []string{c.Say("cli.audit.no-story")}
	}
	lines := chapterLines(a.Story)
	if a.BestGuesser != "" {
		lines = append(lines, "", a.BestGuesser)
	}
	return lines
}

func chapterLines(chapters []words.Chapter) (lines []string) {
	for _, chapter := range chapters {
		lines = append(lines, "", chapter.Title)
		for _, line := range chapter.Lines {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

func auditLines(c *words.Catalog, a *words.Audit) []string {
	return slices.Concat(heading(c.Say("cli.audit.title")), []string{a.Judgement}, a.Details,
		[]string{c.Say("cli.audit.head", words.Text("Head", a.Head.String()))})
}
