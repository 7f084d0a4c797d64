//go:build !android

package awake

import (
	"context"
	"syscall"
	"time"

	"github.com/godbus/dbus/v5"
)

// As a list of inhibitors shows them.
const (
	who = "Lupus"
	why = "A table of players depends on this computer"
)

// busTimeout is how long a bus has to answer. It is D-Bus's usual limit.
const busTimeout = 25 * time.Second

// Logind decides on sleep, and the desktop on the display. A remote login may
// hold off idleness but not sleep, so those two are asked for apart.
var requests = []request{
	{"sleep", func(ctx context.Context) error { return holdLogind(ctx, "sleep") }},
	{"idle", func(ctx context.Context) error { return holdLogind(ctx, "idle") }},
	{"display", holdScreenSaver},
}

func holdLogind(ctx context.Context, what string) error {
	lock, err := inhibit(what)
	if err != nil {
		return err
	}
	<-ctx.Done()
	return syscall.Close(int(lock))
}

// inhibit returns a descriptor, which is the lock until it is closed. The call is
// not cut short when the lock is no longer wanted: a descriptor that arrived just
// then would never be closed.
func inhibit(what string) (lock dbus.UnixFD, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), busTimeout)
	defer cancel()
	bus, err := dbus.ConnectSystemBus(dbus.WithContext(ctx))
	if err != nil {
		return 0, err
	}
	logind := bus.Object("org.freedesktop.login1", "/org/freedesktop/login1")
	err = logind.Call("org.freedesktop.login1.Manager.Inhibit", 0, what, who, why, "block").Store(&lock)
	return lock, err
}

// holdScreenSaver has a connection of its own, since the desktop drops the request
// when that closes. It starts no bus where there is no desktop.
func holdScreenSaver(ctx context.Context) error {
	connected, hangUp := context.WithCancel(context.Background())
	defer hangUp()
	overdue := time.AfterFunc(busTimeout, hangUp)
	defer overdue.Stop()
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(connected))
	if err != nil {
		return err
	}
	if err := bus.Auth(nil); err != nil {
		return err
	}
	if err := bus.Hello(); err != nil {
		return err
	}
	desktop := bus.Object("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver")
	var cookie uint32
	if err := desktop.Call("org.freedesktop.ScreenSaver.Inhibit", 0, who, why).Store(&cookie); err != nil {
		return err
	}
	overdue.Stop()
	<-ctx.Done()
	overdue.Reset(busTimeout)
	return desktop.Call("org.freedesktop.ScreenSaver.UnInhibit", 0, cookie).Err
}
