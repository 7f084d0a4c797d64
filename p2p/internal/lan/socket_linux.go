package lan

import (
	"syscall"

	"golang.org/x/sys/unix"
)

// tune sets the options that help a TCP socket where the kernel allows them.
// An empty device leaves the route to the system.
func tune(socket syscall.RawConn, device string) error {
	return socket.Control(func(fd uintptr) {
		// Doubling the wait after each loss would turn a few lost heartbeats
		// into a dead link.
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_THIN_LINEAR_TIMEOUTS, 1)
		if device != "" {
			// Before Linux 5.7 this takes a privilege, so Android needs a [Radio] too.
			_ = unix.BindToDevice(int(fd), device)
		}
	})
}
