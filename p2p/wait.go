package p2p

import (
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

func (n *node) lobbyWait(l *api.Lobby) api.Wait {
	s, state := n.session, n.lobbyState()
	wantsSeat := l.Me < 0 && !s.joiner.Watch
	hasNextLobby := func(p presence.Peer) bool { return p.Member && p.Status.Lobby.Game > state.Game }
	absent := indexesOf(l.Members, func(_ int, m api.Member) bool { return m.Absent })
	waitingBots := indexesOf(l.Members, func(i int, m api.Member) bool { return m.Bot && !state.Places[i].Filler })
	switch {
	case s.attendance.Settling, state.Started() && slices.ContainsFunc(s.attendance.Peers, hasNextLobby):
		return api.Wait{Reason: api.Connecting}
	case s.attendance.Alone:
		return api.Wait{Reason: api.CutOff}
	case state.Started() && s.match != nil && state.Name != s.match.Name():
		return api.Wait{Reason: api.Full}
	case wantsSeat && !s.uncalledAt.IsZero() && s.attendance.Now.Sub(s.uncalledAt) >= unheardAfter:
		return api.Wait{Reason: api.Unheard}
	case slices.Contains(absent, l.Keeper) || state.Started():
		return api.Wait{Reason: api.NoKeeper}
	case wantsSeat && (state.FreeSeats() == 0 || state.Bans(n.key)):
		return api.Wait{Reason: api.Full}
	case absent != nil:
		return api.Wait{Reason: api.Absent, Members: absent}
	case l.Problem == nil && len(l.Members) < l.BotsWant && waitingBots != nil:
		return api.Wait{Reason: api.BotsWait, Members: waitingBots}
	}
	return api.Wait{}
}

func indexesOf(members []api.Member, holds func(int, api.Member) bool) (indexes []int) {
	for i, m := range members {
		if holds(i, m) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// unheardAfter is long enough for a slow browser to have dialled.
const unheardAfter = 15 * time.Second

// watchForCalls notes since when the keeper has been a browser that others reach, while
// no browser has called this installed device.
func (n *node) watchForCalls(now time.Time) {
	s, state := n.session, n.lobbyState()
	keeper := state.PlaceOf(state.Keeper)
	awaitsCall := !n.roster.IsBrowser() && keeper >= 0 && state.Places[keeper].Via != protocol.Key{}
	called := slices.ContainsFunc(s.attendance.Peers, func(p presence.Peer) bool { return p.Browser })
	vouched := slices.ContainsFunc(s.attendance.Peers, func(p presence.Peer) bool { return p.Member && p.Status.ReachesKeeper })
	switch {
	case !awaitsCall || called || !vouched:
		s.uncalledAt = time.Time{}
	case s.uncalledAt.IsZero():
		s.uncalledAt = now
	}
}
