package term

import "golang.org/x/sys/windows"

// A Windows console prints escapes as text until it is told to obey them.
func init() {
	for _, h := range []windows.Handle{windows.Stdout, windows.Stderr} {
		var mode uint32
		if windows.GetConsoleMode(h, &mode) == nil {
			_ = windows.SetConsoleMode(h, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) // refused only before Windows 10
		}
	}
}
