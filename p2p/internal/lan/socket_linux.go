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
		// Doubling the wait after each loss would turn a few lost heartbeats
		// into a dead link.
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_THIN_LINEAR_TIMEOUTS, 1)
		if device != "" {
			// Before Linux 5.7 this takes a privilege, so Android needs a [Radio] too.
			_ = unix.BindToDevice(int(fd), device)
		}
	})
}

// sideDoors listen on d's port, each on one adapter, by which its replies then
// leave. The port is shared only now that d has it, so no other Lupus can take it.
func (d *door) sideDoors(adapters []string) (doors []net.Listener) {
	share := func(fd uintptr) { _ = unix.SetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_REUSEPORT, 1) }
	main, err := d.Listener.(syscall.Conn).SyscallConn()
	if len(adapters) == 0 || err != nil || main.Control(share) != nil {
		return nil
	}
	for _, name := range adapters {
		config := listenConfig(func(socket syscall.RawConn) error { return errors.Join(socket.Control(share), tune(socket, name)) })
		// Without it, d serves that adapter as well as the routes allow.
		if side, err := config.Listen(context.Background(), "tcp4", d.Addr().String()); err == nil {
			doors = append(doors, side)
		}
	}
	return doors
}
