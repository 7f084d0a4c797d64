package view

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
)

// An audience is whoever reads a game's screen: one player, or some who share a device.
type audience struct{ of *api.Game }

func (a audience) shared() bool { return a.of.Sharing != nil }

// personal reports whether the screen may call its reader "you": on a shared device, only under their name.
func (a audience) personal() bool {
	stage := facts.Stage(a.of)
	return stage != screen.Passing && stage != screen.Resting
}

// here returns those who play on this device.
func (a audience) here() game.Seats {
	if a.shared() {
		return a.of.Sharing.Seats
	}
	return game.SeatsOf(a.of.View.Seat)
}

// readers returns the one to whom the screen speaks or, on a device that nobody holds, all of its people.
func (a audience) readers() game.Seats {
	if a.personal() {
		return game.SeatsOf(a.of.View.Seat)
	}
	return a.here()
}

// mine returns the seats that a ring marks as its reader's. That is never all of them.
func (a audience) mine() game.Seats { return only(a.personal() || !a.of.OneDevice, a.readers()) }

// move returns an action that counts only in this step, and while the device stays in the same hands.
func (a audience) move(verb screen.Verb, about game.Seat) screen.Action {
	return screen.Action{Verb: verb, Step: a.of.Step, Seat: about, Tenure: facts.Tenure(a.of)}
}
