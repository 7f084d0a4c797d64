// Package ui is the Lupus app: the screens on which a person finds a table,
// sees their card and plays to the end.
//
// The app holds the latest [p2p.Snapshot] and a little state of its own, and
// every screen is a function from those to a page, drawn afresh on each change.
// A tap becomes a command, which a goroutine of its own gives to the [Device].
// Everything else runs on Fyne's main goroutine.
//
// No screen can give a role away, because no screen is told it: the player's
// hand is taken out of each snapshot as it arrives, and only secret.go reads it.
package ui
