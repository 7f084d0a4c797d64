package p2p

import (
	"math"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// Nothing that one device says may end, replace or hide a game, or take a redeal off the count.

// confession returns the proof that the cheat has signed two acks for one place.
func (c *cheat) confession() []byte {
	p := certlog.Equivocation{Voter: c.voter()}
	for i := range p.Statements {
		ack := certlog.Ack{At: certlog.Position{Term: 2, Index: 2}, Hash: protocol.Hash{byte(i)}}
		p.Statements[i] = certlog.SignedStatement{Ack: ack, Signature: certlog.Sign(c.voters(), c.node.signer, ack)}
	}
	return frame.NewIn(c.match().Name(), frame.Split, wire.Encode([]certlog.Equivocation{p}))
}

// insist has the cheat send a lobby state over and over, say that it holds it, and send no other.
func (c *cheat) insist(d lobby.Draft) {
	d.Keeper = c.node.key
	state, err := lobby.Parse(d.Sign(c.node.signer))
	noError(c.room.t, err)
	c.indulge(vice{sends: func(_ *phone, data []byte) []byte {
		if s, ok := c.statusIn(data); ok {
			s.Lobby = state.Rank
			return frame.New(frame.Status, s)
		}
		if is(frame.LobbyState, data) {
			return nil
		}
		return data
	}})
	c.publish(d)
	c.room.every(100*time.Millisecond, func() { c.publish(d) })
}

// butCheat returns the honest phones.
func (y *party) butCheat() []*phone {
	return slices.DeleteFunc(slices.Clone(y.phones), func(p *phone) bool { return p == y.cheat.phone })
}

// banning returns a draft that removes every phone but the cheat's.
func (y *party) banning(d lobby.Draft) lobby.Draft {
	each(y.butCheat(), func(p *phone) { d.Removed = append(d.Removed, protocol.Key(p.id)) })
	return d
}

func (y *party) toLobby() {
	each(y.present(), func(p *phone) { p.mustSend(api.ToLobby{}) })
}

func TestACheatCannotEraseItsSplitOrItsRedeal(t *testing.T) {
	for name, seat := range map[string]game.Seat{"a member": 3, "the keeper": 0} {
		t.Run(name, func(t *testing.T) {
			y := gather(t, brisk, 5)
			y.deal()
			y.admit(api.Joiner{Watch: true})
			c := y.corrupt(y.phones[seat])
			c.forge(c.confession(), y.phones...)
			y.run(time.Second)
			c.publish(y.banning(c.loneLobby()))
			c.publish(c.botGame())
			y.run(time.Minute)
			for _, p := range y.butCheat() {
				if g := p.game(); g == nil || g.Split == nil || g.Split.Cheats != game.SeatsOf(seat) {
					t.Fatalf("no cheat is named: %v", p)
				}
				if line := "msg=split seat=" + string('0'+rune(seat)); !strings.Contains(p.diary.String(), line) {
					t.Errorf("%s's log lacks %q", p.name, line)
				}
			}
			a := newArchiver(t.TempDir(), nil)
			archived(&a, y.phones[1].node)

			y.toLobby()
			y.awaitAll(time.Minute, "a lobby that the cheat does not keep", func(p *phone) bool {
				return p.lobby() != nil && p.lobby().Keeper != int(seat)
			})
			y.awaitLobby(5)
			y.deal()
			y.finish(protocol.Verified)
			kept := archived(&a, y.phones[1].node).Past
			if len(kept) != 2 || kept[0].Report.Redeals != 1 || kept[1].HasRecord() {
				t.Fatalf("the past games are %+v", kept)
			}
			if f := kept[1].Report.Faults; len(f) != 1 || f[0].Seat != seat || f[0].Offence != protocol.SignedTwice {
				t.Errorf("the split game has the faults %v", f)
			}
		})
	}
}

// At a table of two, no third device can speak against the cheat's lobby states.
func TestAGameOfOtherPeopleClearsNoRedeal(t *testing.T) {
	y := gather(t, brisk, 2)
	y.addBots(3)
	y.deal()
	y.abandon()
	y.toLobby()
	y.awaitLobby(5)
	c, victim := y.corrupt(y.phones[0]), y.phones[1]
	next := unsigned(c.node.lobbyState().Copy())
	c.publish(c.botGame())
	y.await(time.Second, "the cheat's game", func() bool { return victim.game() != nil })

	next.Game, next.Redeals = next.Game+2, 0
	c.indulge(c.misstating(func(_ *phone, s *status.Status) { s.Game = &status.Standing{} }))
	c.insist(next)
	y.await(time.Minute, "its next lobby", func() bool { return victim.lobby() != nil })
	accept := func(n *node) error { return n.do(api.Accept{Offer: n.lobbyState().Offer}) }
	y.expect("accepting no redeals", victim.do(accept), api.ErrChanged)

	victim.leave()
	y.run(time.Second)
	victim.kill()
	victim.start()
	y.expect("coming back", victim.joinAndWait(c.phone, api.Joiner{}), nil)
	y.expect("accepting after that", victim.do(accept), api.ErrChanged)
}

func TestOnlyAWinClearsTheRedeals(t *testing.T) {
	y := gather(t, brisk, 5)
	for _, round := range []struct {
		stop    string
		play    func()
		redeals int
	}{
		{"abandoning at once", y.abandon, 1},
		{"abandoning again", y.abandon, 2},
		{"abandoning after dawn", func() { y.playTo(1, game.Debate); y.abandon() }, 2},
		{"a win", func() { y.finish(protocol.Verified) }, 0},
	} {
		y.deal()
		round.play()
		y.phones[2].kill()
		y.phones[2].start()
		y.see(time.Minute, "the audit again", audited)
		y.toLobby()
		y.run(time.Second)
		if l := y.awaitLobby(5); l.Redeals != round.redeals {
			t.Errorf("after %s the lobby counts %d redeals", round.stop, l.Redeals)
		}
	}
}

func TestAGuestCannotSendAwayTheLaptopThatRelaysTheTable(t *testing.T) {
	y, guests := fourBrowsers(t)
	laptop := y.phones[0]
	c := y.corrupt(guests[0])
	c.insist(y.banning(c.loneLobby()))
	laptop.kill()
	laptop.start()
	y.playTo(1, game.Debate)
	if laptop.node.session == nil || laptop.game().View.Phase != game.Debate {
		t.Errorf("the laptop shows %v", laptop)
	}
}

func TestALobbyStateCannotHideAGameFromWatchersAndSpares(t *testing.T) {
	for name, state := range map[string]func(*cheat) lobby.Draft{"a lobby": (*cheat).loneLobby, "a game": (*cheat).botGame} {
		t.Run(name, func(t *testing.T) {
			y := gather(t, brisk, 5)
			screen := y.admit(api.Joiner{Watch: true})
			c := y.corrupt(y.phones[0])
			y.accept()
			y.await(time.Second, "the start", func() bool { return screen.match() != nil && y.phones[4].match() != nil })
			real := screen.match().Name()
			c.insist(state(c))

			spare := y.newPhone("Spare")
			y.phones[1].frozen = true // so that the cheat answers first
			y.after(time.Second, func() { y.phones[1].frozen = false })
			spare.joinThrough(c.phone, y.phones[1])
			y.run(20 * time.Second)
			for _, p := range y.butCheat() {
				if m := p.match(); m == nil || m.Name() != real || p.node.lobbyState().Name != real {
					t.Errorf("the game is hidden: %v", p)
				}
			}
		})
	}
}

// joinThrough comes to watch a table that several phones advertise.
func (p *phone) joinThrough(contacts ...*phone) {
	var peers []lan.Peer
	each(contacts, func(q *phone) { peers = append(peers, lan.Peer{ID: q.id, Addrs: []netip.AddrPort{q.addr}}) })
	p.must(func(n *node) error {
		n.join(contacts[0].node.session.id, api.Joiner{Watch: true}, peers)
		return nil
	})
}

func TestOneContactCannotTurnANewcomerAway(t *testing.T) {
	y := gather(t, brisk, 5)
	c := y.corrupt(y.phones[0])
	c.indulge(vice{sends: func(to *phone, data []byte) []byte {
		if to.name == "Newcomer" {
			return frame.Bare(frame.Crowded)
		}
		return data
	}})
	newcomer := y.newPhone("Newcomer")
	newcomer.joinThrough(c.phone, y.phones[1])
	y.phones[1].frozen = true
	y.run(2 * time.Second)
	y.phones[1].frozen = false
	y.await(10*time.Second, "the lobby", func() bool { return newcomer.lobby() != nil })
}

func TestAMemberCannotTakeOverTheLobbyOrStartAGameOfItsOwn(t *testing.T) {
	for name, state := range map[string]func(*cheat) lobby.Draft{"a lobby": (*cheat).loneLobby, "a game": (*cheat).botGame} {
		t.Run(name, func(t *testing.T) {
			y, laptop := forOthers(t, 5)
			c := y.corrupt(y.phones[3])
			d := y.banning(state(c))
			d.Game = math.MaxUint32
			y.every(50*time.Millisecond, func() { c.publish(d) })
			y.run(time.Minute)
			if l := y.awaitLobby(5); l.Keeper != 0 || len(y.present()) != 6 {
				t.Fatalf("%d are left, and the laptop shows %v", len(y.present()), laptop)
			}
			y.deal()
		})
	}
}

// showStartFirstToCheat lets the keeper's start reach only the cheat for a second, so that
// the others hear first whatever that makes of it.
func (y *party) showStartFirstToCheat(forge func(start lobby.Draft)) {
	y.tap = func(from, to *phone, data []byte) bool {
		raw, _ := frame.Body[[]byte](data)
		s, err := lobby.Parse(raw)
		if from != y.phones[0] || !is(frame.LobbyState, data) || err != nil || !s.Started() {
			return true
		}
		if to == y.cheat.phone {
			forge(s.Copy())
		}
		return to == y.cheat.phone
	}
	y.after(time.Second, func() { y.tap = nil })
}

func TestAMemberCannotSignTheStartAnewToBanTheWatchers(t *testing.T) {
	y := gather(t, brisk, 5)
	screen, c := y.admit(api.Joiner{Watch: true}), y.corrupt(y.phones[3])
	y.showStartFirstToCheat(func(d lobby.Draft) {
		d.Game, d.Removed = 9, []protocol.Key{screen.node.key}
		c.publish(d)
	})
	y.deal()
	if g := screen.game(); g == nil || y.phones[1].game().Number != 1 {
		t.Errorf("%v\n%v", screen, y.phones[1])
	}
}

func TestOneVoterCannotLeadTheTableScreenOutOfAGame(t *testing.T) {
	y := gather(t, brisk, 5)
	y.deal()
	y.expect("a pause", y.phones[0].send(api.Pause{}), nil)
	screen, c := y.admit(api.Joiner{Watch: true}), y.corrupt(y.phones[4])
	y.run(5 * time.Second)
	real := screen.match().Name()
	lone, own := y.banning(c.loneLobby()), c.botGame()
	each(y.phones[:4], func(p *phone) { p.frozen = true })
	c.insist(lone)
	y.run(match.GiveUpAfter - 5*time.Second)
	if screen.game() == nil {
		t.Fatalf("it has left before anyone could give up: %v", screen)
	}
	y.await(time.Minute, "the cheat's lobby", func() bool { return screen.game() == nil })
	own.Game++
	y.every(100*time.Millisecond, func() { c.publish(own) })
	y.run(5 * time.Second)
	each(y.phones[:4], func(p *phone) { p.frozen = false })
	y.await(time.Minute, "the game again", func() bool { return screen.game() != nil && screen.match().Name() == real })
}

func TestALeaderWithNoMajorityCannotPreventGivingUp(t *testing.T) {
	y := gather(t, brisk, 5)
	y.deal()
	c, victim := y.corrupt(y.phones[0]), y.phones[1]
	var heartbeat []byte
	y.tap = func(from, to *phone, data []byte) bool {
		if from == c.phone && to == victim && is(frame.Heartbeat, data) && heartbeat == nil {
			heartbeat = data
		}
		return true
	}
	y.run(2 * time.Second)
	c.indulge(withholding(func(_ *phone, data []byte) bool { return forVoters(data) }))
	y.every(300*time.Millisecond, func() { c.forge(heartbeat, victim) })
	each(y.phones[2:], (*phone).kill)
	y.await(3*match.GiveUpAfter, "the offer to give up", func() bool { return victim.game().Presence.CanGiveUp })
	if victim.match().Leader() != 0 {
		t.Errorf("the cheat no longer leads: %v", victim)
	}
}

func TestClaimingTheNextLobbyCannotPreventIt(t *testing.T) {
	y, _, rest := deserted(t)
	c := y.corrupt(rest[1])
	y.run(match.GiveUpAfter + 5*time.Second)
	c.indulge(c.misstating(func(_ *phone, s *status.Status) { s.Lobby.Game++ }))
	y.run(status.Every + time.Second)
	y.expect("giving up", rest[0].giveUp(), nil)
	y.await(30*time.Second, "the lobby", func() bool { return !rest[0].node.lobbyState().Started() })
}

func TestACheatCannotStopOnlyTheTableScreenWithItsSplit(t *testing.T) {
	y := gather(t, brisk, 5)
	y.deal()
	screen, c := y.admit(api.Joiner{Watch: true}), y.corrupt(y.phones[3])
	y.run(5 * time.Second)
	c.indulge(vice{hears: func(_ *phone, data []byte) []byte { return map[bool][]byte{false: data}[is(frame.Split, data)] }})
	c.forge(c.confession(), screen)
	y.await(10*time.Second, "the cheat named on every screen", func() bool {
		return !slices.ContainsFunc(y.butCheat(), func(p *phone) bool { return p.game().Split == nil })
	})
}
