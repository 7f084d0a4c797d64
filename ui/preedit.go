package ui

import (
	"time"

	"lupus/ui/internal/screen"
)

// press carries out an action, once an input method has given up the syllable that
// it is composing. Fyne neither shows that syllable nor asks for it.
func (a *app) press(action screen.Action) {
	field := a.keyboard.Field()
	justLeftField := field != nil && a.window.Canvas().Focused() != field
	asked := false
	if justLeftField && !a.committing {
		asked = a.askToCommit()
	}
	if !asked {
		a.do(action)
		return
	}
	a.committing = true
	a.window.Canvas().SetOnTypedRune(field.TypedRune)
	time.AfterFunc(commitTime, func() {
		a.dispatch(func() {
			a.window.Canvas().SetOnTypedRune(a.typedRune)
			a.committing = false
			a.do(action)
		})
	})
}
