//go:build !linux && !js

package lan

import (
	"net"
	"syscall"
)

// tune has no options to set on this system.
func tune(syscall.RawConn, string) error { return nil }

// adapterListeners needs none: on these systems a reply leaves by the adapter that has its address.
func (*listener) adapterListeners([]string) []net.Listener { return nil }
