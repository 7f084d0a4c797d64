package p2p

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// What a modified app might do with further keys, or at the moment when a keeper changes or a game starts or ends.

func spareKey(n byte) ed25519.PrivateKey {
	seed := [ed25519.SeedSize]byte{n}
	return ed25519.NewKeyFromSeed(seed[:])
}

func (y *party) expectNobodySentAway() {
	y.t.Helper()
	for _, p := range y.butCheat() {
		if p.app != nil && p.node.trouble != nil {
			y.t.Errorf("sent away: %v", p)
		}
	}
}

func TestAChangeOfKeeperGivesNoMemberTheLobby(t *testing.T) {
	for name, goes := range map[string]func(*phone){"leaving": (*phone).leave, "asleep": func(p *phone) { p.frozen = true }} {
		t.Run(name, func(t *testing.T) {
			y, _ := forOthers(t, 6)
			c := y.corrupt(y.phones[5])
			d := y.banning(c.loneLobby())
			y.every(5*time.Millisecond, func() { c.publish(d) })
			y.run(2 * time.Second)
			y.expectNobodySentAway()
			goes(y.phones[1])
			y.run(20 * time.Second)
			y.expectNobodySentAway()
		})
	}
}

func TestASplitterCannotTakeTheLobbyUnderAnotherKey(t *testing.T) {
	y := gather(t, brisk, 5)
	y.deal()
	c, other := y.corrupt(y.phones[0]), spareKey(1)
	d := y.banning(c.loneLobby())
	d.Game++
	d.Keeper = protocol.KeyOf(other)
	d.Places[0].Member.Key = d.Keeper
	state := frame.New(frame.LobbyState, d.Sign(other))
	y.every(5*time.Millisecond, func() { c.forge(state, y.phones...) })
	c.forge(c.confession(), y.phones...)
	y.run(20 * time.Second)
	y.expectNobodySentAway()
}

func TestAKeeperCannotHideTheGameThatItStartsFromTheLaptop(t *testing.T) {
	y, laptop := forOthers(t, 5)
	c, players := y.corrupt(y.phones[1]), y.phones[2:]
	lone := frame.New(frame.LobbyState, new(y.banning(c.loneLobby())).Sign(c.node.signer))
	c.indulge(vice{sends: func(to *phone, data []byte) []byte {
		if !is(frame.LobbyState, data) || !c.node.lobbyState().Started() {
			return data
		}
		if to == laptop {
			return lone
		}
		y.after(50*time.Millisecond, func() { c.forge(data, to) })
		return nil
	}})
	y.accept()
	y.await(time.Minute, "the cards", func() bool { g := players[0].game(); return g != nil && g.View.Hand != nil })
	y.run(10 * time.Second)
	if laptop.match() == nil {
		t.Errorf("the game is hidden: %v", laptop)
	}
	players[0].closeTab()
	players[0].start()
	y.run(time.Minute)
	if !players[0].linked(players[1]) {
		t.Errorf("a player who reloads is not relayed: %v", players[0])
	}
}

func TestAKeeperCannotHideTheVerdictFromTheLaptop(t *testing.T) {
	y, guests := fourBrowsers(t)
	laptop, c := y.phones[0], y.corrupt(guests[0])
	real, lone, own := laptop.match(), c.loneLobby(), c.botGame()
	lone.Epoch = 1 << 20
	y.every(5*time.Millisecond, func() {
		c.forge(frame.New(frame.LobbyState, lone.Sign(c.node.signer)), laptop)
		c.forge(frame.New(frame.LobbyState, own.Sign(c.node.signer)), laptop)
	})
	each(guests, func(p *phone) { y.expect("abandoning", p.send(api.Abandon{}), nil) })
	y.run(20 * time.Second)
	if r := real.Result(); r == nil || r.Report == nil || laptop.match() != real {
		t.Errorf("it has a verdict: %v; it shows %v", r != nil && r.Report != nil, laptop)
	}
}

// withPuppet gives a bot game's second seat to a further key of the cheat's.
func (c *cheat) withPuppet(game lobby.Draft, n byte) lobby.Draft {
	d, other := game, spareKey(n)
	d.Places = slices.Clone(d.Places)
	d = unsigned(d)
	d.Places[1] = lobby.Place{Member: protocol.Member{Key: protocol.KeyOf(other), Name: "Other"}, Nonce: [16]byte{2}}
	s, err := lobby.Parse(d.Sign(c.node.signer))
	noError(c.room.t, err)
	for i := range d.Places {
		d.Places[i].Signature = new(protocol.Sign(c.node.signer, s.Name))
	}
	d.Places[1].Signature = new(protocol.Sign(other, s.Name))
	return d
}

func TestAStrangerWithFurtherKeysCannotStopTheRelayAfterABreak(t *testing.T) {
	y, guests := fourBrowsers(t)
	laptop := y.phones[0]
	y.expect("a pause", guests[0].send(api.Pause{}), nil)
	y.run(time.Second)
	each(guests, func(p *phone) { p.frozen = true })
	y.run(2 * match.GiveUpAfter)
	c := y.corrupt(y.browse(laptop, "Stranger"))
	y.awaitLobby(1)
	d := y.banning(c.botGame())
	for n := range byte(3) {
		d.Game++
		c.insist(c.withPuppet(d, n+1))
		y.await(3*time.Minute, "the next game of puppets", func() bool { return laptop.match().Number() == int(d.Game) })
	}
	each(guests, func(p *phone) { p.frozen = false })
	y.run(3 * time.Minute)
	if !guests[0].linked(guests[1]) {
		t.Errorf("the players are not relayed: %v", guests[0])
	}
}

func TestAStrangerWithTwoKeysCannotKeepTheLaptopFromAGameAfterABreak(t *testing.T) {
	y, guests := fourBrowsers(t)
	laptop := y.phones[0]
	real := laptop.match().Name()
	each(guests, func(p *phone) { p.frozen = true })
	y.run(2 * match.GiveUpAfter)
	c := y.corrupt(y.browse(laptop, "Stranger"))
	y.awaitLobby(1)
	c.publish(c.withPuppet(c.botGame(), 1))
	y.run(time.Second)
	c.closeTab()
	each(guests, func(p *phone) { p.frozen = false })
	y.run(3 * time.Minute)
	if laptop.match().Name() != real {
		t.Errorf("the laptop shows %v\nwhile %v", laptop, guests[0])
	}
}

func TestKeysThatOnceSatCannotTakeTheLobby(t *testing.T) {
	y, laptop := forOthers(t, 5)
	honest := y.phones[1:]
	var keys []*phone
	for _, name := range []string{"Bot 1", "Bot 2"} {
		p := y.newBrowser(name, laptop)
		y.expect("sitting", p.joinAndWait(laptop, api.Joiner{Bot: true}), nil)
		keys = append(keys, p)
	}
	y.awaitLobby(7)
	each(keys, (*phone).closeTab)
	y.awaitLobby(5)
	c := y.corrupt(keys[0])
	for _, p := range keys {
		p.start()
		p.node.session.lobby.Consent.Become(lobby.Joiner{Table: p.node.session.id, Watch: true})
	}
	y.run(10 * time.Second)
	if l := y.awaitLobby(5); l.Keeper != 0 {
		t.Fatalf("the lobby is %+v", l)
	}
	d := c.node.lobbyState().Copy()
	d.Game, d.Keeper, d.Places = d.Game+1, c.node.key, []lobby.Place{{Member: protocol.Member{Key: c.node.key, Name: "Cheat"}}}
	each(honest, func(p *phone) { d.Removed = append(d.Removed, p.node.key) })
	state, err := lobby.Parse(d.Sign(c.node.signer))
	noError(t, err)
	claim := keys[1].node.status()
	claim.Lobby = state.Rank
	each(honest, func(p *phone) { keys[1].Send(p.id, frame.New(frame.Status, claim)) })
	c.publish(d)
	y.run(5 * time.Second)
	y.expectNobodySentAway()
}

// The zero key stands for "no opener", and is a point of order four.
func TestNoLobbyStateIsKeptByTheZeroKey(t *testing.T) {
	y := gather(t, brisk, 5)
	d := y.phones[3].node.lobbyState().Copy()
	d.Keeper = protocol.Key{}
	for range 64 {
		d.Edit++
		identity := protocol.Signature{1}
		if _, err := lobby.Parse(append(wire.Encode(&d), identity[:]...)); err == nil {
			t.Fatal("a lobby state that nobody has signed is accepted")
		}
	}
}

func TestOneMemberCannotSendAwayAPlayerWhoGaveUpAGameThatGoesOn(t *testing.T) {
	y := gather(t, brisk, 5)
	y.deal()
	y.expect("a pause", y.phones[0].send(api.Pause{}), nil)
	y.run(time.Second)
	victim, c := y.phones[4], y.corrupt(y.phones[3])
	victim.island = 1
	y.run(2 * match.GiveUpAfter)
	y.expect("giving up", victim.giveUp(), nil)
	d := y.banning(c.loneLobby())
	d.Game++
	c.island = 1
	y.every(50*time.Millisecond, func() { c.publish(d) })
	y.run(time.Minute)
	c.island, victim.island = 0, 0
	y.run(10 * time.Second)
	y.expectNobodySentAway()
}

func TestASleeperTakesTheLobbyOfAKeeperWhoWasReadmitted(t *testing.T) {
	y := gather(t, brisk, 5)
	keeper, back, sleeper := y.phones[0], y.phones[1], y.phones[4]
	y.expect("removing", keeper.remove(1), nil)
	y.awaitLobby(4)
	sleeper.frozen = true
	keeper.mustSend(api.Readmit{})
	y.run(time.Second)
	y.expect("coming back", back.joinAndWait(keeper, api.Joiner{}), nil)
	y.run(time.Second)
	keeper.leave()
	y.run(20 * time.Second)
	if y.phones[2].node.lobbyState().Keeper != back.node.key {
		t.Fatalf("another keeps the lobby: %v", y.phones[2])
	}
	sleeper.frozen = false
	y.awaitLobby(4)
}

func TestOneWatcherCannotKeepOutASpare(t *testing.T) {
	y, _ := fourBrowsers(t)
	laptop := y.phones[0]
	for i := range presence.MaxObservers {
		key := y.newBrowser(fmt.Sprint("Key ", i), laptop)
		key.addr = y.phones[1].addr
		y.expect("a further key", key.joinAndWait(laptop, api.Joiner{Watch: true}), nil)
	}
	y.expect("the spare", y.newBrowser("Spare", laptop).joinAndWait(laptop, api.Joiner{Watch: true}), nil)
}

func TestAMemberCannotSignTheStartAnewWithTheZeroKey(t *testing.T) {
	y := gather(t, brisk, 5)
	screen, c := y.admit(api.Joiner{Watch: true}), y.corrupt(y.phones[3])
	y.showStartFirstToCheat(func(d lobby.Draft) {
		d.Keeper, d.Game, d.Removed = protocol.Key{}, 9, []protocol.Key{screen.node.key}
		for range 32 {
			d.Edit++
			identity := protocol.Signature{1}
			c.forge(frame.New(frame.LobbyState, append(wire.Encode(&d), identity[:]...)), y.phones...)
		}
	})
	y.accept()
	y.run(10 * time.Second)
	y.expectNobodySentAway()
	if g := y.phones[1].game(); g == nil || g.Number != 1 {
		t.Errorf("it has taken the forged start: %v", y.phones[1])
	}
}

func TestAForgedAdvertOfAnotherVersionKeepsNobodyOut(t *testing.T) {
	forged := lan.Sighting{Peer: lan.Peer{ID: lan.ID{1}}, Advert: lan.Advert{Version: protocol.WireVersion + 1}}
	real := lan.Sighting{Peer: lan.Peer{ID: lan.ID{2}}, Advert: lan.Advert{Version: protocol.WireVersion}}
	if contacts, err := contactsAmong([]lan.Sighting{forged, real}); err != nil || len(contacts) != 1 || contacts[0].ID != real.Peer.ID {
		t.Errorf("it joins through %v: %v", contacts, err)
	}
	if _, err := contactsAmong([]lan.Sighting{forged}); !errors.As(err, new(*api.VersionError)) {
		t.Errorf("a table of another version gives %v", err)
	}
}

func TestAFalseAddressCannotHideAMemberFromABrowser(t *testing.T) {
	y, laptop := forOthers(t, 1)
	c := y.corrupt(y.admit(api.Joiner{Name: "Cheat"}))
	member := y.admit(api.Joiner{Name: "Member"})
	lie := frame.New(frame.Addresses, []presence.Address{{Key: member.node.key, Addrs: c.node.addrs}})
	guest := y.newBrowser("Guest", laptop)
	y.tap = func(from, to *phone, data []byte) bool {
		if from == laptop && to == guest && is(frame.Addresses, data) {
			y.after(20*time.Millisecond, func() { c.forge(lie, guest) })
		}
		return true
	}
	y.every(10*time.Millisecond, func() { c.forge(lie, guest) })
	member.walled = true // until the cheat has been heard
	guest.join(laptop, api.Joiner{})
	y.run(5 * time.Second)
	member.walled = false
	y.await(time.Minute, "the link", func() bool { return guest.linked(member) })
}
