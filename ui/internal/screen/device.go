package screen

import (
	"context"

	"lupus/p2p/api"
)

// A Device is what a [Model] needs of a [*p2p.Device]. Any method may block.
type Device interface {
	Snapshot() api.Snapshot
	Changed() <-chan struct{}
	Wake()
	SetSound(api.Sound) error
	Close() error

	Browse(on bool) error
	Host(api.Opening) error
	Join(context.Context, api.TableID, api.Joiner) error
	JoinCode(ctx context.Context, code string, v api.Joiner) error

	Commander

	PastRecord(id string) ([]byte, error)
	DeletePast(ids ...string) error
}

// A logKeeper is a [Device] that can hand over its log, for a bug report.
type logKeeper interface {
	Log() ([]byte, error)
}

// A command is something asked of the device.
type command func(Device) error
