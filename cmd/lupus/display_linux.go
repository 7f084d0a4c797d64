//go:build !android && !mobile

package main

import (
	"io"
	"log"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// hasDisplay tries a hidden window. Where there can be none, Fyne panics or hangs.
func hasDisplay() (ok bool) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() { _ = recover() }() // which is how GLFW says that it did not start
	if err := glfw.Init(); err != nil {
		return false
	}
	defer glfw.Terminate()
	glfw.WindowHint(glfw.Visible, glfw.False)
	window, err := glfw.CreateWindow(1, 1, "", nil, nil)
	return window != nil && err == nil
}
