// Package term is Lupus at a terminal: the screens of a table as text, typed
// commands, and JSON events for scripts. It builds without cgo. See docs/cli.md.
//
// A [Client] has a method for each thing that the program can do. Those that go to
// a table do so by an [arrival], and then run a [session]. That is a loop over the
// device's snapshots, typed lines and the clock, and it leaves the work to its parts:
//
//	reporter    tells what has happened, in prose and as JSON events
//	announcer   says it aloud, with --voice
//	panel       words how things stand, and what to type
//	shell       carries out typed commands
//	invitation  keeps a QR code in view
//	secrets     shows a card, a note or a pick for a moment
//	keypad      takes a sharer's code, unseen
//	saver       writes records, stories and the log
//
// All of them write to one [console].
package term

import (
	"context"
	"io"

	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// A Client is one run of the terminal program. Every field but JSON, Adapter
// and Site must be set. Each of its methods returns an error for [Client.Exit].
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

	openVoice func() speech // nil for the system's
}
