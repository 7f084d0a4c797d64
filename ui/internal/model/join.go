package model

import (
	"context"
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/view"
)

// A wayIn takes a person to a table. It runs on the device's loop, and may wait.
type wayIn func(context.Context, api.Device, api.Joiner) error

func byListing(id api.TableID) wayIn {
	return func(ctx context.Context, d api.Device, who api.Joiner) error {
		return d.Do(ctx, api.Join{Table: id, Joiner: who})
	}
}

func byCode(code string) wayIn {
	return func(ctx context.Context, d api.Device, who api.Joiner) error {
		return d.Do(ctx, api.JoinCode{Code: code, Joiner: who})
	}
}

// atOnlyTable is the way to a guest's table, which is the only one nearby.
func atOnlyTable(ctx context.Context, d api.Device, who api.Joiner) error {
	return joinOnceListed(ctx, d, who, func(api.Listing) bool { return true })
}

// afterLeaving is the way from one table to another.
func afterLeaving(id api.TableID) wayIn {
	return func(ctx context.Context, d api.Device, who api.Joiner) error {
		if t := d.Snapshot().Table; t != nil && t.ID == id {
			return nil // the second of two taps
		}
		if err := d.Do(ctx, api.Leave{}); err != nil {
			return err
		}
		if err := d.Do(ctx, api.Browse{On: true}); err != nil {
			return err
		}
		if err := joinOnceListed(ctx, d, who, func(l api.Listing) bool { return l.ID == id }); err != nil {
			return err
		}
		return d.Do(ctx, api.Browse{On: false})
	}
}

// joinOnceListed joins a table nearby. A name can be typed faster than that is heard from, so it waits.
func joinOnceListed(ctx context.Context, d api.Device, who api.Joiner, wanted func(api.Listing) bool) error {
	patience := time.After(view.GuestPatience)
	for {
		nearby := d.Snapshot().Nearby
		switch i := slices.IndexFunc(nearby, wanted); {
		case i < 0:
		case nearby[i].Version != protocol.WireVersion:
			return &api.VersionError{Theirs: nearby[i].Version}
		default:
			return d.Do(ctx, api.Join{Table: nearby[i].ID, Joiner: who})
		}
		select {
		case <-d.Changed():
		case <-patience:
			return api.ErrNoAnswer
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
