package p2p

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/consensus"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// TestChaosWithACheat is [TestChaos] with one modified app, at tables of two devices and more. The cheat has
// a few vices for the whole game, and takes up others for a while. It also forges lobby states, statuses and
// seat requests throughout. Half of the tables are a seatless laptop's, with most players in browsers, and
// that laptop cheats as a relay. At a third of the tables people first change the rules, hand the lobby on
// and take Ready back. At most, people share phones and go home, and the cheat lies about that too.
func TestChaosWithACheat(t *testing.T) {
	forSeeds(t, *chaosGames, func(t *testing.T, seed uint64, tally map[string]int) {
		s := newStorm(newRoom(t, seed), tally)
		sizes := []int{2, 3, 4, 5, 3, 8, 4, 2, 3, 7, 4, 3, 5, 2, 6, 3, 4, 9, 3, 4} // mostly small, where one cheat weighs most
		devices := sizes[seed%uint64(len(sizes))]
		if s.rng.IntN(2) == 0 {
			s.laptop = s.newPhone("Laptop")
			s.tally["tables with a seatless relay"]++
		}
		s.lingers = seed%3 == 0
		if hasCompany(seed) {
			s.drawCrowd(devices, max(8-devices, 1))
		}
		seats := max(devices+s.friendsInAll(), 8)
		players := s.seatTable(seats, seats-devices-s.friendsInAll(), []api.Pace{api.Instant, api.Instant, api.Brisk}[s.rng.IntN(3)])
		c := s.corrupt(players[s.rng.IntN(2)*s.rng.IntN(devices)])
		s.wantsSpare = s.rng.IntN(2) == 0
		each(s.honest(), s.checkCourse)
		s.startForging()
		if hasCompany(seed) {
			s.startImposing()
		}
		if s.lingers {
			s.linger(players)
		}
		s.startPeople()
		s.every(time.Minute, s.fillEmptySeats)
		s.touched[c.phone] = true
		for range 1 + s.rng.IntN(2) {
			v := vices[s.rng.IntN(len(vices))]
			s.tally["vice: "+v.name]++
			s.whenDealing(v.spoilsDeals, func() { v.start(s, c) })
		}
		s.strikes, s.lapses = s.rng.IntN(2)*s.rng.IntN(8), 2+s.rng.IntN(8)
		if s.laptop != nil {
			s.betrayals = 1 + s.rng.IntN(6)
		}
		s.tally[fmt.Sprint("devices: ", devices)]++
		end := s.awaitEnd()
		if end == splitEnd {
			s.dealAgain()
		} else if end == string(protocol.Verified) && s.people != nil {
			s.cheat.vices, s.forgeries = nil, 0
			s.sitAgain(s.honest()[0].match())
		}
		s.tally["end: "+end]++
		if s.usurped != "" {
			s.tally["limit: "+s.usurped]++
			t.Log(s.usurped)
		}
		if s.spare != nil && s.spare.match() != nil && s.spare.match().Seated() {
			s.tally["seats that moved to a spare"]++
		}
		if s.cheatLed {
			s.tally["games that the cheat led"]++
		}
	}, append([]string{liedAboutSharers, liedAboutOffers, plantedAPlace, forgedACall, repeatedACall, withheldACall, relayMeddled}, happenings...)...)
}

// whenDealing calls start now or, for a vice that would spoil every deal, once the cards are dealt.
func (s *storm) whenDealing(spoilsDeals bool, start func()) {
	if m := s.cheat.match(); spoilsDeals && (m == nil || m.Machine().Step().Phase == game.Dealing || m.State() == match.Misdealt) {
		s.after(time.Second, func() { s.whenDealing(true, start) })
		return
	}
	start()
}

// lapse has the cheat take up a vice for a while.
func (s *storm) lapse() {
	v := vices[s.rng.IntN(len(vices))]
	s.tally["vice: "+v.name]++
	s.after(s.upTo([]time.Duration{3 * time.Second, time.Minute}[s.rng.IntN(2)]), v.start(s, s.cheat))
}

// some returns a few of the honest phones, or all of them.
func (s *storm) some() []*phone {
	honest := slices.DeleteFunc(slices.Clone(s.phones), s.isCheat)
	s.rng.Shuffle(len(honest), func(i, j int) { honest[i], honest[j] = honest[j], honest[i] })
	return honest[:1+s.rng.IntN(len(honest))]
}

// nowAndThen has the cheat do something while it is in a game, until quit is called.
func (s *storm) nowAndThen(atMost time.Duration, do func()) (quit func()) {
	var again func()
	done := false
	again = func() {
		if c := s.cheat; !done && c.awake() && c.match() != nil {
			do()
		}
		if !done {
			s.after(s.upTo(atMost), again)
		}
	}
	s.after(0, again)
	return func() { done = true }
}

var vices = []struct {
	name        string
	spoilsDeals bool
	start       func(*storm, *cheat) (quit func())
}{
	{"lies about time", false, func(s *storm, c *cheat) func() {
		return c.indulge(c.misstating(func(_ *phone, st *status.Status) {
			st.Clock.Left, st.Clock.Running = []time.Duration{-time.Hour, 0, time.Second, time.Hour}[s.rng.IntN(4)], true
			st.Game.Leader = game.Seat(s.rng.IntN(10) - 1)
		}))
	}},
	{"calls time early", false, func(s *storm, c *cheat) func() {
		return s.nowAndThen(2*time.Second, func() {
			each(c.signAgain(func(p *protocol.Player) { p.TimeUp(game.AllSeats(8)) }), func(data []byte) { c.forge(data, s.phones...) })
		})
	}},
	{"lies about its log", false, func(s *storm, c *cheat) func() {
		return c.indulge(c.misstating(func(_ *phone, st *status.Status) {
			st.Game.Head.Length, st.Game.Reveals = uint64(s.rng.IntN(2)*s.rng.IntN(1000)), nil
		}))
	}},
	{"drops some seats' messages", false, func(s *storm, c *cheat) func() {
		seats := game.Seats(s.rng.Uint32())
		return c.indulge(leavingOut(func(slot protocol.Slot) bool { return seats.Has(slot.Seat) && !slot.Kind.Joint() }))
	}},
	{"logs nothing", false, func(_ *storm, c *cheat) func() {
		return c.indulge(leavingOut(func(protocol.Slot) bool { return true }))
	}},
	{"delays", true, func(s *storm, c *cheat) func() {
		most := s.upTo(6 * time.Second)
		return c.indulge(c.delaying(func() time.Duration { return s.upTo(most) }))
	}},
	{"replays", false, func(s *storm, c *cheat) func() {
		replay := func(_ *phone, data []byte) []byte {
			if to := s.some(); s.rng.IntN(20) == 0 {
				s.after(s.upTo(time.Minute), func() { c.forge(data, to...) })
			}
			return data
		}
		return c.indulge(vice{sends: replay, hears: replay})
	}},
	{"forks the log", false, func(s *storm, c *cheat) func() {
		if s.rng.IntN(2) == 0 {
			return func() {} // or few games would be played out
		}
		return c.indulge(c.forking(s.some()))
	}},
	{"shows a few another move", false, func(s *storm, c *cheat) func() {
		return s.nowAndThen(3*time.Second, func() {
			each(c.signAgain(func(p *protocol.Player) {
				if v := p.View(); v.Phase == game.Nomination || v.Phase == game.LynchVote {
					_, _ = p.Choose(v.Choices().Lowest()), p.Move()
				}
				p.Approve(p.Application())
			}), func(data []byte) { c.forge(data, s.some()...) })
		})
	}},
	{"timeouts and requests for votes", false, func(s *storm, c *cheat) func() {
		return s.nowAndThen(time.Second, func() {
			term, end := c.match().Standing().Head.Term+uint32(s.rng.IntN(3)), certlog.Position{Term: math.MaxUint16, Index: math.MaxUint16}
			signature := certlog.Sign(c.voters(), c.node.signer, certlog.Timeout(term))
			vote := certlog.Vote{Term: term + 1, Candidate: c.voter(), Last: certlog.Ack{At: certlog.Position{Term: term, Index: math.MaxUint16}}}
			c.forge(frame.NewIn(c.match().Name(), frame.Raft, consensus.Message{Kind: consensus.Timeout, Term: term, At: end, Signature: &signature}), s.some()...)
			c.forge(frame.NewIn(c.match().Name(), frame.Raft, consensus.Message{Kind: consensus.RequestVote, Term: term + 1, Vote: &vote}), s.some()...)
		})
	}},
	{"resigns and comes back", false, func(s *storm, c *cheat) func() {
		return s.nowAndThen(20*time.Second, func() { c.resignBriefly(s.some()...) })
	}},
	{"withholds the log from some", false, func(s *storm, c *cheat) func() {
		starved, kind := s.some(), []consensus.Kind{consensus.Append, consensus.Commit, consensus.Ack, consensus.Vote}[s.rng.IntN(4)]
		return c.indulge(withholding(func(to *phone, data []byte) bool {
			return slices.Contains(starved, to) && (isRaft(data, kind, consensus.Commit) || is(frame.Excerpt, data))
		}))
	}},
	{"withholds its moves", true, func(_ *storm, c *cheat) func() {
		return c.indulge(withholding(func(_ *phone, data []byte) bool { return is(frame.Proposal, data) }))
	}},
	{"withholds its secrets", false, func(_ *storm, c *cheat) func() {
		return c.indulge(withholding(func(_ *phone, data []byte) bool { return is(frame.Reveals, data) || is(frame.Excerpt, data) }))
	}},
	{"falls silent", true, func(_ *storm, c *cheat) func() {
		return c.indulge(withholding(func(*phone, []byte) bool { return true }))
	}},
}
