package lantest

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"testing"
)

// outsideVar tells an isolated process which network namespace it came from.
const outsideVar = "LANTEST_OUTSIDE"

// errExposed is why this process is not isolated, or nil if it is.
var errExposed = errors.New("TestMain did not call lantest.Isolate")

// Isolate moves the test binary into network and mount namespaces of its own,
// with only loopback and an empty /run. Call it first in TestMain: it runs the
// binary again and returns only in that copy, or in processes that the copy
// starts. Where namespaces are forbidden it returns too, and tests that need
// them are skipped, or fail if CI=true.
func Isolate() {
	if len(os.Args) > 2 && os.Args[1] == noNetlinkArg {
		err := execWithoutNetlink(os.Args[2:])
		log.Fatalf("run %s without netlink: %v", os.Args[2], err)
	}
	current, err := os.Readlink("/proc/self/ns/net")
	switch outside := os.Getenv(outsideVar); {
	case err != nil:
		errExposed = err
	case outside == "":
		errExposed = rerun(current)
	case outside != current:
		errExposed = nil
	}
}

// rerun returns only if the binary cannot be isolated.
func rerun(outside string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	// A trial tells a refusal apart from failing tests.
	if out, err := isolated(outside, "true").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	cmd := isolated(outside, append([]string{self}, os.Args[1:]...)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	runtime.LockOSThread() // the child dies with the thread that started it
	err = cmd.Run()
	if cmd.ProcessState == nil { // it never started
		return err
	}
	os.Exit(cmd.ProcessState.ExitCode())
	return nil
}

func isolated(outside string, argv ...string) *exec.Cmd {
	const setUp = `mount -t tmpfs none /run && ip link set lo up && exec "$@"`
	cmd := exec.Command("sh", append([]string{"-c", setUp, "sh"}, argv...)...)
	cmd.Env = append(os.Environ(), outsideVar+"="+outside, "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	// Given as an unshare flag, a mount namespace is also made private.
	cmd.SysProcAttr = &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNS | syscall.CLONE_NEWNET, Pdeathsig: syscall.SIGKILL}
	if os.Geteuid() != 0 {
		cmd.SysProcAttr.Cloneflags = syscall.CLONE_NEWUSER
		cmd.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		cmd.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	return cmd
}

// require ends the test unless [Isolate] worked. [New] and [Tmpfs] call it.
func require(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("this test needs namespaces, processes or a browser")
	}
	if errExposed == nil {
		return
	}
	end := t.Skipf
	if os.Getenv("CI") == "true" {
		end = t.Fatalf
	}
	end("this test needs iproute2, and root or user namespaces: %v", errExposed)
}

// Tmpfs returns a folder on a disk of the given size in bytes, for one test.
func Tmpfs(t testing.TB, size int) string {
	t.Helper()
	require(t)
	dir := t.TempDir()
	if err := syscall.Mount("none", dir, "tmpfs", 0, fmt.Sprint("size=", size)); err != nil {
		t.Fatalf("mount a tmpfs: %v", err)
	}
	t.Cleanup(func() {
		if err := syscall.Unmount(dir, syscall.MNT_DETACH); err != nil {
			t.Errorf("unmount a tmpfs: %v", err)
		}
	})
	return dir
}
