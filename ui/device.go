package ui

import "lupus/ui/internal/screen"

// A Device is what the app needs of a [*lupus/p2p.Device]. Any method may block.
// If it also has a method Log() ([]byte, error), the app offers to save that log.
// Without ToLobby, Rename, Prolong, Skip, Readmit, Mark and GiveUp, it refuses what they do.
type Device interface {
	screen.Device
}
