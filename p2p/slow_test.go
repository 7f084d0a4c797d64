package p2p

import (
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/status"
)

// A slow table is only slow.

// stalling has a phone stand still for so long between bursts of 0.3 s.
func (p *phone) stalling(stall time.Duration) {
	p.speed = speed{stall: stall, burst: 300 * time.Millisecond, phase: p.room.upTo(stall)}
}

// fourBrowsers returns a laptop's table of four browsers and a bot, at the first pick.
func fourBrowsers(t *testing.T) (y *party, guests []*phone) {
	y, _ = forOthers(t, 4)
	guests = y.phones[1:]
	guests[0].must(addBot)
	y.awaitLobby(5)
	y.deal()
	y.playTo(1, game.FirstBeat)
	return y, guests
}

func TestBrowsersThatStallReachDawnWithTheirLeaderAndLoseNoMove(t *testing.T) {
	for _, stall := range []time.Duration{4 * time.Second, 7 * time.Second, 11 * time.Second} {
		t.Run(stall.String(), func(t *testing.T) {
			y, guests := fourBrowsers(t)
			began := y.now
			each(guests, func(p *phone) { p.stalling(stall) })
			y.see(time.Duration(stall.Seconds())*time.Minute, "dawn", inPhase(game.Debate))
			t.Logf("dawn after %v, in term %d", y.now.Sub(began), guests[0].orderer.last.Term)
			if absent := y.board().Rounds[0].Absent; absent != 0 {
				t.Errorf("%v have missed part of the night", absent.List())
			}
		})
	}
}

func TestWaitsShrinkAgainOnceATableIsQuick(t *testing.T) {
	y, guests := fourBrowsers(t)
	each(guests, func(p *phone) { p.stalling(7 * time.Second) })
	y.run(time.Minute)
	if slack := guests[0].match().Slack(); slack < 6*time.Second {
		t.Fatalf("among stalls of 7 s the slack is %v", slack)
	}
	each(guests, func(p *phone) { p.speed = speed{} })
	y.expect("a pause", guests[0].send(api.Pause{}), nil)
	y.run(5 * time.Minute)
	for _, p := range guests {
		if slack := p.match().Slack(); slack != 0 {
			t.Errorf("%s still has a slack of %v", p.name, slack)
		}
	}
}

// No device is late for its own work here, so only the failed terms show how slow the table is.
func TestWaitsGrowUntilATableOnAVerySlowNetworkMoves(t *testing.T) {
	y, guests := fourBrowsers(t)
	y.latency = 9 * time.Second
	y.see(20*time.Minute, "dawn", inPhase(game.Debate))
	t.Logf("term %d", guests[0].orderer.last.Term)
}

func TestAnOverdueStepSaysSo(t *testing.T) {
	y, _ := fourBrowsers(t)
	y.tap = func(_, _ *phone, data []byte) bool { return !forVoters(data) }
	y.awaitAll(20*time.Second, "that the table is slow", func(p *phone) bool { return p.wait() == api.Slow })
	y.tap = nil
	y.awaitAll(time.Minute, "that it goes on", func(p *phone) bool { return p.wait() == "" })
}

func TestASlowDeviceIsSentLess(t *testing.T) {
	polls := func(stall time.Duration) int {
		y, guests := fourBrowsers(t)
		y.expect("a pause", guests[0].send(api.Pause{}), nil)
		each(guests[1:], func(p *phone) { p.stalling(stall) })
		y.run(time.Minute)
		frames, _ := y.count(time.Minute, func(from, to *phone) bool { return from == guests[1] && to == guests[0] })
		return frames[frame.Heartbeat]
	}
	if quick, slow := polls(0), polls(7*time.Second); slow >= quick {
		t.Errorf("in a minute a quick follower answers %d polls, and a slow one %d", quick, slow)
	}
}

func TestFewerThanAMajorityCannotSlowATableByClaimingToBeSlow(t *testing.T) {
	y, guests := ofBrowsers(t)
	y.playTo(1, game.Debate)
	for liars, want := range map[int]time.Duration{4: 0, 5: status.MaxLag} {
		victim := guests[7]
		victim.must(func(n *node) error {
			for i, p := range guests[:7] {
				s := p.node.status()
				if i < liars {
					s.Lag = 255
				}
				n.hearStatus(p.node.key, s)
			}
			return nil
		})
		if slack := victim.match().Slack(); slack != want {
			t.Errorf("%d claims among 8 give a slack of %v, want %v", liars, slack, want)
		}
	}
}

func TestOneLockedScreenIsNoSlowness(t *testing.T) {
	y, guests := fourBrowsers(t)
	guests[1].frozen = true
	y.run(9 * time.Second)
	guests[1].frozen = false
	y.run(time.Second)
	if lag := guests[1].node.roster.Lag(); lag != 0 {
		t.Errorf("its lag is %v", lag)
	}
}
