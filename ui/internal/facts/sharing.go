package facts

import (
	"fmt"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/screen"
)

// Stage returns in whose hands the device of a game is, or nothing if it is not shared. The game may be nil.
func Stage(g *api.Game) screen.Stage {
	if g == nil || g.Sharing == nil {
		return ""
	}
	switch s := g.Sharing; {
	case s.Holder != game.NoSeat && s.Queue != 0:
		return screen.InTurn
	case s.Holder != game.NoSeat:
		return screen.Looking
	case s.Queue != 0:
		return screen.Passing
	case s.Seats.Has(g.View.Turn()):
		return screen.OnStage
	}
	return screen.Resting
}

// Tenure returns the present one of a game, which may be nil.
func Tenure(g *api.Game) screen.Tenure {
	switch stage := Stage(g); stage {
	case screen.Passing, screen.InTurn:
		return screen.Tenure(fmt.Sprint(stage, " ", g.Sharing.Queue.Lowest(), " ", g.Step))
	case screen.OnStage:
		return screen.Tenure(fmt.Sprint(stage, " ", g.View.Turn(), " ", g.Step))
	case screen.Looking:
		return screen.Tenure(fmt.Sprint(stage, " ", g.Sharing.Holder))
	default:
		return screen.Tenure(stage)
	}
}

// IsHeld reports whether a game, which may be nil, is on a shared device that shows someone's secrets.
func IsHeld(g *api.Game) bool { return g != nil && g.Sharing != nil && g.Sharing.Holder != game.NoSeat }

// HeldUntil returns when the holder's turn or look is over. It is zero if there is no holder, or no clock runs.
func HeldUntil(g *api.Game) time.Time {
	switch {
	case !IsHeld(g):
		return time.Time{}
	case g.Sharing.Turn != nil:
		return g.Sharing.Turn.Clock.Deadline
	}
	return g.Sharing.Until
}

// PicksFinal reports whether the holder has come to the second of the two picks that one turn takes.
func PicksFinal(g *api.Game) bool { return IsHeld(g) && g.Sharing.Turn != nil && g.Sharing.Turn.Final }
