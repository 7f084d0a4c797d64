//go:build linux && !android && !mobile && !wayland

package ui

/*
#cgo LDFLAGS: -lX11
#include <X11/Xlib.h>

static int blink(Window window) {
	Display *display = XOpenDisplay(NULL);
	if (display == NULL) {
		return 0;
	}
	XEvent event = {.xfocus = {.type = FocusOut, .window = window, .mode = NotifyNormal}};
	XSendEvent(display, window, False, FocusChangeMask, &event);
	event.type = FocusIn;
	XSendEvent(display, window, False, FocusChangeMask, &event);
	XCloseDisplay(display);
	return 1;
}
*/
import "C"

import (
	"os"
	"strings"

	"fyne.io/fyne/v2/driver"
)

// askToCommit tells the window that it has lost the focus and got it back, which is
// all that makes an X input method commit. It reports whether there is one.
func (a *app) askToCommit() (asked bool) {
	window, native := a.window.(driver.NativeWindow)
	if native && strings.Contains(os.Getenv("XMODIFIERS"), "@im=") {
		window.RunNative(func(context any) {
			x11, ok := context.(driver.X11WindowContext)
			asked = ok && x11.WindowHandle != 0 && C.blink(C.Window(x11.WindowHandle)) != 0
		})
	}
	return asked
}
