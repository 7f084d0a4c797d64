package consensus

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/effect"
)

func TestALeaderMayBeSilentForLongerWhenBusyOrABrowserButNotForAsLongAsItLikes(t *testing.T) {
	for name, c := range map[string]struct {
		busy     []uint8
		browsers game.Seats
		ticks    int
	}{
		"calm":           {nil, 0, 15},
		"busy":           {[]uint8{2}, 0, 25},
		"calm again":     {[]uint8{3, 0}, 0, 15},
		"greedy":         {[]uint8{math.MaxUint8, math.MaxUint8}, 0, 30},
		"a browser":      {nil, game.SeatsOf(0), 55},
		"a greedy one":   {[]uint8{math.MaxUint8}, game.SeatsOf(0), 55},
		"among browsers": {nil, game.SeatsOf(1, 4), 15},
	} {
		s := following(t, base)
		s.Voters = new(*s.Voters) // which other tests share
		s.Voters.Browsers = c.browsers
		for _, busy := range c.busy {
			s.hear(0, Message{Kind: Heartbeat, Term: 2, Busy: busy})
		}
		s.hear(1, Message{Kind: Heartbeat, Term: 2, Busy: 3}) // which is not the leader's to say
		if early, late := s.wait(c.ticks-1).sent(Timeout), s.wait(1).sent(Timeout); early != nil || late == nil {
			t.Errorf("%s: it does not first time out after %d ticks", name, c.ticks)
		}
	}
}

func TestOnlyAPollIsAnswered(t *testing.T) {
	s := following(t, base)
	if p := s.hear(0, Message{Kind: Heartbeat, Term: 2}); len(p.Messages) > 0 {
		t.Errorf("to a heartbeat it says %+v", p.Messages)
	}
	if m := s.hear(0, Message{Kind: Poll, Term: 2}).sent(PollReply); m == nil || m.At != base.Last().Ack.At {
		t.Errorf("to a poll it says %+v", m)
	}
}

// settled returns a leader whose first entry every follower holds, with its certificate.
func settled(t *testing.T) subject {
	s := leading(t)
	ack := s.log.last().Ack
	for by := range table.Seats.Without(0).All() {
		s.hear(by, Message{Kind: Ack, Term: 2, At: ack.At, Signature: new(certlog.Sign(table.Voters, table.Keys[by], ack))})
	}
	for by := range table.Seats.Without(0).All() {
		s.hear(by, Message{Kind: PollReply, Term: 2, At: ack.At})
	}
	return s
}

// polls runs a leader for some heartbeats, in which some followers answer that they have
// its first entry. It returns how often each was polled.
func (s subject) polls(heartbeats int, answering game.Seats) (polls [5]int) {
	for range heartbeats {
		for _, l := range s.wait(heartbeatTicks).Messages {
			if l.Message.Kind != Poll {
				continue
			}
			polls[l.To]++
			if answering.Has(l.To) {
				s.hear(l.To, Message{Kind: PollReply, Term: 2, At: s.log.at(certlog.Origin.Index + 1).Ack.At})
			}
		}
	}
	return polls
}

func TestEveryFourthHeartbeatIsAPollUnlessAFollowerIsSilentOrLacksSomething(t *testing.T) {
	s := settled(t)
	if polls := s.polls(40, game.SeatsOf(1, 2, 3)); polls != [5]int{0, 10, 10, 10, 37} || s.flush().Leader != 0 {
		t.Errorf("40 heartbeats have %v polls, and %d leads", polls, s.flush().Leader)
	}
	s.hear(1, Message{Kind: PollReply, Term: 2, At: certlog.Origin})
	if polls := s.polls(1, table.Seats); polls[1] != 1 || polls[2] != 0 {
		t.Errorf("when seat 1 lacks a certificate, the polls are %v", polls)
	}
	s.Propose([]byte("lost on the way"))
	s.flush()
	if polls := s.polls(4, table.Seats); polls != [5]int{0, 4, 4, 4, 4} {
		t.Errorf("when all lack an entry, the polls are %v", polls)
	}
}

func TestALeaderThatHearsNoMajorityStandsDown(t *testing.T) {
	s := settled(t)
	s.polls(10, game.SeatsOf(1))
	if s.flush().Leader != 0 {
		t.Fatal("it stands down within 5 s")
	}
	s.polls(1, game.SeatsOf(1))
	if s.flush().Leader != game.NoSeat {
		t.Error("it still leads after 5.5 s")
	}
}

func TestALeaderWarnsOfABurstBeforeItSendsIt(t *testing.T) {
	s := settled(t)
	s.Propose([]byte("small"))
	if m := s.flush().sent(Heartbeat); m != nil {
		t.Errorf("of a small entry it warns with %+v", m)
	}
	s = settled(t)
	s.leadership.load = effect.SlowWiFi // five voters cannot make a second's worth at once
	s.Propose(bytes.Repeat([]byte{1}, certlog.MaxEntry))
	messages := s.flush().Messages
	first := slices.IndexFunc(messages, func(l Outgoing) bool { return l.Message.Kind != Heartbeat || l.Message.Busy != 3 })
	if first != 4 || messages[first].Message.Kind != Append {
		t.Fatalf("%d warnings come before the entry", first)
	}
	s.polls(2, table.Seats)
	if s.wait(heartbeatTicks).sent(Poll).Busy != 0 {
		t.Error("it is still busy when a slow Wi-Fi would have carried it all")
	}
}
