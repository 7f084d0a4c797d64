//go:build js

// Lupus-web is the engine that a browser runs: a whole device, with its own keys.
// `make engine` builds it for package web to embed.
package main

import (
	"runtime/debug"
	"strings"
	"syscall/js"

	"lupus/p2p"
	"lupus/ui/web/engine"
)

// database is the name under which a browser keeps the device's state.
const database = "lupus"

func main() {
	// WebAssembly never gives memory back, so the peak is what a tab keeps.
	debug.SetGCPercent(50)
	origin := strings.TrimPrefix(js.Global().Get("origin").String(), "http://") // the worker's own address is a blob's
	engine.Run(origin, func(config p2p.Config) (*p2p.Device, error) {
		config.Dir = database
		return p2p.Open(config)
	})
}
