package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/presence"
)

// A game that has lost its majority can neither go on nor be abandoned, since both
// take k devices. So each person may give it up on their own device. That signs
// nothing and reveals nothing, and the game stays on disk until the next deal.

// A shortfall times how long a device has been short of a majority.
type shortfall struct {
	lasted      time.Duration // while the device was awake; zero if it is not short
	at          time.Time     // when that was worked out
	unreachable game.Seats    // when the device last gave up
}

func (f *shortfall) watch(s situation) {
	elapsed := s.now().Sub(f.at)
	f.at = s.now()
	awake := elapsed < presence.Silence+s.attendance.Lag // a device that slept does not know who was there meanwhile
	switch {
	case !s.short():
		f.lasted = 0
	case awake:
		f.lasted += elapsed
	}
}

// clock returns the countdown to when the person may give up.
func (f *shortfall) clock() api.Clock {
	if f.lasted >= GiveUpAfter {
		return api.Clock{Length: GiveUpAfter}
	}
	return api.Clock{Length: GiveUpAfter, Deadline: f.at.Add(GiveUpAfter - f.lasted)}
}

// mayOpenLobby reports whether giving up would lead anywhere: a watcher can only follow.
func mayOpenLobby(s situation) bool { return s.seated || s.config.Opener || s.votesOf(s.key) != 0 }

func (f *shortfall) canGiveUp(s situation) bool {
	return mayOpenLobby(s) && s.short() && f.lasted >= GiveUpAfter
}

// leftBehind reports whether a device with no seat should follow those who have
// given up, or make way for newcomers once every player has gone. It has nothing to
// lose, and may be a table screen that nobody taps.
func (f *shortfall) leftBehind(s situation) bool {
	if s.seated || !s.short() || s.attendance.Settling || s.deserted() {
		return false
	}
	if inVainFor := min(f.lasted, s.now().Sub(s.fetchedAt)); inVainFor < lapsesAfter {
		return false
	}
	movedOn := 0
	for _, p := range s.attendance.Peers {
		if p.Member && s.hasLaterLobby(p.Status) {
			movedOn++
		}
	}
	wantsSeat := func(p presence.Peer) bool { return p.Status.PlaceRequest != nil }
	onlyNewcomers := f.canGiveUp(s) && s.membership.voting == 0 && slices.ContainsFunc(s.attendance.Peers, wantsSeat)
	// One device's word will do only once this one has seen for itself that giving up is allowed.
	return onlyNewcomers || movedOn >= 2 || movedOn == 1 && f.lasted >= GiveUpAfter
}

// giveUp ends the shortfall, and returns what to save of that.
func (f *shortfall) giveUp(s situation) (effects effect.List) {
	f.lasted = 0
	f.unreachable = s.seats() &^ s.membership.reachable &^ s.membership.gaveUp
	effects.Save(givenUpCell.Put(givenUp{Unreachable: f.unreachable}))
	return effects
}
