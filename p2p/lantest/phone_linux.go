package lantest

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// noNetlinkArg makes the test binary run the rest of its arguments under the filter.
const noNetlinkArg = "-lantest.no-netlink"

// ForbidNetlink keeps the programs that Command prepares from now on from
// opening netlink sockets, which Android does not let an app use.
func (h *Host) ForbidNetlink() {
	h.wifi.t.Helper()
	self, err := os.Executable()
	if err != nil {
		h.wifi.t.Fatal(err)
	}
	h.launcher = []string{self, noNetlinkArg}
}

// execWithoutNetlink returns only if it fails.
func execWithoutNetlink(argv []string) error {
	path, err := exec.LookPath(argv[0])
	if err != nil {
		return err
	}
	const (
		load, equal, answer = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, unix.BPF_JMP | unix.BPF_JEQ, unix.BPF_RET
		call, firstArg      = 0, 16 // in struct seccomp_data, on a little-endian machine
	)
	filter := []unix.SockFilter{
		{Code: load, K: call},
		{Code: equal, K: unix.SYS_SOCKET, Jf: 3},
		{Code: load, K: firstArg},
		{Code: equal, K: unix.AF_NETLINK, Jf: 1},
		{Code: answer, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES)},
		{Code: answer, K: unix.SECCOMP_RET_ALLOW},
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	runtime.LockOSThread() // a filter belongs to a thread
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	return syscall.Exec(path, argv, os.Environ())
}

// KillSockets does to a process what suspension may do to an app: its IP sockets
// are shut down and never hear anything again. It returns how many there were.
func KillSockets(t testing.TB, pid int) (killed int) {
	t.Helper()
	require(t)
	process, err := unix.PidfdOpen(pid, 0)
	if err != nil {
		t.Fatalf("open process %d: %v", pid, err)
	}
	defer unix.Close(process)
	files, err := os.ReadDir(fmt.Sprintf("/proc/%d/fd", pid))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		number, _ := strconv.Atoi(file.Name())
		fd, err := unix.PidfdGetfd(process, number, 0)
		if err != nil {
			continue // it has been closed
		}
		family, _ := unix.GetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_DOMAIN)
		if family == unix.AF_INET || family == unix.AF_INET6 {
			if err := kill(fd); err != nil {
				t.Errorf("kill a socket: %v", err)
			}
			killed++
		}
		unix.Close(fd)
	}
	return killed
}

func kill(socket int) error {
	if kind, _ := unix.GetsockoptInt(socket, unix.SOL_SOCKET, unix.SO_TYPE); kind == unix.SOCK_STREAM {
		_ = unix.Shutdown(socket, unix.SHUT_RDWR) // fails if it is dead already
		return nil
	}
	// UDP outlives a shutdown.
	dropAll := unix.SockFprog{Len: 1, Filter: &unix.SockFilter{Code: unix.BPF_RET}}
	return unix.SetsockoptSockFprog(socket, unix.SOL_SOCKET, unix.SO_ATTACH_FILTER, &dropAll)
}
