package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// What a modified app might make of giving up, and of the allowances for slow or absent devices.

// botGame returns the start of a game of the cheat and its bots.
func (c *cheat) botGame() lobby.Draft {
	d := c.loneLobby()
	d.Keeper, d.Redeals, d.Places[0].Nonce = c.node.key, 0, [16]byte{1}
	d.Settings.Settings = brisk
	for _, name := range []string{"Aa", "Bb", "Cc", "Dd"} {
		d.Places = append(d.Places, lobby.Place{Member: protocol.Member{Key: c.node.key, Name: name, Bot: true}, Beside: true})
	}
	s, err := lobby.Parse(d.Sign(c.node.signer))
	noError(c.room.t, err)
	for i := range d.Places {
		d.Places[i].Signature = new(protocol.Sign(c.node.signer, s.Name))
	}
	return d
}

func TestAStrangerWhoComesDuringABreakCannotEndTheGame(t *testing.T) {
	for name, spoil := range map[string]func(d *lobby.Draft, laptop *phone, guests []*phone){
		"banning the laptop": func(d *lobby.Draft, laptop *phone, _ []*phone) { d.Removed = []protocol.Key{laptop.node.key} },
		"replacing it": func(d *lobby.Draft, laptop *phone, _ []*phone) {
			d.Opener, d.Removed = d.Keeper, []protocol.Key{laptop.node.key}
		},
		"banning the players": func(d *lobby.Draft, _ *phone, guests []*phone) {
			each(guests, func(p *phone) { d.Removed = append(d.Removed, p.node.key) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			y, guests := fourBrowsers(t)
			each(guests, func(p *phone) { p.frozen = true })
			y.run(2 * match.GiveUpAfter)
			c := y.corrupt(y.browse(y.phones[0], "Stranger"))
			y.awaitLobby(1)
			d := c.node.lobbyState().Copy()
			d.Edit += 5
			spoil(&d, y.phones[0], guests)
			c.publish(d)
			y.run(time.Second)
			each(guests, func(p *phone) { p.frozen = false })
			y.await(3*time.Minute, "dawn", func() bool { return guests[0].match().Machine().Step().Phase == game.Debate })
		})
	}
}

func TestALobbyStateCannotEraseAGameThatWasGivenUp(t *testing.T) {
	y := gather(t, brisk, 5)
	y.deal()
	y.expect("a pause", y.phones[0].send(api.Pause{}), nil)
	y.run(time.Second)
	victim := y.phones[4]
	victim.island = 1
	y.run(2 * match.GiveUpAfter)
	y.expect("giving up", victim.giveUp(), nil)
	c := y.corrupt(y.phones[3])
	c.island = 1
	y.run(10 * time.Second)
	c.publish(c.botGame())
	y.run(10 * time.Second)
	if !victim.node.lobbyState().Started() || victim.node.status().PlaceRequest.Redeals != 1 || victim.wait() != api.Full {
		t.Errorf("it waits for %q, and asks for %+v", victim.wait(), victim.node.status().PlaceRequest)
	}
	victim.island = 0
	y.await(time.Minute, "its card", func() bool { g := victim.game(); return g != nil && g.Number == 1 && g.View.Hand != nil })
}

func TestComingAndGoingCannotHideWhoIsMissing(t *testing.T) {
	y := gather(t, brisk, 5)
	y.deal()
	y.expect("a pause", y.phones[0].send(api.Pause{}), nil)
	y.phones[3].closeTab()
	c := y.corrupt(y.phones[4])
	spare := y.admit(api.Joiner{Watch: true})
	y.every(2*time.Second, func() {
		c.forge(frame.New(frame.Status, status.Status{}), spare)
		y.after(300*time.Millisecond, func() { c.forge(frame.New(frame.Status, c.node.status()), spare) })
	})
	y.await(time.Minute, "the empty seat", func() bool { return spare.game().Presence.Unreachable.Has(3) })
}

func TestAFalseLagAtMostDoublesAStep(t *testing.T) {
	y := gather(t, brisk, 5)
	y.deal()
	y.playTo(1, game.FirstBeat)
	c, beat, quiet := y.corrupt(y.phones[4]), y.phones[0].game().Clock.Length, false
	c.indulge(withholding(func(_ *phone, data []byte) bool { return is(frame.Proposal, data) || quiet && isStatus(data) }))
	y.after(beat-time.Second, func() {
		s := c.node.status()
		s.Lag, quiet = 255, true
		c.forge(frame.New(frame.Status, s), y.phones...)
	})
	y.await(2*beat+pace.Grace+time.Second, "the next beat", func() bool { return y.phones[0].match().Machine().Step().Phase != game.FirstBeat })
}

func TestDeadAddressesCannotUseUpABrowsersDialsOrHideANewcomer(t *testing.T) {
	y, laptop := forOthers(t, 1)
	keeper := y.phones[1]
	c := y.corrupt(y.admit(api.Joiner{Name: "Cheat"}))
	y.awaitLobby(2)
	var dead []presence.Address
	for i := range byte(100) {
		dead = append(dead, presence.Address{Key: protocol.Key{i + 1}, Addrs: slices.Repeat(laptop.node.addrs, 4)})
	}
	y.every(time.Second, func() { c.forge(frame.New(frame.Addresses, dead), keeper) })
	y.watch = func(*phone) {
		dials := 0
		each(keeper.kept, func(p lan.Peer) {
			if !keeper.node.roster.Linked(protocol.Key(p.ID)) {
				dials += len(p.Addrs)
			}
		})
		if dials > 3 {
			t.Fatalf("the browser dials %d addresses", dials)
		}
	}
	y.run(2 * time.Second)
	y.newPhone("Newcomer").join(laptop, api.Joiner{})
	y.await(2*time.Minute, "the newcomer's seat", func() bool { return len(keeper.lobby().Members) == 3 })
}
