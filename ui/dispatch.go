package ui

import (
	"context"
	"sync/atomic"

	"fyne.io/fyne/v2"
)

// dispatcher returns [fyne.Do], confined to the window's life: before the driver
// starts and after it stops, Fyne may run a function on the caller's goroutine.
// end releases any caller still waiting for the start.
func dispatcher(host fyne.App, window fyne.Window) (dispatch func(func()), end func()) {
	started, begin := context.WithCancel(context.Background())
	var ended atomic.Bool
	end = func() {
		ended.Store(true)
		begin()
	}
	host.Lifecycle().SetOnStarted(begin)
	window.SetOnClosed(end)
	return func(f func()) {
		<-started.Done()
		fyne.Do(func() {
			if !ended.Load() {
				f()
			}
		})
	}, end
}
