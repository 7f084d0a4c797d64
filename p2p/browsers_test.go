package p2p

import (
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
)

// A room where no majority can do without browsers, which answer late.

// ofBrowsers deals to eight browsers, of which the first leads.
func ofBrowsers(t *testing.T) (y *party, guests []*phone) {
	y, _ = forOthers(t, 8)
	y.deal()
	guests = y.phones[1:]
	if !guests[0].leads() {
		t.Fatal("the keeper does not lead")
	}
	return y, guests
}

func TestABrowserThatLeadsMayBeBusyForLonger(t *testing.T) {
	y, guests := ofBrowsers(t)
	guests[0].frozen = true
	y.run(2 * time.Second)
	guests[0].frozen = false
	y.run(time.Second)
	if !guests[0].leads() {
		t.Errorf("it is deposed: %v", guests[0])
	}
}

func TestBrowsersThatAnswerLateKeepTheirLeaderThroughANight(t *testing.T) {
	y, guests := ofBrowsers(t)
	term := guests[0].orderer.last.Term
	y.latency = 1300 * time.Millisecond
	y.playTo(1, game.Debate)
	if guests[0].orderer.last.Term != term {
		t.Errorf("there has been an election: %v", guests[0])
	}
}

func TestBrowsersWithoutALeaderRepeatLittle(t *testing.T) {
	y, guests := ofBrowsers(t)
	for _, p := range guests[:4] {
		p.frozen = true
	}
	y.expect("a pause", guests[7].send(api.Pause{}), nil)
	y.run(4 * time.Second)
	frames, _ := y.count(10*time.Second, func(from, to *phone) bool { return from == guests[7] && to == guests[6] })
	if frames[frame.Raft] != 5 || frames[frame.Proposal] != 0 {
		t.Errorf("in ten seconds one sends another %v", frames)
	}
}

func TestABadLeaderCostsBrowsersFiveSeconds(t *testing.T) {
	for name, fail := range badLeaders {
		t.Run(name, func(t *testing.T) {
			y, guests := ofBrowsers(t)
			y.playTo(1, game.Debate)
			fail(y.corrupt(guests[0]))
			y.expect("a pause", guests[7].send(api.Pause{}), nil)
			y.await(5*time.Second, "the pause", func() bool { return guests[7].game().PausedBy != game.NoSeat })
		})
	}
}

func TestABrowserThatLeadsAnIdleTableSaysLittle(t *testing.T) {
	const followers = 7
	y, _ := ofBrowsers(t)
	y.run(3 * time.Second)
	frames, _ := y.count(20*time.Second, anyRoute)
	if got, want := frames[frame.Heartbeat], (8+4)*followers; got != want || frames[frame.Raft] != 0 {
		t.Errorf("in twenty seconds it sends %v, want %d heartbeats and answers", frames, want)
	}
}

func TestAnEntryCostsEachFollowerOneAppendOneAckAndOneCertificate(t *testing.T) {
	y, guests := ofBrowsers(t)
	y.run(3 * time.Second)
	y.expect("a pause", guests[7].send(api.Pause{}), nil)
	if frames, _ := y.count(3*time.Second, anyRoute); frames[frame.Raft] != 3*7 {
		t.Errorf("one entry takes %v", frames)
	}
}
