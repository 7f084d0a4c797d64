package model

import (
	"slices"
	"strings"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
)

// A codeUse says what a [view.CodeSheet] is for. Only a game may have one.
type codeUse struct {
	command func(code string) api.Command // if the device refuses it, the sheet says why and asks again
	then    func()                        // follows once the device has taken it, and the sheet has closed; may be nil
}

// askCode asks a sharer for their code, and goes on once that has made them the holder.
func askCode(m *Model, seat game.Seat, then func()) {
	unlock := func(code string) api.Command { return api.Unlock{Seat: seat, Code: code} }
	openCodePad(m, view.CodeSheet{Seat: seat}, codeUse{unlock, then})
}

// chooseCode has the holder, or a device's only person, choose a code, and goes on once the device has it.
func chooseCode(m *Model, seat game.Seat, then func()) {
	set := func(code string) api.Command { return api.SetCode{Seat: seat, Code: code} }
	openCodePad(m, view.CodeSheet{Seat: seat, Choose: true}, codeUse{set, then})
}

// openCodePad shows the pad in place of any other sheet.
func openCodePad(m *Model, sheet view.CodeSheet, use codeUse) {
	m.dismiss()
	m.codeUse = use
	push(&m.state, &sheet)
}

// padOf returns the pad that is on top, if it is a seat's and is not waiting for the device. Otherwise it returns nil.
func padOf(s *view.State, seat game.Seat) *view.CodeSheet {
	if s.Sheets == nil {
		return nil
	}
	pad, open := s.Sheets[len(s.Sheets)-1].(*view.CodeSheet)
	if !open || pad.Seat != seat || len(pad.Typed) == api.CodeDigits {
		return nil
	}
	return pad
}

func hasCodePad(s *view.State) bool {
	return slices.ContainsFunc(s.Sheets, func(sheet view.OpenSheet) bool {
		_, isPad := sheet.(*view.CodeSheet)
		return isPad
	})
}

func typeDigit(m *Model, a screen.Action) {
	pad := padOf(&m.state, a.Seat)
	if pad == nil || len(a.Text) != 1 || !strings.Contains("0123456789", a.Text) {
		return
	}
	pad.Typed += a.Text
	pad.Failure = ""
	switch {
	case len(pad.Typed) < api.CodeDigits:
	case pad.Choose && pad.First == "":
		pad.First, pad.Typed = pad.Typed, ""
	case pad.Choose && pad.First != pad.Typed:
		startOver(pad, m.Catalog().Say("turns.code.differs"))
	default:
		submitCode(m, pad)
	}
}

func eraseDigit(s *view.State, a screen.Action) {
	if pad := padOf(s, a.Seat); pad != nil && pad.Typed != "" {
		pad.Typed = pad.Typed[:len(pad.Typed)-1]
	}
}

func startOver(pad *view.CodeSheet, why string) {
	*pad = view.CodeSheet{Seat: pad.Seat, Choose: pad.Choose, Failure: why}
}

func submitCode(m *Model, pad *view.CodeSheet) {
	use := m.codeUse
	m.ask(use.command(pad.Typed), func(err error) {
		if err != nil {
			startOver(pad, m.Catalog().Error(err))
			if !hasCodePad(&m.state) { // the try has covered the device, which closes every sheet
				m.complain(err)
			}
			return
		}
		m.dismiss()
		if use.then != nil && inGame(&m.state) && m.puttingDown == 0 {
			use.then()
		}
	})
}

// lookByCode lets a sharer see their secrets outside their turn.
func lookByCode(m *Model, a screen.Action) { askCode(m, a.Seat, nil) }

func pickNewCode(m *Model, a screen.Action) { chooseCode(m, a.Seat, nil) }
