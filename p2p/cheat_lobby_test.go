package p2p

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// What a modified keeper, or a host with many bots, might try.

// replayed plays two games, and returns the first's lobby state and all that its leader sent in it.
func replayed(t *testing.T) (y *party, keeper *cheat, first *lobby.State, old [][]byte) {
	y = gather(t, brisk, 8)
	y.tap = func(from, to *phone, data []byte) bool {
		if is(frame.Proposal, data) || forVoters(data) && to == y.phones[5] {
			old = append(old, data)
		}
		return true
	}
	y.deal()
	first = y.phones[0].node.lobbyState()
	y.playTo(1, game.Debate)
	y.abandon()
	y.tap = nil
	y.playAgain()
	y.see(time.Minute, "game 2", func(g *api.Game) bool { return g.Number == 2 && g.View.Phase == game.Evening })
	y.playTo(1, game.Debate)
	y.abandon()
	return y, y.corrupt(y.phones[0]), first, old
}

func TestAKeeperCannotHaveAnOldCharterSignedAgain(t *testing.T) {
	y, keeper, first, _ := replayed(t)
	keeper.indulge(withholding(func(_ *phone, data []byte) bool { return is(frame.LobbyState, data) }))
	d := first.Copy()
	d.Game = 10
	for i := range d.Places {
		d.Places[i].Signature = nil
	}
	keeper.publish(d)
	y.playAgain()
	y.run(time.Second)
	y.accept()
	y.run(time.Second)
	for _, p := range y.phones[1:] {
		if l := p.lobby(); p.node.lobbyState().Name != first.Name || !l.Members[l.Me].Accepted {
			t.Fatalf("%s has not accepted the old charter's offer: %v", p.name, p)
		}
		if p.node.status().PlaceRequest.Signature != nil {
			t.Errorf("%s signs a charter for the second time", p.name)
		}
	}
}

func TestAKeeperCannotReplayAnOldGameToFrameASeat(t *testing.T) {
	y, keeper, first, old := replayed(t)
	d := first.Copy()
	d.Game = 10
	keeper.publish(d)
	y.tap = func(from, _ *phone, data []byte) bool {
		if from != keeper.phone && bytes.Contains(data, first.Name[:8]) {
			t.Fatalf("%s speaks of the old game: a frame of type %d", from.name, data[1])
		}
		return true
	}
	for _, data := range old {
		keeper.forge(data, y.phones...)
		y.run(10 * time.Millisecond)
	}
	y.run(2 * match.GiveUpAfter)
	for _, p := range y.phones[1:] {
		if g := p.game(); g == nil || g.Number != 2 || len(g.Faults) > 0 {
			t.Errorf("%s no longer shows the last game: %v", p.name, p)
		}
	}
}

func TestAKeeperCannotFrameASeatByStartingTwoGames(t *testing.T) {
	y := gather(t, brisk, 8)
	keeper := y.corrupt(y.phones[0])
	var starts [][]byte
	keeper.indulge(withholding(func(_ *phone, data []byte) bool { return is(frame.LobbyState, data) || forVoters(data) }))
	keeper.indulge(vice{hears: func(_ *phone, data []byte) []byte { return map[bool][]byte{false: data}[isStatus(data)] }})
	for round := range byte(2) {
		d := y.phones[1].node.lobbyState().Copy()
		d.Edit, d.Places[0].Nonce = d.Edit+10, [16]byte{round}
		keeper.publish(d)
		y.run(time.Second)
		for i, p := range y.phones[1:] {
			p.must(func(n *node) error { return n.do(api.Accept{Offer: n.lobbyState().Offer}) })
			d.Places[i+1].Signature = p.node.status().PlaceRequest.Signature
		}
		d.Places[0].Signature = new(protocol.Sign(keeper.node.signer, y.phones[1].node.lobbyState().Name))
		starts = append(starts, frame.New(frame.LobbyState, d.Sign(keeper.node.signer)))
	}
	keeper.forge(starts[0], y.phones[:6]...)
	keeper.forge(starts[1], y.phones[6:]...)
	y.run(20 * time.Millisecond)
	keeper.island = 1
	y.awaitAll(3*time.Minute, "the lobby again", func(p *phone) bool { return p.lobby() != nil && p.lobby().Redeals > 0 })
	for _, p := range y.present() {
		if blame := p.lobby().Misdeal; slices.ContainsFunc(blame, func(b api.Blame) bool { return b.Name != keeper.name }) {
			t.Errorf("%s blames %v", p.name, blame)
		}
	}
}

func TestPlayAgainDoesNotAcceptATableUnseen(t *testing.T) {
	for name, change := range map[string]func(*node) error{
		"more bots":     addBot,
		"another order": func(n *node) error { return n.do(api.Arrange{From: 1, To: 2}) },
		"other rules":   func(n *node) error { return n.do(api.Configure{Settings: api.Settings{Pace: api.Instant}}) },
	} {
		t.Run(name, func(t *testing.T) {
			y := dealt(t)
			y.abandon()
			keeper := y.phones[0]
			keeper.playAgain()
			y.run(time.Second)
			keeper.must(change)
			keeper.must(func(n *node) error { return n.do(api.Accept{Offer: n.lobbyState().Offer}) })
			y.run(time.Second)
			each(y.phones[1:], (*phone).playAgain)
			y.run(time.Minute)
			for _, p := range y.phones[1:] {
				if l := p.lobby(); l == nil || l.Members[l.Me].Accepted {
					t.Fatalf("%s has accepted what it was not shown: %v", p.name, p)
				}
			}
			y.deal()
		})
	}
}

// replay returns a copy of one phone's game, in which the players saved on some phones have voted to abandon it.
func replay(t *testing.T, log *phone, phones ...*phone) (m *protocol.Machine, players []*protocol.Player) {
	start := log.node.session.start
	m, err := protocol.NewMachine(start.Charter, start.Signatures())
	noError(t, err)
	for i := range log.match().Applied() {
		messages, _ := wire.Decode[[][]byte](log.match().Entry(i))
		each(messages, func(raw []byte) { m.Apply(raw) })
	}
	for _, p := range phones {
		saved, err := match.Load(p.disk)
		noError(t, err)
		for _, secrets := range saved.Secrets {
			q, err := protocol.NewPlayer(m, p.node.signer, secrets)
			noError(t, err)
			players = append(players, q)
			q.Call(protocol.Abandon)
			each(q.Outbox(), func(out protocol.Outgoing) { m.Apply(out.Bytes) })
		}
	}
	return m, players
}

// peek does all that a phone's saved state allows, with nothing sent. It tries
// to end the game alone, and returns what the audit could then read.
func peek(t *testing.T, p *phone) *game.Story {
	m, players := replay(t, p, p)
	if !m.Outcome().Ended() {
		return nil
	}
	reveals := protocol.NewReveals(m)
	each(players, func(q *protocol.Player) { reveals.Add(q.Reveal()) })
	return reveals.Audit().Story
}

func (y *party) addBots(bots int) *api.Lobby {
	for range bots {
		y.phones[0].must(addBot)
	}
	return y.awaitLobby(len(y.phones) + bots)
}

func TestAHostOfManyBotsCannotReadTheOtherPlayer(t *testing.T) {
	y := gather(t, brisk, 2)
	if l := y.addBots(6); l.Devices != 2 || l.Quorum != 2 {
		t.Errorf("the lobby says that %d of %d devices are needed", l.Quorum, l.Devices)
	}
	y.deal()
	y.see(2*time.Minute, "the first day", inPhase(game.Debate))
	if story := peek(t, y.phones[0]); story != nil {
		t.Errorf("the host's saved state gives %+v", story.Seats)
	}

	y.phones[1].frozen = true
	y.see(20*time.Second, "that the other must wake", func(g *api.Game) bool { return g.Presence.MustWake == 1 })
	y.phones[1].frozen = false
	y.see(20*time.Second, "their return", nobodyMissing)
	y.abandon()
	y.expectResult(protocol.Abandoned, protocol.Verified)

	// Once the other device has revealed, the host's share is still only half of the key.
	if story := peek(t, y.phones[0]); story != nil {
		t.Errorf("the host's saved state gives %+v", story.Seats)
	}
}

func TestAPlayerAloneWithBotsHoldsTheWholeKey(t *testing.T) {
	y := gather(t, brisk, 1)
	y.addBots(7)
	y.deal()
	if story := peek(t, y.phones[0]); story == nil || story.Seats[0].Card != y.cards[0] {
		t.Errorf("the saved state gives %+v", story)
	}
}

func TestBotsDoNotHelpToTakeASleepersSeat(t *testing.T) {
	y := gather(t, brisk, 5)
	y.addBots(3)
	y.deal()
	spare := y.admit(api.Joiner{Watch: true})
	y.phones[3].frozen, y.phones[4].frozen = true, true
	y.run(15 * time.Second)
	y.expect("asking", spare.askForSeat(3), nil)
	y.run(time.Second)
	y.phones[1].approve()
	y.phones[2].approve()
	y.run(20 * time.Second)
	if g := spare.game(); g.View.Hand != nil || g.Requests[0].Approvals != game.SeatsOf(1, 2) {
		t.Fatalf("after two taps the spare holds %v and shows %+v", g.View.Hand, g.Requests)
	}
	y.phones[0].approve()
	y.await(20*time.Second, "the card, after a third", func() bool { return spare.game().View.Hand != nil })
}

func TestOldApprovalsCannotTakeASeatFromAPlayerWhoIsBack(t *testing.T) {
	y := dealt(t)
	seer := y.holding(game.Seer).Lowest()
	wolf := y.corrupt(y.phones[y.holding(game.Werewolf).List()[1]])
	y.playTo(1, game.Debate)
	spare := y.admit(api.Joiner{Watch: true})
	y.phones[seer].frozen = true
	players := slices.DeleteFunc(y.request(seer, spare), func(p *phone) bool { return p == wolf.phone })
	application := spare.node.status().Game.Application.Request
	each(players[:4], (*phone).approve)
	y.run(2 * time.Second)
	machine := y.present()[0].match().Machine()
	if approvals := machine.Approvals(application); approvals.Len() != 4 {
		t.Fatalf("%v have approved", approvals.List())
	}
	y.phones[seer].frozen = false
	y.see(30*time.Second, "the return", nobodyMissing)
	y.run(time.Second)

	approval := wolf.signAgain(func(p *protocol.Player) { p.Approve(application) })
	each(approval, func(data []byte) { wolf.forge(data, y.phones...) })
	y.run(20 * time.Second)
	if len(approval) != 1 || spare.game().View.Hand != nil || y.phones[seer].game().View.Seat != seer {
		t.Errorf("after %d more approvals the spare holds %+v", len(approval), spare.game().View.Hand)
	}
}

func TestALobbyStateInMidGameCannotStopTheAudit(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Debate)
	c := y.corrupt(y.phones[3])
	hostile := c.loneLobby()
	for _, p := range y.phones[4:] {
		hostile.Removed = append(hostile.Removed, p.node.key)
	}
	c.publish(hostile)
	c.indulge(withholding(func(_ *phone, data []byte) bool {
		return is(frame.Reveals, data) || is(frame.Excerpt, data) || is(frame.LobbyState, data)
	}))
	y.playUntil("the end", func(g *api.Game) bool { return g.Result != nil })
	hostile.Edit += 100
	c.publish(hostile)
	c.island = 1
	y.see(time.Minute, "the audit", audited)
	y.expectResult(protocol.Won, protocol.Verified)
	if len(y.present()) != 7 {
		t.Errorf("%d phones have seen the audit", len(y.present()))
	}
}

// expectNobodyNamed runs a deal's time, and fails if a witness's screen names anyone or shows no card.
func (y *party) expectNobodyNamed(witness *phone) {
	y.t.Helper()
	for range 60 {
		y.run(time.Second)
		if l := witness.lobby(); l != nil && len(l.Misdeal) > 0 {
			y.t.Fatalf("%s's screen names %v", witness.name, l.Misdeal)
		}
	}
	if g := witness.game(); g == nil || g.View.Hand == nil {
		y.t.Fatalf("the cards are not dealt: %v", witness)
	}
}

func TestAMemberCannotRemoveAPlayerFromADealAndHaveThemBlamed(t *testing.T) {
	y := gather(t, brisk, 8)
	c, victim := y.corrupt(y.phones[3]), y.phones[5]
	quit := c.indulge(withholding(func(_ *phone, data []byte) bool { return is(frame.Proposal, data) }))
	y.accept()
	y.run(2 * time.Second)
	d := c.loneLobby()
	d.Keeper, d.Removed = c.node.key, []protocol.Key{victim.node.key}
	c.forge(frame.New(frame.LobbyState, d.Sign(c.node.signer)), victim)
	y.run(time.Second)
	quit()
	y.expectNobodyNamed(y.phones[1])
}

func TestAKeeperCannotHideTheStartFromAPlayerAndHaveThemBlamed(t *testing.T) {
	y := gather(t, brisk, 8)
	c, victim := y.corrupt(y.phones[0]), y.phones[5]
	told := false
	c.indulge(vice{sends: func(to *phone, data []byte) []byte {
		raw, _ := frame.Body[[]byte](data)
		if s, err := lobby.Parse(raw); is(frame.LobbyState, data) && to == victim && err == nil && s.Started() && !told {
			d := s.Copy()
			d.Game, d.Places[0].Signature, told = d.Game+1, nil, true
			d.Nonce[0]++
			return frame.New(frame.LobbyState, d.Sign(c.node.signer))
		}
		return data
	}})
	y.accept()
	y.expectNobodyNamed(y.phones[1])
}
