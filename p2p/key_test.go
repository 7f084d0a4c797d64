package p2p

import (
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
)

func TestABrowserDrawsAKeyForTheTableThatItHasScanned(t *testing.T) {
	y, laptop := forOthers(t, 2)
	guest := y.phones[1]
	known := guest.node.key // to an earlier page
	y.openAnotherTable(laptop)
	guest.scan(true) // which leaves the old lobby
	y.expect("joining", guest.joinAndWait(laptop, api.Joiner{}), nil)
	drawn := guest.node.key
	if drawn == known || laptop.node.lobbyState().PlaceOf(drawn) < 0 {
		t.Fatalf("it sits under its old key, or not at all: %v", guest)
	}

	guest.scan(true)
	if guest.node.key != drawn || guest.lobby().Me < 0 {
		t.Errorf("a reload costs the key or the seat: %v", guest)
	}
	guest.leave()
	guest.scan(true)
	y.expect("joining again", guest.joinAndWait(laptop, api.Joiner{}), nil)
	if guest.node.key != drawn {
		t.Error("leaving and joining again costs the key")
	}

	y.openAnotherTable(laptop)
	guest.leave()
	y.expect("going on to a third table", guest.joinAndWait(laptop, api.Joiner{}), nil)
	if guest.node.key == drawn || guest.node.key == known {
		t.Error("it takes an old key to a third table")
	}
}

// The four came by a typed address, so their stores name no table, like a release's.
func TestAHalfPlayedGameKeepsItsKey(t *testing.T) {
	for name, interrupt := range map[string]func(y *party, guest, laptop *phone){
		"a scan of its own table": func(_ *party, guest, _ *phone) { guest.scan(true) },
		"leaving and joining again": func(y *party, guest, laptop *phone) {
			guest.leave()
			guest.scan(true)
			y.expect("joining again", guest.joinAndWait(laptop, api.Joiner{}), nil)
		},
		"a visit to another table": func(y *party, guest, laptop *phone) {
			other, known := y.newPhone("Other"), guest.node.key
			other.must(func(n *node) error { return n.host(api.Opening{Joiner: api.Joiner{Name: "Other"}}) })
			guest.scan(true)
			guest.leave()
			y.expect("the visit", guest.joinAndWait(other, api.Joiner{}), nil)
			if guest.node.key == known {
				y.t.Error("it takes its game's key to another table")
			}
			guest.leave()
			other.closeTab()
			y.expect("coming back", guest.joinAndWait(laptop, api.Joiner{}), nil)
		},
	} {
		t.Run(name, func(t *testing.T) {
			y, guests := fourBrowsers(t)
			guest := guests[1]
			key := guest.node.key
			interrupt(y, guest, y.phones[0])
			y.run(5 * time.Second)
			if g := guest.game(); guest.node.key != key || g == nil || g.View.Hand == nil {
				t.Fatalf("it has lost its key or its card: %v", guest)
			}
			y.playTo(1, game.Debate)
		})
	}
}

func TestWhoKeepsItsKeyAtANewTable(t *testing.T) {
	for name, arrive := range map[string]func(*phone){
		"a new store":     func(p *phone) { p.node.scanned = p.origin.node.session.id.Tag() },
		"a typed address": func(p *phone) { p.scan(false) },
		"a site's page": func(p *phone) {
			p.fromSite = true
			p.scan(true)
		},
	} {
		t.Run(name, func(t *testing.T) {
			y, laptop := forOthers(t, 1)
			guest := y.newBrowser("Guest", laptop)
			key := guest.node.key
			arrive(guest)
			y.expect("joining", guest.joinAndWait(laptop, api.Joiner{}), nil)
			if guest.node.key != key {
				t.Error("it has drawn another")
			}
		})
	}
}
