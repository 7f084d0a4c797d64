package p2p

import (
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// wait returns why the table stands still. There must be a lobby state.
func (s *session) wait() api.Wait {
	if s.showsLobby() {
		return s.lobbyWait()
	}
	return api.Wait{Reason: s.match.Wait(s.attendance)}
}

// lobbyWait returns the gravest reason that holds. To add one, see [api.Reason].
func (s *session) lobbyWait() api.Wait {
	state, here := s.lobby.State(), s.attendance
	var absent, botDevices []int
	for i, p := range state.Places {
		if !p.IsFiller() && s.lobby.Absent(p.Member.Key) {
			absent = append(absent, i)
		}
		if !p.Beside && p.Member.Bot {
			botDevices = append(botDevices, i)
		}
	}
	hasNextLobby := func(p presence.Peer) bool { return p.Member && p.Status.Lobby.Game > state.Game }
	nextLobbyIsComing := state.Started() && slices.ContainsFunc(here.Peers, hasNextLobby)
	dealtWithoutUs := state.Started() && s.match != nil && state.Name != s.match.Name()
	wantsSeat := state.PlaceOf(here.Me) < 0 && !s.joiner.Watch
	undialled := !s.undialledSince.IsZero() && here.Now.Sub(s.undialledSince) >= unheardAfter
	tooFewForBots := state.Problem == nil && len(state.Places) < state.BotsWant()

	switch {
	case here.Settling, nextLobbyIsComing:
		return api.Wait{Reason: api.Connecting}
	case here.Alone:
		return api.Wait{Reason: api.CutOff}
	case dealtWithoutUs:
		return api.Wait{Reason: api.Full}
	case wantsSeat && undialled:
		return api.Wait{Reason: api.Unheard}
	case slices.Contains(absent, state.PlaceOf(state.Keeper)), state.Started():
		return api.Wait{Reason: api.NoKeeper}
	case wantsSeat && (state.FreeSeats() == 0 || state.Bans(here.Me)):
		return api.Wait{Reason: api.Full}
	case absent != nil:
		return api.Wait{Reason: api.Absent, Members: absent}
	case tooFewForBots && botDevices != nil:
		return api.Wait{Reason: api.BotsWait, Members: botDevices}
	}
	return api.Wait{}
}

// noteUndialled keeps [session.undialledSince] up to date.
func (s *session) noteUndialled(now time.Time, inBrowser bool) {
	state, peers := s.lobby.State(), s.attendance.Peers
	keeper := state.PlaceOf(state.Keeper)
	keeperMustDial := !inBrowser && keeper >= 0 && state.Places[keeper].Via != protocol.Key{}
	dialled := slices.ContainsFunc(peers, func(p presence.Peer) bool { return p.Browser })
	keeperIsAbout := slices.ContainsFunc(peers, func(p presence.Peer) bool { return p.Member && p.Status.ReachesKeeper })
	switch {
	case !keeperMustDial || dialled || !keeperIsAbout:
		s.undialledSince = time.Time{}
	case s.undialledSince.IsZero():
		s.undialledSince = now
	}
}
