package ui

import (
	"fyne.io/fyne/v2"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

func headline(s string) kit.Text { return kit.Strong(s).Centred() }
func aside(s string) kit.Text    { return kit.Small(s).Centred() }
func warning(s string) kit.Text  { return kit.Small(s).In(look.Ember) }
func alert(s string) kit.Text    { return warning(s).Centred() }

// phrase sets words that are to be compared with another screen's.
func phrase(s string) kit.Text { return kit.Title(s).Sized(22).In(look.Lantern) }

// paragraphs sets each line in a style, one under the other.
func paragraphs(style func(string) kit.Text, lines ...string) kit.Node {
	return kit.Spaced(4, each(lines, func(line string) kit.Node { return style(line) })...)
}

func announcement(a screen.Announcement) kit.Node {
	return kit.Spaced(4, headline(a.Headline), paragraphs(aside, a.Lines...))
}

// pictured sets a badge, enlarged, before some words.
func pictured(art fyne.Resource, words kit.Node) kit.Node {
	return kit.Row(kit.Width(28, kit.Middle(kit.Picture(art, 28))), kit.Middle(words))
}
