package view

import (
	"strconv"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A CodeSheet takes the code of one who shares a device.
type CodeSheet struct {
	Seat   game.Seat
	Choose bool // the code is a new one, and so is typed twice

	Typed   string
	First   string // a new code, once it has been typed in full
	Failure string // why the last try came to nothing
}

func (s *CodeSheet) render(v *viewer) screen.Sheet {
	title, advice := "turns.code.give", "turns.code.shield"
	switch {
	case s.First != "":
		title = "turns.code.again"
	case s.Choose:
		title, advice = "turns.code.choose", "turns.code.why"
	}
	if s.Failure == "" {
		advice = v.Say(advice)
	} else {
		advice = s.Failure
	}
	var b body
	b.text(screen.CaptionText, advice)
	b.add(screen.Block{Keypad: s.keypad(v)})
	if g := v.play().game; facts.Stage(g) == screen.InTurn && g.Clock.Length > 0 { // the sheet hides the turn's
		b.add(screen.Block{Progress: &screen.Progress{Dial: v.countdown(g.Clock)}})
	}
	return screen.Sheet{Kind: "code", Title: v.About(title, s.Seat), Blocks: b.blocks}
}

func (s *CodeSheet) keypad(v *viewer) *screen.Keypad {
	typed := len(s.Typed)
	pad := &screen.Keypad{
		Typed: typed, Length: api.CodeDigits,
		Status: v.Say("turns.code.typed", words.Number("Typed", typed), words.Number("Length", api.CodeDigits)),
		Erase:  link(v.Say("turns.code.erase"), screen.Action{Verb: screen.DoEraseDigit, Seat: s.Seat}),
	}
	for digit := range pad.Digits {
		label := strconv.Itoa(digit)
		pad.Digits[digit] = secondary(label, screen.Action{Verb: screen.DoTypeDigit, Seat: s.Seat, Text: label})
	}
	return pad
}
