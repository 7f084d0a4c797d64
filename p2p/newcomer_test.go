package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/p2p/api"
)

func TestAGuestWhoHasJustSatDownIsNotCalledAway(t *testing.T) {
	y, laptop := forOthers(t, 3)
	y.run(10 * time.Second)
	y.watch = func(p *phone) {
		if p.node.session == nil || p.node.lobbyState() == nil {
			return
		}
		if l := p.lobby(); slices.ContainsFunc(l.Members, func(m api.Member) bool { return m.Absent || !m.Reachable }) {
			t.Fatalf("%v shows %+v", p, l.Members)
		}
	}
	y.browse(laptop, "Late")
	y.awaitLobby(4)
	y.run(10 * time.Second)
}

func TestAGuestWhoSitsDownAndVanishesIsMissed(t *testing.T) {
	y, laptop := forOthers(t, 3)
	y.run(10 * time.Second)
	y.phones[2].frozen = true // so that it never hears her
	y.browse(laptop, "Late").closeTab()
	y.phones[2].frozen = false
	y.await(20*time.Second, "her absence", func() bool {
		w := y.phones[2].table().Wait
		return w.Reason == api.Absent && slices.Equal(w.Members, []int{3})
	})
}
