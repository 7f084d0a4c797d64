// Lupus-cli is Lupus without a window: the same game, at the same tables as the
// app, for a person at a terminal or for a bot. See docs/cli.md.
package main

import (
	"context"
	"io"
	"log"
	"os"
	"os/signal"
	"syscall"

	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/ui/term"
	"lupus/ui/web"
	"lupus/ui/words"
)

func main() {
	log.SetOutput(io.Discard) // zeroconf's remarks, which the device puts in its own words
	c := &term.Client{
		Catalog: words.New(""),
		Stdin:   os.Stdin, Stdout: output(os.Stdout), Stderr: output(os.Stderr),
		Open:    open,
		DataDir: p2p.DataDir,
		Signals: func(ctx context.Context) (context.Context, context.CancelFunc) {
			return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		},
	}
	os.Exit(run(context.Background(), c, os.Args[1:]))
}

// output hides that f is a terminal if it is one that obeys no escape sequences,
// as in an editor's shell. It then gets what a pipe gets.
func output(f *os.File) io.Writer {
	if os.Getenv("TERM") == "dumb" {
		return struct{ io.Writer }{f}
	}
	return f
}

// open opens a device, which serves browsers if this program has the engine for them.
func open(config p2p.Config) (api.Device, error) {
	config.StayAwake = true
	if web.Built() {
		config.Page = web.Page()
	}
	return p2p.Open(config)
}
