package sample

import (
	"strconv"

	"lupus/game"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// Blocks returns a block of every kind, and a text in every style. Its test fails if
// one is missing, and those of the window and the page if one is not drawn.
func Blocks() []screen.Block {
	press := screen.DoDismiss.Action()
	step := func(glyph screen.Glyph) screen.Icon {
		return screen.Icon{Glyph: glyph, Label: string(glyph), Action: press}
	}
	keypad := &screen.Keypad{Typed: 1, Length: 4, Status: "A keypad", Erase: screen.Button{Label: "Delete", Weight: screen.Link, Action: press}}
	for digit := range keypad.Digits {
		keypad.Digits[digit] = screen.Button{Label: strconv.Itoa(digit), Weight: screen.Secondary, Action: press}
	}
	all := []screen.Block{
		{Panel: &screen.Panel{Texts: []screen.Text{{Style: screen.DetailText, Lines: []string{"A panel"}}}}},
		{Item: &screen.Item{Title: "An item", Action: press}},
		{Buttons: []screen.Button{{Label: "A button", Weight: screen.Secondary, Action: press}}},
		{Toggle: &screen.Toggle{Label: "A toggle", Action: press}},
		{Tiles: []screen.Tile{{Card: game.Seer, Label: "A tile", Action: press}}},
		{Options: []screen.Option{{Label: "An option", Action: press}}},
		{Stepper: &screen.Stepper{Label: "A stepper", Value: "7", Less: step(screen.MinusGlyph), More: step(screen.PlusGlyph)}},
		{Field: &screen.Field{Name: "sample", Label: "A field"}},
		{Keypad: keypad},
		{Progress: &screen.Progress{Text: "Some progress", Dial: screen.Dial{Gauged: true, Full: 0.5}}},
		{Entry: &screen.Entry{Card: game.Seer, Name: "An entry"}},
		{Code: &screen.Code{Label: "A code", Text: Code}},
		{Hand: []game.Card{game.Seer}},
		{Lesson: &screen.Lesson{Plate: screen.Plate{Village: true}, Paragraphs: []string{"A lesson"}}},
		{Invite: &screen.Invite{Table: &screen.Poster{Code: URL, Label: "An invitation", Text: "An address"}}},
		{Tally: &screen.Tally{Title: "A tally", Scores: []screen.Score{{Name: "Mina", Wins: "1/2"}}}},
		{Recap: &screen.Recap{Account: words.Account{Title: "A recap", Won: true}}},
	}
	for _, style := range []screen.Style{
		screen.BodyText, screen.SmallText, screen.StrongText, screen.LabelText, screen.HeadlineText, screen.CentredText,
		screen.AsideText, screen.CaptionText, screen.WarningText, screen.PhraseText, screen.HeadingText, screen.DetailText,
		screen.ReasonText, screen.LicenceText, screen.TranscriptText,
	} {
		all = append(all, screen.Block{Text: &screen.Text{Style: style, Lines: []string{"A text: " + string(style)}}})
	}
	return all
}
