package term

import (
	"maps"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// askers holds, for each seat that is still lost, the number of the one request
// that has been shown for it, or zero after a second. A line takes time to type,
// and one request can take another's place meanwhile.
type askers map[game.Seat]protocol.Hash

// after returns the askers once a game has been shown. It is nil in a lobby.
func (a askers) after(g *api.Game) askers {
	if g == nil {
		return nil
	}
	next := askers{}
	maps.Copy(next, a)
	maps.DeleteFunc(next, func(s game.Seat, _ protocol.Hash) bool { return !g.Presence.Unreachable.Has(s) })
	for _, r := range g.Requests {
		if id, shown := next[r.Seat]; shown && id != r.ID {
			next[r.Seat] = protocol.Hash{}
		} else {
			next[r.Seat] = r.ID
		}
	}
	return next
}
