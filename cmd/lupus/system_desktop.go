//go:build !android && !ios

package main

import (
	"fyne.io/fyne/v2"

	"lupus/p2p"
)

// prepare readies the system for the app, and says how to open the device there.
func prepare(fyne.App) (p2p.Config, error) {
	dir, err := p2p.DataDir("lupus")
	return p2p.Config{Dir: dir}, err
}

func adapt(host fyne.App) fyne.App { return host }
