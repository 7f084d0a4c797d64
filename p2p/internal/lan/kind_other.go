//go:build !linux && !windows && !js

package lan

import "net"

// kindOf adds nothing where an interface's name says what it is.
func kindOf(net.Interface) string { return "" }
