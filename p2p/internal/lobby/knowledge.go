package lobby

import (
	"slices"

	"lupus/game"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// knowledge is what the parts of a [Member] all go by.
type knowledge struct {
	me    protocol.Key
	state *State // nil until the first arrives
	here  presence.Attendance
	last  *Game // nil before the first deal

	requests   map[protocol.Key]*status.PlaceRequest // the latest from each device that has a place
	asked      rulesRequest
	handing    handover
	handedFrom *status.Rank // the lobby before this keeper's, if that was handed on
}

// A Game is what the lobby needs to know of the last game that the device followed.
type Game struct {
	Number   int
	Charter  protocol.Hash
	Terms    protocol.Hash // of its state
	Dealt    bool          // every seat has committed to its secrets
	Misdealt bool
	Deserted bool           // a majority of its devices are at later games
	GivenUp  bool           // by this device
	Away     game.Seats     // it had stopped waiting for them
	Departed game.Seats     // have left the village
	Owing    bool           // it has ended, and the device has yet to reveal
	Playing  bool           // it is still to be decided
	Behind   bool           // the table is ahead of this device
	Seated   bool           // it needs this device
	Won      bool           // by a side
	Redeals  int            // as its charter counts them, and one more if it has come to nothing
	Cheats   []protocol.Key // have split it
	Holders  []protocol.Key // by seat
}

// noteRequests keeps each member's latest request. A status that comes late, or
// twice, must not bring back a signature that was withdrawn, nor hide a new one.
func (k *knowledge) noteRequests() {
	if k.state == nil {
		return
	}
	latest := map[protocol.Key]*status.PlaceRequest{}
	for _, device := range k.state.Devices() {
		latest[device] = k.requests[device]
		if r := k.requestFrom(device); r != nil {
			latest[device] = r
		}
	}
	k.requests = latest
}

// requestFrom returns what a peer asks of the keeper, or nil.
func (k *knowledge) requestFrom(device protocol.Key) *status.PlaceRequest {
	s := k.here.StatusOf(device)
	if s == nil || s.PlaceRequest == nil {
		return nil
	}
	r, before := s.PlaceRequest, k.requests[device]
	if before != nil && before.Nonce == r.Nonce && before.Serial > r.Serial {
		return before
	}
	return r
}

// hasPlace reports whether the state gives this device a place.
func (k *knowledge) hasPlace() bool { return k.state.PlaceOf(k.me) >= 0 }

// playing reports whether the last game is still to be decided.
func (k *knowledge) playing() bool { return k.last != nil && k.last.Playing }

// inGame reports whether it is, and most of its devices have not left it.
func (k *knowledge) inGame() bool { return k.playing() && !k.last.Deserted }

// gaveUp reports whether this device has given up the last game.
func (k *knowledge) gaveUp() bool { return k.last != nil && k.last.GivenUp }

// followed reports whether a state starts the last game.
func (k *knowledge) followed(s *State) bool {
	return s.Started() && k.last != nil && k.last.Charter == s.Name
}

// hasSplit reports whether a device is known to have split the last game.
func (k *knowledge) hasSplit(device protocol.Key) bool {
	return k.last != nil && slices.Contains(k.last.Cheats, device)
}

// agrees reports whether a peer says that it has this device's state, or another edit of the same lobby.
func (k *knowledge) agrees(p presence.Peer) bool { return p.Status.Lobby.Agrees(k.state.Rank) }
