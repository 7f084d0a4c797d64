package lobby

import (
	"slices"

	"lupus/game"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// knowledge is what the parts of a [Member] all go by.
type knowledge struct {
	me    protocol.Key
	state *State // nil until the first arrives
	here  presence.Attendance
	last  *Game // nil before the first deal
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
	Owing    bool           // it has ended, and the device has yet to reveal
	Playing  bool           // it is still to be decided
	Behind   bool           // the table is ahead of this device
	Seated   bool           // it needs this device
	Won      bool           // by a side
	Redeals  int            // as its charter counts them, and one more if it has come to nothing
	Cheats   []protocol.Key // have split it
	Holders  []protocol.Key // by seat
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
