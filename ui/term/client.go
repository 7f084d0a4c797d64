// Package term is Lupus at a terminal: the screens of a table as text, typed
// orders, and JSON events for scripts. It builds without cgo. See docs/cli.md.
package term

import (
	"context"
	"io"

	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// A Client is one run of the terminal program. Every field but JSON, Adapter
// and Site must be set. Each of its commands returns an error for [Client.Exit].
type Client struct {
	*words.Catalog

	Stdin          io.Reader
	Stdout, Stderr io.Writer
	JSON           bool // Stdout is for a script, and a person reads Stderr

	Adapter string   // the only network adapter to use; empty for all
	Site    p2p.Site // that guests may play from
	Open    func(p2p.Config) (api.Device, error)
	DataDir func(app string) (string, error)
	Signals func(context.Context) (context.Context, context.CancelFunc) // caught only while at a table
}
