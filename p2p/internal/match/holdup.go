package match

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/match/countdown"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/presence"
)

// A holdup is all that may keep a game waiting at one moment. It works out what of
// that a screen should say: nothing that is likely to be gone before it is read.
type holdup struct {
	s              situation
	shortfall      shortfall
	loadingNothing bool       // the voters are starting on a game that has only just begun
	missing        game.Seats // as [countdown.Countdown.Awaited] gives them
	patience       api.Clock  // likewise
}

func (h holdup) presence() api.Presence {
	s := h.s
	if s.state != Playing {
		return api.Presence{CatchingUp: s.behind()}
	}
	step, here := s.machine.Step(), s.membership
	p := api.Presence{
		Away: step.Away, NoSay: !s.voter, CatchingUp: h.catchingUp(),
		Spare: (here.voting &^ s.charter.SeatsOf(s.key)).Len() - s.voters.Quorum,
	}
	if !h.knowsWhoIsHere() {
		return p
	}
	missed := s.seats() &^ here.reachable
	if !s.short() {
		missed &^= s.machine.Departures().Departed
	}
	p.Unreachable = missed
	p.Left = here.left & missed
	p.GaveUp = here.gaveUp & missed
	if p.CatchingUp {
		return p
	}
	if s.short() && s.now().Sub(s.since) >= countdown.NoticeAfter {
		p.MustWake = s.voters.Quorum - here.voting.Len()
		p.CanGiveUp = h.shortfall.canGiveUp(s)
		if mayOpenLobby(s) {
			p.GiveUpIn = h.shortfall.clock()
		}
	}
	if h.missing != 0 {
		p.Missing = h.missing
		p.Patience = h.patience
		p.GoingOn = step.TimeUps
		p.WentOn = step.TimeUps&s.votesOf(s.key) != 0
	}
	return p
}

// reason returns the gravest that there is for a wait, or none.
func (h holdup) reason(latest presence.Attendance) api.Reason {
	s, p := h.s, h.presence()
	somethingIsAmiss := !s.membership.arrived || s.short() || s.clock.Missing != 0
	cutOff := latest.Alone && s.stalled()
	switch {
	case p.CatchingUp:
		return api.CatchingUp
	case s.state != Playing:
		return ""
	case s.attendance.Settling && somethingIsAmiss, latest.Settling && cutOff:
		return api.Connecting
	case cutOff:
		return api.CutOff
	case p.MustWake > 0:
		return api.TooFew
	case s.machine.Step().PausedBy != game.NoSeat:
		return api.Paused
	case p.Missing != 0:
		return api.Missing
	case s.clock.Overdue && h.knowsWhoIsHere():
		return api.Slow
	}
	return ""
}

// knowsWhoIsHere is false while the missing may be about to answer, and while some who
// are here have yet to say that they follow a deal which has just begun.
func (h holdup) knowsWhoIsHere() bool {
	s := h.s
	isStarting := func(p presence.Peer) bool {
		yetToFollow := s.votesOf(p.Key) != 0 && s.castBy(p) == 0 && !s.hasMovedOn(p.Key)
		return yetToFollow && s.now().Sub(s.since) < pace.Grace+2*p.Late
	}
	return !s.attendance.Settling && !slices.ContainsFunc(s.attendance.Peers, isStarting)
}

// catchingUp reports whether the device is so far behind that it should show nothing of
// the game. If the majority has gone and nothing more is coming, that is the graver news.
func (h holdup) catchingUp() bool {
	s := h.s
	if s.replaying {
		return !h.loadingNothing
	}
	nothingIsComing := s.short() && min(h.shortfall.lasted, s.now().Sub(s.fetchedAt)) >= stuckAfter
	if !s.behind() || nothingIsComing {
		return false
	}
	return !s.membership.arrived || s.clock.Idle >= countdown.NoticeAfter+s.slack()
}
