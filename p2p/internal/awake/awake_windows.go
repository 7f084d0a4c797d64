package awake

import (
	"context"
	"errors"
	"runtime"

	"golang.org/x/sys/windows"
)

// The flags of SetThreadExecutionState.
const (
	systemRequired  = 0x00000001
	displayRequired = 0x00000002
	continuous      = 0x80000000
)

var setThreadExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")

var requests = []request{{"system and display", holdThread}}

// holdThread keeps a thread to itself, since the request is a thread's. The window
// sets and clears its own on another.
func holdThread(ctx context.Context) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := require(continuous | systemRequired | displayRequired); err != nil {
		return err
	}
	<-ctx.Done()
	return require(continuous)
}

func require(flags uintptr) error {
	previous, _, _ := setThreadExecutionState.Call(flags)
	if previous == 0 {
		return errors.New("SetThreadExecutionState failed")
	}
	return nil
}
