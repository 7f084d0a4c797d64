// Package awake asks a laptop's system not to sleep, nor to turn its display off.
// Every request ends with the process, however that ends. Phones have their own
// ways, in the app.
package awake

import (
	"context"
	"log/slog"
)

// A Lock is the request, made or not. It is for one goroutine.
type Lock struct {
	log     *slog.Logger
	release context.CancelFunc // nil unless the request is made
}

// New returns a lock that is not held. What the system refuses goes into the log,
// and nowhere else: a game goes on without it.
func New(log *slog.Logger) *Lock { return &Lock{log: log} }

// Set makes the request or withdraws it. It never waits for the system.
func (l *Lock) Set(held bool) {
	switch {
	case held && l.release == nil:
		var ctx context.Context
		ctx, l.release = context.WithCancel(context.Background())
		for _, r := range requests {
			go l.keep(ctx, r)
		}
	case !held && l.release != nil:
		l.release()
		l.release = nil
	}
}

// A request is one thing to ask of the system. None depends on another.
type request struct {
	name string
	// hold returns once ctx has ended and the request is withdrawn, or with the reason why it was refused.
	hold func(ctx context.Context) error
}

func (l *Lock) keep(ctx context.Context, r request) {
	err := r.hold(ctx)
	if err != nil && ctx.Err() == nil {
		l.log.Info("cannot stay awake", "request", r.name, "cause", err)
	}
}
