package awake

import (
	"log/slog"
	"net"
	"path/filepath"
	"strings"
	"testing"

	"lupus/p2p/awaketest"
)

// lines is a log that a test can wait on.
type lines chan string

func (l lines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func newLock(t *testing.T) (*Lock, lines) {
	log := make(lines, 1000)
	l := New(slog.New(slog.NewTextHandler(log, nil)))
	t.Cleanup(func() { l.Set(false) })
	return l, log
}

func TestALockIsHeldOnceAndLetGo(t *testing.T) {
	laptop := awaketest.New(t)
	laptop.Enter()
	l, _ := newLock(t)
	for range 2 {
		l.Set(true)
		l.Set(true)
		laptop.AwaitAwake()
		l.Set(false)
		laptop.Await()
	}
}

func TestALockLetGoBeforeTheAnswerLeavesNothingHeld(t *testing.T) {
	laptop := awaketest.New(t)
	laptop.Enter()
	l, _ := newLock(t)
	for range 10 {
		l.Set(true)
		l.Set(false)
	}
	l.Set(true)
	laptop.Await("display", "idle", "sleep")
	l.Set(false)
	laptop.Await()
}

func TestOneRefusalCostsNoOtherRequest(t *testing.T) {
	laptop := awaketest.New(t)
	laptop.Enter()
	laptop.Refuse("sleep")
	l, log := newLock(t)
	l.Set(true)
	laptop.Await("display", "idle")
	if line := <-log; !strings.Contains(line, "request=sleep") || !strings.Contains(line, "AccessDenied") {
		t.Errorf("the log says %q", line)
	}
}

func TestASilentSystemBusHoldsUpNothing(t *testing.T) {
	laptop := awaketest.New(t)
	laptop.Enter()
	path := filepath.Join(t.TempDir(), "bus")
	silent, err := net.Listen("unix", path)
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path="+path)
	l, _ := newLock(t)
	l.Set(true)
	laptop.Await("display")
	l.Set(false)
	laptop.Await()
}
