package lan

import (
	"errors"
	"net"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// listAdapters asks by ioctl, because net.Interfaces uses netlink, which
// Android forbids to apps.
func listAdapters() ([]adapter, error) {
	fd, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, os.NewSyscallError("socket", err)
	}
	defer unix.Close(fd)

	// unix.Ifreq wraps the kernel's struct ifreq and adds nothing to it.
	const size = int32(unsafe.Sizeof(unix.Ifreq{}))
	requests := make([]unix.Ifreq, 256)
	conf := struct {
		length int32
		buffer *unix.Ifreq
	}{int32(len(requests)) * size, &requests[0]}
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), unix.SIOCGIFCONF, uintptr(unsafe.Pointer(&conf))); errno != 0 {
		return nil, os.NewSyscallError("SIOCGIFCONF", errno)
	}

	var adapters []adapter
	for _, request := range requests[:conf.length/size] {
		// An interface may go away between two questions.
		if a, ok := describe(fd, request); ok {
			adapters = append(adapters, a)
		}
	}
	classify(adapters)
	return adapters, nil
}

// describe completes a name and an address. Each question gets its own copy of
// both, since the address picks the netmask when an interface has several.
func describe(fd int, request unix.Ifreq) (adapter, bool) {
	index, flags, netmask := request, request, request
	err := errors.Join(
		unix.IoctlIfreq(fd, unix.SIOCGIFINDEX, &index),
		unix.IoctlIfreq(fd, unix.SIOCGIFFLAGS, &flags),
		unix.IoctlIfreq(fd, unix.SIOCGIFNETMASK, &netmask))
	if err != nil {
		return adapter{}, false
	}
	ip, ipErr := request.Inet4Addr()
	mask, maskErr := netmask.Inet4Addr()
	a := adapter{Interface: net.Interface{Index: int(index.Uint32()), Name: request.Name()}, prefix: prefixOf(ip, mask)}
	for bit, flag := range map[uint16]net.Flags{
		unix.IFF_UP:          net.FlagUp,
		unix.IFF_RUNNING:     net.FlagRunning,
		unix.IFF_LOOPBACK:    net.FlagLoopback,
		unix.IFF_POINTOPOINT: net.FlagPointToPoint,
	} {
		if flags.Uint16()&bit != 0 {
			a.Flags |= flag
		}
	}
	return a, ipErr == nil && maskErr == nil
}
