// Lupus-cli is Lupus without a window: the same game, at the same tables as the
// app, for a person at a terminal or for a bot. See docs/cli.md.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"lupus/p2p"
)

func main() {
	c := &client{
		stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr,
		open:    func(config p2p.Config) (device, error) { return p2p.Open(config) },
		dataDir: p2p.DataDir,
		signals: func(ctx context.Context) (context.Context, context.CancelFunc) {
			return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		},
	}
	os.Exit(c.run(context.Background(), os.Args[1:]))
}
