package p2p

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

func (p *phone) configure(s api.Settings) error {
	return p.send(api.Configure{Settings: s})
}

func (p *phone) remove(member int) error {
	return p.send(api.Remove{Member: member})
}

func addBot(n *node) error { return n.do(api.AddBot{}) }

func TestTheLobbyOutlivesItsCreator(t *testing.T) {
	y := gather(t, brisk, 9)
	y.expect("a guest's settings", y.phones[1].configure(brisk), api.ErrNotKeeper)
	y.phones[0].kill()
	y.awaitAll(linkSilence+lobby.KeeperSilence+2*time.Second, "the next keeper", func(p *phone) bool { return p.lobby().Keeper == 1 })
	y.expect("the new keeper's settings", y.phones[1].configure(brisk), nil)
	y.awaitSmallerLobby(8)
	y.deal()
}

func TestBotsOutliveTheDeviceThatAddedThem(t *testing.T) {
	y := gather(t, brisk, 8)
	y.phones[0].must(addBot)
	y.awaitLobby(9)
	y.phones[0].kill()
	if last := y.awaitSmallerLobby(8).Members[7]; !last.Bot || last.Holder != "Player 1" {
		t.Errorf("the last member is %+v, want a bot on the new keeper's device", last)
	}
}

// dealUntil has everyone accept, and stops the world once so many have shuffled.
func (y *party) dealUntil(shuffles int) {
	y.t.Helper()
	y.accept()
	y.await(time.Minute, "the deal", func() bool {
		m := y.phones[0].match()
		return m != nil && m.Machine().Step().Shuffled.Len() >= shuffles
	})
}

func TestADealThatStillNeedsItsCreatorIsDealtAgain(t *testing.T) {
	y := gather(t, brisk, 9)
	y.dealUntil(0)
	y.phones[0].kill()
	y.see(20*time.Second, "whom the deal waits for", func(g *api.Game) bool { return g.Presence.Missing.Has(0) })
	l := y.awaitSmallerLobby(8)
	if l.Redeals != 1 || !slices.Equal(l.Misdeal, []api.Blame{{Name: "Player 0", Offence: protocol.MissedDeal}}) {
		t.Fatalf("the lobby shows %d redeals, because of %v", l.Redeals, l.Misdeal)
	}
	y.deal()
	y.see(0, "the count of redeals", func(g *api.Game) bool { return g.Redeals == 1 })
}

func TestADealGoesOnOnceItsCreatorHasShuffled(t *testing.T) {
	y := gather(t, brisk, 8)
	y.dealUntil(3)
	y.phones[0].kill()
	y.see(20*time.Second, "the cards", func(g *api.Game) bool { return g.View.Hand != nil && g.Redeals == 0 })
}

func TestARemovedStrangerCannotComeBack(t *testing.T) {
	y := gather(t, brisk, 8)
	stranger := y.admit(api.Joiner{Name: "Stranger"})
	offer := y.awaitLobby(9).Offer
	y.expect("a guest removing", y.phones[1].remove(8), api.ErrNotKeeper)
	y.expect("the keeper removing itself", y.phones[0].remove(0), api.ErrBadTarget)
	y.expect("the keeper removing", y.phones[0].remove(8), nil)
	y.awaitLobby(8)
	y.expect("the stranger's screen", stranger.node.snapshot().Trouble, api.ErrRemoved)
	y.expect("accepting the old seating", y.phones[1].send(api.Accept{Offer: offer}), api.ErrChanged)

	y.expect("coming back through the keeper", stranger.joinAndWait(y.phones[0], api.Joiner{Name: "Friend"}), api.ErrRemoved)
	y.expect("coming back through a guest", stranger.joinAndWait(y.phones[4], api.Joiner{Watch: true}), api.ErrRemoved)
	y.deal()
	y.expect("coming back in the game", stranger.joinAndWait(y.phones[5], api.Joiner{}), api.ErrRemoved)
}

func TestAChangeOfSeatingVoidsEveryAcceptance(t *testing.T) {
	y := gather(t, brisk, 8)
	for _, p := range y.phones[:7] {
		p.mustSend(api.Accept{Offer: p.lobby().Offer})
	}
	y.run(time.Second)
	y.phones[7].mustSend(api.Arrange{From: 7, To: 1})
	y.run(time.Second)
	for _, p := range y.phones {
		if m := p.lobby().Members; m[1].Name != "Player 7" || slices.ContainsFunc(m, func(m api.Member) bool { return m.Accepted }) {
			t.Errorf("%s shows %+v", p.name, m)
		}
	}
}

func TestAFullTableRefusesPlayersAndTakesWatchers(t *testing.T) {
	for _, players := range []int{8, 0} {
		settings, capacity := api.Settings{Players: players}, cmp.Or(players, game.MaxPlayers)
		t.Run(fmt.Sprint(capacity, " seats"), func(t *testing.T) {
			y := gather(t, settings, 2)
			for range capacity - 2 {
				y.phones[0].must(addBot)
			}
			y.expect("a bot too many", y.phones[0].do(addBot), api.ErrTableFull)
			p, err := y.arrive(api.Joiner{Name: "Late"})
			y.expect("a player too many", err, api.ErrTableFull)
			y.admit(api.Joiner{Watch: true})

			y.phones[1].leave()
			y.awaitLobby(capacity - 1)
			y.expect("taking the free seat", p.joinAndWait(y.phones[0], api.Joiner{}), nil)
		})
	}
}

func TestAWatcherTooManyIsRefusedAndAPlayerIsNot(t *testing.T) {
	y := gather(t, brisk, 2)
	for range presence.MaxObservers {
		y.admit(api.Joiner{Watch: true})
	}
	p, err := y.arrive(api.Joiner{Watch: true})
	y.expect("a watcher too many", err, api.ErrCrowded)
	y.admit(api.Joiner{Name: "Player"})

	y.phones[2].leave()
	y.run(time.Second)
	y.expect("taking the free place", p.joinAndWait(y.phones[0], api.Joiner{Watch: true}), nil)
}

func TestAnotherVersionIsNamedAndNeverSeated(t *testing.T) {
	const newer = protocol.WireVersion + 1
	y := gather(t, brisk, 2)
	host, other := y.phones[0], y.newPhone("Other")
	var answers [][]byte
	y.tap = func(from, to *phone, data []byte) bool {
		switch {
		case from == other:
			y.after(time.Millisecond, func() { to.deliver(from.id, append([]byte{newer}, data[1:]...)) })
		case to == other:
			answers = append(answers, data)
		}
		return from != other && to != other
	}
	other.join(host, api.Joiner{})
	y.run(joinTimeout)
	if members := host.lobby().Members; len(members) != 2 {
		t.Errorf("the lobby seats %+v", members)
	}
	if len(answers) == 0 || slices.ContainsFunc(answers, func(f []byte) bool { return !bytes.Equal(f, frame.Bare(frame.Version)) }) {
		t.Errorf("it was answered %v, want only this version's number", answers)
	}

	answers = nil
	host.deliver(other.id, []byte{newer, byte(frame.Version)})
	if a, _ := host.node.finder.TakeAnswer(other.id); a.Version != newer || len(answers) > 0 {
		t.Errorf("its own answer gave version %d and the replies %v", a.Version, answers)
	}
}

func TestATableOfAnotherVersionIsListedAndNotDialled(t *testing.T) {
	p := newRoom(t, 1).newPhone("Guest")
	advert := lan.Advert{Version: protocol.WireVersion + 1, Table: api.TableID{1}}
	p.must(func(n *node) error {
		n.browsing = true
		n.finder.Sighted([]lan.Sighting{{Advert: advert}})
		return nil
	})
	if nearby := p.node.snapshot().Nearby; !slices.Equal(nearby, []api.Listing{{ID: advert.Table, Version: advert.Version}}) || len(p.kept) > 0 {
		t.Errorf("it lists %+v and dials %v", nearby, p.kept)
	}
}

func TestEveryLobbySaysWhoseDeviceHoldsABot(t *testing.T) {
	y := gather(t, brisk, 8)
	y.phones[0].must(addBot)
	y.awaitAll(time.Second, "the bot's holder", func(p *phone) bool {
		members := p.lobby().Members
		return len(members) == 9 && members[8].Holder == "Player 0" && members[1].Holder == ""
	})
}
