package term

import (
	"lupus/game"
	"lupus/p2p/api"
)

// sharingOf returns nil unless a game, which may be nil, is still being played on a shared device.
func sharingOf(g *api.Game) *api.Sharing {
	if g == nil || g.Result != nil || g.Split != nil {
		return nil
	}
	return g.Sharing
}

// isCovered reports whether a game is on a shared device that nobody holds.
func isCovered(g *api.Game) bool {
	s := sharingOf(g)
	return s != nil && s.Holder == game.NoSeat
}

// turnOf returns the turn that a shared device is waiting for or giving, or nil.
func turnOf(g *api.Game) *api.Turn {
	if s := sharingOf(g); s != nil {
		return s.Turn
	}
	return nil
}

// heldTurn returns the turn of the person who holds a shared device, or nil.
func heldTurn(g *api.Game) *api.Turn {
	if turn := turnOf(g); turn != nil && turn.Seat == g.Sharing.Holder {
		return turn
	}
	return nil
}

// isOnStage reports whether the person whom the screen addresses is to nominate, speak or shoot, which is done in the open.
func isOnStage(g *api.Game) bool { return g.View.Seat != game.NoSeat && g.View.Turn() == g.View.Seat }

// seatsHere returns the people on this device. A shared one does not count those who have left the village.
func seatsHere(g *api.Game) game.Seats {
	if g.Sharing != nil {
		return g.Sharing.Seats
	}
	return game.SeatsOf(g.View.Seat)
}

// A hold is one person's time with a shared device. Nothing of it may be left in view for the next.
type hold struct {
	seat  game.Seat // NoSeat under the cover, and on a device that is not shared
	step  int       // of a turn; zero for a look by code
	final bool      // see [api.Turn.Final]
}

func holdOf(g *api.Game) hold {
	if t := heldTurn(g); t != nil {
		return hold{t.Seat, g.Step, t.Final}
	}
	if s := sharingOf(g); s != nil {
		return hold{seat: s.Holder}
	}
	return hold{seat: game.NoSeat}
}
