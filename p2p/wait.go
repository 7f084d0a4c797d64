package p2p

import (
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

func (n *node) lobbyWait(l *api.Lobby) api.Wait {
	s, sheet := n.session, n.lobbyState()
	wantsSeat := l.Me < 0 && !s.visitor.Watch
	hasNextLobby := func(p presence.Peer) bool { return p.Member && p.Status.Lobby.Game > sheet.Game }
	absent := indexesOf(l.Members, func(_ int, m api.Member) bool { return m.Absent })
	waitingBots := indexesOf(l.Members, func(i int, m api.Member) bool { return m.Bot && !sheet.Places[i].Filler })
	switch {
	case s.company.Settling, sheet.Started() && slices.ContainsFunc(s.company.Peers, hasNextLobby):
		return api.Wait{Reason: api.Connecting}
	case s.company.Alone:
		return api.Wait{Reason: api.CutOff}
	case sheet.Started() && s.match != nil && sheet.Name != s.match.Name():
		return api.Wait{Reason: api.Full}
	case wantsSeat && !s.uncalledAt.IsZero() && s.company.Now.Sub(s.uncalledAt) >= unheardAfter:
		return api.Wait{Reason: api.Unheard}
	case slices.Contains(absent, l.Keeper) || sheet.Started():
		return api.Wait{Reason: api.NoKeeper}
	case wantsSeat && (sheet.FreeSeats() == 0 || sheet.Bans(n.key)):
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
	s, sheet := n.session, n.lobbyState()
	keeper := sheet.PlaceOf(sheet.Keeper)
	awaitsCall := !n.roster.IsBrowser() && keeper >= 0 && sheet.Places[keeper].Via != protocol.Key{}
	called := slices.ContainsFunc(s.company.Peers, func(p presence.Peer) bool { return p.Browser })
	vouched := slices.ContainsFunc(s.company.Peers, func(p presence.Peer) bool { return p.Member && p.Status.Kept })
	switch {
	case !awaitsCall || called || !vouched:
		s.uncalledAt = time.Time{}
	case s.uncalledAt.IsZero():
		s.uncalledAt = now
	}
}
