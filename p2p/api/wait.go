package api

import (
	"lupus/game"
)

// A Wait is why a table stands still, as far as this device knows. It is the same
// whatever anyone's card. The zero value means that the table is getting on, or
// waits only for people to choose.
type Wait struct {
	Reason  Reason
	Members []int // in a lobby, the indexes of those whom it concerns
}

// A Reason is a kind of [Wait]. Each says what helps.
//
// To add one:
//  1. Declare it below, and list it in [Reasons].
//  2. Return it from lobbyWait in p2p/wait.go, or from holdup.reason in p2p/internal/match.
//  3. If it is about certain seats, name them in [Wait.Members] or in concerned in p2p/log.go.
//  4. Give it a sample in ui/internal/sample, and words in each front end.
//
// This package's tests check the first two. Each front end's tests show every one of [Reasons].
type Reason string

// In a lobby or a game. While either holds, the device knows nothing
// of the others, so a screen should blame none of them.
const (
	// Connecting lasts for a few seconds after the device has arrived, restarted or
	// found the table again. It passes by itself.
	Connecting Reason = "connecting"
	// CutOff means that the device reaches no other at its table. Check the Wi-Fi and
	// the laptop, or use [JoinCode]. A browser must not reload meanwhile.
	CutOff Reason = "cut-off"
)

// In a game. If several hold, holdup.reason in p2p/internal/match chooses.
const (
	// CatchingUp means that the table is ahead of this device. It passes by itself.
	CatchingUp Reason = "catching-up"
	// TooFew means that no majority is in reach: [Presence.MustWake] more devices are needed.
	// Wake them, or use [GiveUp] once [Presence.CanGiveUp].
	TooFew Reason = "too-few"
	// Paused lasts until [Resume].
	Paused Reason = "paused"
	// Missing means that the step waits for [Presence.Missing]. Wake them, use
	// [GoOn], or move the seat.
	Missing Reason = "missing"
	// Slow means that enough devices are in reach, and that the step is overdue all the
	// same. It passes by itself, and sooner if everyone keeps their screen on.
	Slow Reason = "slow"
)

// In a lobby. If several hold, lobbyWait in p2p/wait.go chooses.
const (
	// NoKeeper means that this device does not reach the keeper's. If that has gone,
	// another member takes over by itself.
	NoKeeper Reason = "no-keeper"
	// Unheard means that this installed device wants a seat, and that the keeper's browser
	// has not got through to it. Let Lupus through this device's firewall.
	Unheard Reason = "unheard"
	// Full means that this device wants a seat, and is given the next that comes free. The table
	// is full, or has dealt again since the game that this device gave up.
	Full Reason = "full"
	// Absent means that [Wait.Members] keep their places, though they are out of reach or
	// still in the last game. Wait for them, or free their places with [Remove].
	Absent Reason = "absent"
	// BotsWait means that [Wait.Members] are bots on devices of their own, which accept
	// no table of fewer than [Lobby.BotsWant]. Add bots, or remove those.
	BotsWait Reason = "bots-wait"
)

// Reasons returns every reason.
func Reasons() []Reason {
	return []Reason{Connecting, CutOff, CatchingUp, TooFew, Paused, Missing, Slow, NoKeeper, Unheard, Full, Absent, BotsWait}
}

// A GivenUp is a game that this device has stopped waiting for. Nothing was revealed.
type GivenUp struct {
	Number      int        // as in [Game]
	Names       []string   // by seat
	Unreachable game.Seats // at that moment; nobody is blamed
}
