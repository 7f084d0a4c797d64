package match

import (
	"time"

	"lupus/game"
	"lupus/p2p/internal/match/countdown"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// A situation is a deal at one moment, as a match's parts are told of it. It is a
// copy: a part can change nothing through it.
type situation struct {
	*deal
	state      State
	attendance presence.Attendance
	membership membership
	leadership leadership
	backoff    time.Duration

	holds  game.Seats // whose moves this device makes
	offers game.Seats // and would hand over
	seated bool       // the game needs this device

	logLength uint64
	replaying bool      // the machine has yet to be given entries that the device holds
	fetchedAt time.Time // when a fetch last brought something

	clock       countdown.Reading
	longestWait time.Duration // of a pending message
}

func (m *Match) situation() situation {
	return situation{
		deal: m.deal, state: m.State(), attendance: m.attendance, membership: m.membership,
		leadership: m.leadership, backoff: m.backoff.extra,
		holds: m.players.seats(), offers: m.leaving.Offering, seated: m.Seated(),
		logLength: m.replica.log.Len(), replaying: m.replaying(), fetchedAt: m.fetcher.usefulAt,
		clock: m.countdown.Read(), longestWait: m.pending.LongestWait(m.attendance.Now),
	}
}

func (s situation) now() time.Time { return s.attendance.Now }

// lag returns how long the table or this device is apt to stall, whichever is longer.
func (s situation) lag() time.Duration { return max(s.membership.lag, s.attendance.Lag) }

// slack returns how long to allow for each stall.
func (s situation) slack() time.Duration { return s.lag() + s.backoff }

// behind reports whether the table is ahead of this device's machine.
func (s situation) behind() bool {
	switch s.state {
	case GivenUp:
		return false
	case Playing:
		return s.replaying || s.membership.logLength > s.logLength
	}
	return s.replaying
}

// underWay reports whether the cards are dealt, the game is undecided, and the device has caught up.
func (s situation) underWay() bool {
	return s.state == Playing && !s.behind() && s.machine.Step().Phase != game.Dealing
}

// free returns the seats that another device may ask for. A table of one device has none, since its beats wait for no other.
func (s situation) free() game.Seats {
	if s.charter.OnOneDevice() {
		return 0
	}
	return (s.seats()&^s.membership.reachable | s.membership.offered) &^ s.machine.Departures().Departed
}

func (s situation) stalled() bool { return s.state == Playing && s.membership.leader == game.NoSeat }

func (s situation) hasMajority() bool { return s.membership.voting.Len() >= s.voters.Quorum }

// short reports whether the game stands still for want of devices. A leader may reach voters that
// this device cannot, but a modified one may also go on sending heartbeats with no majority behind it.
func (s situation) short() bool {
	nothingIsLogged := s.clock.Left <= -pace.OverdueBy || s.longestWait >= pace.OverdueBy
	return s.state == Playing && !s.hasMajority() && (s.stalled() || nothingIsLogged)
}

// deserted reports whether k voters say that they are at later games.
func (s situation) deserted() bool {
	var gone game.Seats
	for _, p := range s.attendance.Peers {
		inAnotherGame := p.Status.Game != nil && p.Status.Game.Charter != s.name
		if inAnotherGame && s.hasLaterLobby(p.Status) {
			gone |= s.votesOf(p.Key)
		}
	}
	return gone.Len() >= s.voters.Quorum
}

// cameToNothing reports whether the next deal will count as a redeal.
func (s situation) cameToNothing() bool {
	if s.state.Ended() {
		return s.machine.Outcome() != protocol.Won && !s.dawned()
	}
	return s.state == Misdealt || s.state == Split || s.state == GivenUp
}

// standingOf returns where a device at the table stands in this game, or nil.
func (s situation) standingOf(k protocol.Key) *status.Standing {
	return s.standingIn(s.attendance.StatusOf(k))
}

// hasMovedOn reports whether a device is at the table, and has left this game unfinished or behind it.
func (s situation) hasMovedOn(k protocol.Key) bool {
	status := s.attendance.StatusOf(k)
	if standing := s.standingIn(status); standing != nil {
		return standing.GaveUp
	}
	return status != nil && s.hasLaterLobby(status)
}

// castBy returns one seat for each vote that a peer is here to cast.
func (s situation) castBy(p presence.Peer) game.Seats {
	if standing := s.standingIn(p.Status); standing == nil || !standing.Voter {
		return 0
	}
	return s.votesOf(p.Key)
}

// otherVoters returns the peers that vote in this game.
func (s situation) otherVoters() (voters []presence.Peer) {
	for _, p := range s.attendance.Peers {
		if s.castBy(p) != 0 {
			voters = append(voters, p)
		}
	}
	return voters
}

// playedBy returns those of some seats that a peer holds, and says that it plays.
func (s situation) playedBy(p presence.Peer, among game.Seats) game.Seats {
	standing := s.standingIn(p.Status)
	if standing == nil {
		return 0
	}
	return s.heldBy(p.Key, among&standing.Holds)
}
