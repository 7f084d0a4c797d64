package lan

import (
	"runtime"
	"syscall/js"
	"time"
)

// awaitInput returns once the browser has had a turn to deliver messages. Go's
// timers go on firing while its goroutines keep the one thread from doing so.
func awaitInput() {
	turned := make(chan struct{})
	turn := js.FuncOf(func(js.Value, []js.Value) any {
		close(turned)
		return nil
	})
	defer turn.Release()
	js.Global().Call("setTimeout", turn)
	<-turned
}

// awaitOutput lets the other streams of a link write. A timer would have to wait for any proofs that are due.
func awaitOutput(time.Time) { runtime.Gosched() }
