//go:build linux && !android && !mobile && !wayland

package ui

/*
#cgo LDFLAGS: -lX11
#include <X11/Xlib.h>
#include <X11/keysym.h>

static int strike_end(Window window) {
	Display *display = XOpenDisplay(NULL);
	if (display == NULL) {
		return 0;
	}
	XEvent event = {.xkey = {
		.type = KeyPress, .window = window, .root = DefaultRootWindow(display),
		.keycode = XKeysymToKeycode(display, XK_End), .same_screen = True,
	}};
	XSendEvent(display, window, False, KeyPressMask, &event);
	event.type = KeyRelease;
	XSendEvent(display, window, False, KeyReleaseMask, &event);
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

// askToCommit sends the app's own window the End key, which ends a syllable and
// does nothing else. It reports whether there is an input method to hear it.
func (a *app) askToCommit() (asked bool) {
	window, native := a.window.(driver.NativeWindow)
	if native && strings.Contains(os.Getenv("XMODIFIERS"), "@im=") {
		window.RunNative(func(context any) {
			x11, ok := context.(driver.X11WindowContext)
			if ok && x11.WindowHandle != 0 {
				asked = C.strike_end(C.Window(x11.WindowHandle)) != 0
			}
		})
	}
	return asked
}
