package p2p

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/lobby"
)

func TestAPartitionedLobbyReunites(t *testing.T) {
	for _, c := range []struct {
		name    string
		cutOff  int // the first so many of six
		restart bool
	}{
		{name: "two halves", cutOff: 3},
		{name: "two halves that restart meanwhile", cutOff: 3, restart: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRoom(t, 1)
			host := r.newPhone("Host")
			host.must(func(n *node) error { return n.host(api.Opening{Joiner: api.Joiner{Name: host.name}}) })
			for i := range 5 {
				r.newPhone(fmt.Sprint("Guest ", i)).join(host, api.Joiner{})
			}
			together := func() bool {
				return !slices.ContainsFunc(r.phones, func(p *phone) bool {
					s := p.node.lobbyState()
					return s == nil || len(s.Places) != len(r.phones) || s.Rank != host.node.lobbyState().Rank
				})
			}
			r.await(time.Minute, "one lobby", together)

			each(r.phones[:c.cutOff], func(p *phone) { p.island = 1 })
			r.run(lobby.PersonSilence + time.Minute)
			if here, there := len(host.node.lobbyState().Places), len(r.phones[5].node.lobbyState().Places); here != c.cutOff || here+there != 6 {
				t.Fatalf("the two sides seat %d and %d", here, there)
			}
			if c.restart {
				each(r.phones, (*phone).kill)
				each(r.phones, (*phone).start)
			}

			each(r.phones, func(p *phone) { p.island = 0 })
			r.await(time.Minute, "one lobby again", together)
			r.run(time.Second)
			for _, p := range r.phones {
				if formerMembers := p.node.roster.FormerMembers(); len(formerMembers) > 0 {
					t.Errorf("%s still looks for %d devices", p.name, len(formerMembers))
				}
			}
		})
	}
}
