//go:build !linux && !js

package lan

import (
	"net"
	"syscall"
)

// tune has no options to set on this system.
func tune(syscall.RawConn, string) error { return nil }

// sideDoors needs none: on these systems a reply leaves by the adapter that has its address.
func (*door) sideDoors([]string) []net.Listener { return nil }
