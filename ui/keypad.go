package ui

import (
	"strings"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/screen"
)

// drawKeypad lays the digits out as a phone does.
func drawKeypad(r *renderer, k screen.Keypad) kit.Node {
	key := func(digit int) kit.Node { return kit.Key(k.Digits[digit].Label, r.tap(k.Digits[digit].Action)) }
	dots := strings.Repeat("● ", k.Typed) + strings.Repeat("○ ", k.Length-k.Typed)
	return kit.Column(
		headline(strings.TrimSpace(dots)).Sized(24),
		kit.Row(key(1), key(2), key(3)),
		kit.Row(key(4), key(5), key(6)),
		kit.Row(key(7), key(8), key(9)),
		kit.Row(kit.Space(0), key(0), r.button(k.Erase)),
	)
}

// keypadOf returns the keypad on a screen, or nil.
func keypadOf(s screen.Screen) *screen.Keypad {
	if s.Sheet == nil {
		return nil
	}
	for _, b := range s.Sheet.Blocks {
		if b.Keypad != nil {
			return b.Keypad
		}
	}
	return nil
}

// typedRune lets a keyboard's digits press a keypad's.
func (a *app) typedRune(typed rune) {
	if pad := keypadOf(a.shown); pad != nil && '0' <= typed && typed <= '9' {
		a.model.Do(pad.Digits[typed-'0'].Action)
	}
}
