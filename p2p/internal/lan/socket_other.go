//go:build !linux && !js

package lan

import "syscall"

// tune has no options to set on this system.
func tune(syscall.RawConn, string) error { return nil }
