package lan

import (
	"context"
	"errors"
	"net"
	"syscall"

	"golang.org/x/sys/unix"
)

// tune sets the options that help a TCP socket where the kernel allows them.
// An empty device leaves the route to the system.
func tune(socket syscall.RawConn, device string) error {
	return socket.Control(func(fd uintptr) {
		// Doubling the wait after each loss would turn a few lost pings
		// into a dead link.
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_THIN_LINEAR_TIMEOUTS, 1)
		if device != "" {
			// Before Linux 5.7 this takes a privilege, so Android needs a [Radio] too.
			_ = unix.BindToDevice(int(fd), device)
		}
	})
}

// adapterListeners listen on ln's port, each on one adapter, by which its replies then
// leave. The port is shared only now that ln has it, so no other Lupus can take it.
func (ln *listener) adapterListeners(adapters []string) (listeners []net.Listener) {
	share := func(fd uintptr) { _ = unix.SetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_REUSEPORT, 1) }
	if len(adapters) == 0 {
		return nil
	}
	main, err := ln.Listener.(syscall.Conn).SyscallConn()
	if err == nil {
		err = main.Control(share)
	}
	if err != nil {
		return nil
	}
	for _, name := range adapters {
		config := listenConfig(func(socket syscall.RawConn) error { return errors.Join(socket.Control(share), tune(socket, name)) })
		// Without it, ln serves that adapter as well as the routes allow.
		if extra, err := config.Listen(context.Background(), "tcp4", ln.Addr().String()); err == nil {
			listeners = append(listeners, extra)
		}
	}
	return listeners
}
