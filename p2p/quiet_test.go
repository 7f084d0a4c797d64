package p2p

import (
	"maps"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/consensus"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// How little a table may say, and what must not suffer for it.

// count returns how many frames of each type are sent for a while, and the size of the largest.
func (y *party) count(while time.Duration, counts func(from, to *phone) bool) (frames map[frame.Type]int, largest int) {
	frames = map[frame.Type]int{}
	y.tap = func(from, to *phone, data []byte) bool {
		if kind, _ := frame.TypeOf(data); counts(from, to) {
			frames[kind], largest = frames[kind]+1, max(largest, len(data))
		}
		return true
	}
	y.run(while)
	y.tap = nil
	return frames, largest
}

func anyRoute(_, _ *phone) bool { return true }

func TestAnIdleTableSendsOnlyKeepalivesAndHeartbeats(t *testing.T) {
	const pairs, followers = 8 * 7, 7
	y := gather(t, brisk, 8)
	y.run(status.Every) // for the last to sit to have linked to everyone
	if frames, _ := y.count(4*status.Every, anyRoute); !maps.Equal(frames, map[frame.Type]int{frame.Keepalive: 4 * pairs}) {
		t.Errorf("a lobby sends %v", frames)
	}
	y.deal()
	y.run(2 * time.Second)
	frames, largest := y.count(4*status.Every, anyRoute)
	if !maps.Equal(frames, map[frame.Type]int{frame.Keepalive: 4 * pairs, frame.Heartbeat: (40 + 10) * followers}) || largest > 40 {
		t.Errorf("a game sends %v, of up to %d bytes", frames, largest)
	}
}

func TestALostStatusIsAskedForAtTheNextKeepalive(t *testing.T) {
	y := gather(t, brisk, 5)
	y.tap = func(_, _ *phone, data []byte) bool { return !is(frame.Status, data) }
	y.phones[3].mustSend(api.Rename{Name: "Renamed"})
	y.run(time.Second)
	y.tap = nil
	y.awaitAll(status.Every, "the new name", func(p *phone) bool { return p.lobby().Members[3].Name == "Renamed" })
}

func TestAForgottenStatusIsAskedForAtTheNextKeepalive(t *testing.T) {
	y := dealt(t)
	y.tap = func(from, _ *phone, data []byte) bool { return from != y.phones[3] || !isStatus(data) }
	y.await(time.Minute, "its loss", func() bool { return !y.phones[0].node.roster.Present(y.phones[3].node.key) })
	y.run(status.Every)
	y.tap = nil
	y.see(status.Every+time.Second, "its return", nobodyMissing)
}

func TestKeepalivesAndStatusRequestsCannotMakeADeviceSendWithoutLimit(t *testing.T) {
	y := dealt(t)
	c, victim := y.corrupt(y.phones[3]), y.phones[5]
	y.every(time.Millisecond, func() {
		c.forge(frame.Bare(frame.StatusRequest), victim)
		c.forge(frame.New(frame.Keepalive, status.Keepalive{}), victim)
	})
	frames, _ := y.count(time.Second, func(from, to *phone) bool { return from == victim && to == c.phone })
	if n, m := frames[frame.Status], frames[frame.StatusRequest]; n == 0 || n > 7 || m == 0 || m > 7 {
		t.Errorf("in a second it sends %v", frames)
	}
}

func TestAStrangerIsToldNothingForAStatusRequest(t *testing.T) {
	p, _, stranger := recordTape(t).scenes[memberAtNight].stage(t)
	p.room.tap = func(_, to *phone, data []byte) bool {
		if to.id == stranger {
			t.Errorf("it is sent %x", data)
		}
		return true
	}
	p.deliver(stranger, frame.Bare(frame.StatusRequest))
	p.room.run(time.Second)
}

func TestWatchersAreToldOfEachMoveAndVotersAreNot(t *testing.T) {
	y := dealt(t)
	watcher := y.admit(api.Joiner{Watch: true})
	y.playTo(1, game.Debate)
	y.run(2 * time.Second)
	from, told := y.phones[6], 0
	for i, p := range y.phones[:4] {
		y.expect("hurrying", p.send(api.Hurry{}), nil)
		frames, _ := y.count(1200*time.Millisecond, func(p, q *phone) bool { return p == from && q == y.phones[7] })
		told += frames[frame.Keepalive] + frames[frame.Status]
		if n := watcher.game().Hurrying.Len(); n != i+1 {
			t.Errorf("the watcher has %d of %d calls", n, i+1)
		}
	}
	if told > 1 {
		t.Errorf("one voter tells another %d times", told)
	}
}

func TestAVoterThatCannotHearTheLeaderIsToldOfEachMove(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Debate)
	deaf := y.phones[7]
	y.tap = func(_, to *phone, data []byte) bool { return to != deaf || !forVoters(data) }
	y.run(4 * time.Second)
	for i, p := range y.phones[:4] {
		y.expect("hurrying", p.send(api.Hurry{}), nil)
		y.run(1200 * time.Millisecond)
		if deaf.game().Hurrying.Len() != i+1 {
			t.Errorf("it has %v of %d calls", deaf.game().Hurrying.List(), i+1)
		}
	}
}

// Or it would be sent the ending from an old head, by everyone.
func TestADeviceThatHasTheEndingIsToldOfEachMove(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Debate)
	c := y.corrupt(y.phones[7])
	c.indulge(c.misstating(func(_ *phone, s *status.Status) { s.Game.Reveals = &protocol.Hash{} }))
	y.run(2 * status.Every)
	y.expectEachMoveTold(c.phone)
}

func TestVotersOfFormat1AreToldOfEachMove(t *testing.T) {
	y := &party{room: thaw(t, sampleTable, 1)}
	y.see(time.Minute, "the day", inPhase(game.Debate))
	y.expect("a pause", y.phones[0].send(api.Pause{}), nil)
	y.run(2 * time.Second)
	y.expectEachMoveTold(y.phones[len(y.phones)-1])
}

// expectEachMoveTold has two players call, and checks that the first tells a phone of both.
func (y *party) expectEachMoveTold(to *phone) {
	y.t.Helper()
	for _, p := range y.phones[1:3] {
		y.expect("a call", p.send(api.Abandon{}), nil)
		if frames, _ := y.count(1200*time.Millisecond, func(p, q *phone) bool { return p == y.phones[1] && q == to }); frames[frame.Keepalive] == 0 {
			y.t.Errorf("after %s's call it is sent %v", p.name, frames)
		}
	}
}

func TestAStarvedVoterLearnsOfEachStepAndPauseSoon(t *testing.T) {
	y := dealt(t)
	victim, witness := y.phones[7], y.phones[1]
	y.corrupt(y.phones[0]).indulge(withholding(func(to *phone, data []byte) bool {
		return to == victim && isRaft(data, consensus.Append, consensus.Commit)
	}))
	check := func(same func(a, b protocol.Step) bool) {
		t.Helper()
		step := witness.match().Machine().Step()
		y.await(2500*time.Millisecond, "the victim", func() bool { return same(victim.match().Machine().Step(), step) })
	}
	for _, call := range []api.Command{api.Pause{}, api.Resume{}, api.Pause{}, api.Resume{}} {
		y.run(1100 * time.Millisecond)
		y.expect("a call", witness.send(call), nil)
		y.run(200 * time.Millisecond)
		check(func(a, b protocol.Step) bool { return a.PausedBy == b.PausedBy })
	}
	for witness.game().View.Phase != game.LynchVote {
		number := witness.match().Machine().Step().Number
		y.awaitAll(2*time.Minute, "the next step", func(p *phone) bool {
			y.act(p, p.game())
			return witness.match().Machine().Step().Number > number
		})
		check(func(a, b protocol.Step) bool { return a.Number >= b.Number })
	}
}

func TestAPlayerWhoFallsAsleepJustBeforeZeroIsWaitedFor(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.FirstBeat)
	p := y.phones[3]
	y.run(p.left() - 400*time.Millisecond)
	for _, q := range y.phones { // so that its last word is as late as can be
		p.deliver(q.id, frame.Bare(frame.StatusRequest))
	}
	y.run(200 * time.Millisecond)
	p.frozen = true
	y.run(20 * time.Second)
	y.see(0, "the wait", func(g *api.Game) bool { return g.View.Phase == game.FirstBeat && g.Presence.Missing == game.SeatsOf(3) })
}

func TestAFrozenLeaderCostsUnderTwoSeconds(t *testing.T) {
	y := dealt(t)
	y.phones[0].frozen = true
	y.expect("a pause", y.phones[3].send(api.Pause{}), nil)
	y.await(2*time.Second, "the pause", func() bool { return y.phones[3].game().PausedBy != game.NoSeat })
}

func TestALeaderOutlastsABurstOnASlowWiFi(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	y := gather(t, brisk, game.MaxPlayers)
	y.deal()
	y.run(10 * time.Second)
	y.throttle(effect.SlowWiFi)
	before, burst := y.phones[1].match().Applied(), slices.Repeat([][]byte{make([]byte, certlog.MaxEntry)}, 4)
	y.phones[0].forOrderer = append(y.phones[0].forOrderer, func(o *orderer) { o.ask(ordering.Request{Entries: burst}) })
	y.awaitAll(15*time.Second, "the burst", func(p *phone) bool { return p.match().Applied() >= before+4 })
	if i := slices.IndexFunc(y.phones, func(p *phone) bool { return p.orderer.last.Term != 2 }); i >= 0 {
		t.Errorf("there has been an election: %v", y.phones[i])
	}
}

func TestAHeartbeatOfAnotherGameIsNotTheLeaders(t *testing.T) {
	y := dealt(t)
	c := y.corrupt(y.phones[0])
	c.indulge(withholding(func(_ *phone, data []byte) bool { return forVoters(data) }))
	y.every(100*time.Millisecond, func() {
		c.forge(frame.NewHeartbeat(protocol.Hash{1}, consensus.Message{Kind: consensus.Heartbeat, Term: 2}), y.phones...)
	})
	y.await(2*time.Second, "another leader", func() bool { return y.phones[3].match().Leader() > 0 })
}
