package ui

import (
	"strings"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// blocks draws blocks one under the other.
func (r *renderer) blocks(all []screen.Block) kit.Node {
	var nodes []kit.Node
	for _, b := range all {
		nodes = append(nodes, kit.If(b.Apart, kit.Space(0)), r.block(b)) // an empty space doubles the gap
	}
	return kit.Column(nodes...)
}

func (r *renderer) block(b screen.Block) kit.Node {
	switch {
	case b.Text != nil:
		return styled(*b.Text)
	case b.Panel != nil:
		return panel(*b.Panel)
	case b.Item != nil:
		return r.item(*b.Item)
	case b.Buttons != nil:
		return r.buttons(b.Buttons)
	case b.Toggle != nil:
		return r.toggle(*b.Toggle)
	case b.Tiles != nil:
		return kit.Tiles(84, each(b.Tiles, r.tile)...)
	case b.Options != nil:
		return r.options(b.Options)
	case b.Stepper != nil:
		return r.stepper(*b.Stepper)
	case b.Field != nil:
		return kit.Column(kit.Small(b.Field.Label), r.field(*b.Field))
	case b.Keypad != nil:
		return drawKeypad(r, *b.Keypad)
	case b.Progress != nil:
		return progress(*b.Progress)
	case b.Entry != nil:
		return entry(*b.Entry)
	case b.Code != nil:
		return joinCode(*b.Code)
	case b.Hand != nil:
		return faceUp(120, b.Hand)
	case b.Lesson != nil:
		return r.lesson(*b.Lesson)
	case b.Invite != nil:
		return r.invite(*b.Invite)
	case b.Tally != nil:
		return tally(*b.Tally)
	case b.Recap != nil:
		return r.retelling(*b.Recap)
	}
	return nil
}

// styles say how a line of each style of text looks.
var styles = map[screen.Style]func(line string) kit.Node{
	screen.BodyText:       func(s string) kit.Node { return kit.Body(s) },
	screen.SmallText:      func(s string) kit.Node { return kit.Small(s) },
	screen.StrongText:     func(s string) kit.Node { return kit.Strong(s) },
	screen.LabelText:      func(s string) kit.Node { return kit.Label(s) },
	screen.HeadlineText:   func(s string) kit.Node { return headline(s) },
	screen.CentredText:    func(s string) kit.Node { return kit.Body(s).Centred() },
	screen.AsideText:      func(s string) kit.Node { return aside(s) },
	screen.CaptionText:    func(s string) kit.Node { return kit.Between(56, 72, aside(s)) },
	screen.WarningText:    func(s string) kit.Node { return warning(s) },
	screen.PhraseText:     func(s string) kit.Node { return phrase(s) },
	screen.HeadingText:    func(s string) kit.Node { return kit.Strong(s).In(look.Lantern) },
	screen.DetailText:     func(s string) kit.Node { return kit.Body(s).Sized(14) },
	screen.ReasonText:     func(s string) kit.Node { return kit.Body(s).Sized(14) },
	screen.LicenceText:    func(s string) kit.Node { return kit.Small(s).Sized(11) },
	screen.TranscriptText: func(s string) kit.Node { return paragraphs(kit.Small, strings.Split(s, "\n")...) },
}

func styled(t screen.Text) kit.Node { return kit.Spaced(4, each(t.Lines, styles[t.Style])...) }

func panel(p screen.Panel) kit.Node {
	if p.Bad {
		return kit.Framed(look.Ember, each(p.Texts, styled)...)
	}
	return kit.Panel(each(p.Texts, styled)...)
}

func progress(p screen.Progress) kit.Node {
	if p.Headline == "" {
		return kit.Column(dial(p.Dial), aside(p.Text))
	}
	return kit.Panel(kit.Strong(p.Headline), kit.Small(p.Text), dial(p.Dial))
}
