package p2p

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/pace"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

func TestAKilledAppResumesWithItsSeatCardAndFindings(t *testing.T) {
	y := dealt(t)
	y.playTo(2, game.SecondBeat)
	var before []game.View
	for _, p := range y.phones {
		before = append(before, p.game().View)
	}
	if findings := before[y.holding(game.Seer).Lowest()].Hand.Findings; len(findings) == 0 {
		t.Fatal("the Seer has nothing to remember")
	}
	each(y.phones, (*phone).kill)
	y.run(time.Minute)
	for s, p := range y.phones {
		p.start()
		y.run(time.Second / 2)
		v, want := p.game().View, before[s].Hand
		if v.Seat != game.Seat(s) || v.Hand.Card != want.Card || !slices.Equal(v.Hand.Findings, want.Findings) {
			t.Errorf("%s comes back to seat %d with %+v, want %+v", p.name, v.Seat, v.Hand, want)
		}
	}
	y.see(10*time.Second, "all as it was", func(g *api.Game) bool { return reflect.DeepEqual(g.View, before[g.View.Seat]) })
	y.finish(protocol.Verified)
}

func TestTheTableWaitsAMinuteGoesOnAndTakesThePlayerBack(t *testing.T) {
	y := dealt(t)
	seer := y.holding(game.Seer).Lowest()
	p, only := y.phones[seer], game.SeatsOf(seer)
	p.frozen = true
	for _, q := range y.present() {
		y.act(q, q.game())
	}
	y.see(10*time.Second, "whom the table waits for", func(g *api.Game) bool { return g.Presence.Missing == only })
	y.run(55 * time.Second)
	y.see(0, "the last of the wait", func(g *api.Game) bool {
		return g.View.Phase == game.Evening && g.Presence.Missing == only && g.Presence.Patience.Left(y.now) < 5*time.Second
	})
	y.see(10*time.Second, "the night without them", func(g *api.Game) bool {
		return g.View.Phase == game.FirstBeat && g.Presence.Away == only && g.Presence.Missing == 0
	})
	y.see(25*time.Second, "dawn with no second wait", inPhase(game.Debate))
	if absent := y.board().Today().Absent; absent != only {
		t.Errorf("%v missed the night, want %d", absent.List(), seer)
	}

	p.frozen = false
	y.see(10*time.Second, "their return", func(g *api.Game) bool {
		return g.View.Phase == game.Debate && g.Presence.Away|g.Presence.Unreachable == 0
	})
	y.playTo(2, game.Debate)
	if findings := p.game().View.Hand.Findings; len(findings) != 1 {
		t.Errorf("the Seer has found %v, want the second night's finding alone", findings)
	}
}

func nobodyMissing(g *api.Game) bool { return g.Presence.Unreachable == 0 && !g.Presence.CatchingUp }

func TestAPlayerWhomTheTableWaitedForStillGetsToVote(t *testing.T) {
	for _, c := range []struct {
		name       string
		stop, back func(*phone)
	}{
		{"killed", (*phone).kill, (*phone).start},
		{"asleep", func(p *phone) { p.frozen = true }, func(p *phone) { p.frozen = false }},
	} {
		t.Run(c.name, func(t *testing.T) {
			y := dealt(t)
			y.playTo(1, game.LynchVote)
			vote := game.Vote{Voter: y.board().LynchVoters().Lowest(), Target: y.board().Today().Suspects[1]}
			p := y.phones[vote.Voter]
			c.stop(p)
			y.see(25*time.Second, "the wait", func(g *api.Game) bool { return g.Presence.Missing != 0 })
			y.run(30 * time.Second)

			c.back(p)
			y.see(5*time.Second, "their return", nobodyMissing)
			y.run(3 * time.Second)
			y.expect("their vote", p.choose(vote.Target), nil)
			y.see(2*time.Second, "the lynch", inPhase(game.Evening))
			if votes := y.board().Today().Votes; !slices.Contains(votes, vote) {
				t.Errorf("the votes %v lack theirs", votes)
			}
		})
	}
}

func TestAPhoneThatWakesInTheDebateShowsTheTablesTime(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Debate)
	y.run(10 * time.Second)
	y.phones[3].frozen = true
	y.expect("a pause", y.phones[0].send(api.Pause{}), nil)
	y.run(30 * time.Second)
	y.expect("a resume", y.phones[0].send(api.Resume{}), nil)
	y.run(20 * time.Second)
	y.phones[3].frozen = false
	y.see(5*time.Second, "one time on every screen", func(g *api.Game) bool { return (g.Clock.Left(y.now) - y.phones[0].left()).Abs() < time.Second })
}

func TestAMajorityGoesOnAtOnce(t *testing.T) {
	y := dealt(t)
	y.expect("going on with nobody missing", y.phones[0].send(api.GoOn{}), api.ErrNotNow)
	y.phones[7].kill()
	for _, p := range y.present() {
		y.act(p, p.game())
	}
	y.see(10*time.Second, "the wait", func(g *api.Game) bool { return g.Presence.Missing != 0 })
	for _, p := range y.phones[:4] {
		y.expect("going on", p.send(api.GoOn{}), nil)
	}
	y.see(time.Second, "four votes of five", func(g *api.Game) bool { return g.Presence.GoingOn == game.AllSeats(4) })
	y.expect("going on", y.phones[4].send(api.GoOn{}), nil)
	y.see(2*time.Second, "the night", inPhase(game.FirstBeat))
}

func TestAPauseStopsEveryCountdownUntilAnyoneResumes(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.FirstBeat)
	for _, c := range []struct{ pauseAt, resumeWith time.Duration }{{8 * time.Second, 8 * time.Second}, {time.Second, pace.Grace}} {
		y.run(y.phones[0].left() - c.pauseAt)
		y.expect("the pause", y.phones[3].send(api.Pause{}), nil)
		y.run(90 * time.Second)
		y.see(0, "a stopped clock", func(g *api.Game) bool {
			return g.View.Phase == game.FirstBeat && g.PausedBy == 3 && !g.Clock.Running()
		})
		y.expect("the resume", y.phones[5].send(api.Resume{}), nil)
		y.see(time.Second, "a running clock", func(g *api.Game) bool {
			return g.PausedBy == game.NoSeat && g.Clock.Running() && (g.Clock.Left(y.now)-c.resumeWith).Abs() < time.Second/2
		})
	}
	y.see(pace.Grace+time.Second, "the next beat", inPhase(game.SecondBeat))
}

// callByMajority checks that one call short of a majority, each made twice, only shows on the screens.
func (y *party) callByMajority(call api.Command, callers func(*api.Game) game.Seats) {
	y.t.Helper()
	phase := y.phones[0].game().View.Phase
	for range 2 {
		for _, p := range y.phones[:4] {
			y.expect("a call", p.send(call), nil)
		}
		y.run(2 * time.Second)
	}
	y.see(0, "four calls of five", func(g *api.Game) bool { return g.View.Phase == phase && callers(g) == game.AllSeats(4) })
	y.expect("the fifth call", y.phones[4].send(call), nil)
}

func TestAMajorityEndsTheDebateEarly(t *testing.T) {
	y := dealt(t)
	y.expect("hurrying the evening", y.phones[0].send(api.Hurry{}), api.ErrNotNow)
	y.playTo(1, game.Debate)
	y.callByMajority(api.Hurry{}, func(g *api.Game) game.Seats { return g.Hurrying })
	y.see(time.Second, "the nominations", inPhase(game.Nomination))
}

func TestAMajorityAbandonsTheGameAndTurnsTheCardsOver(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Debate)
	y.callByMajority(api.Abandon{}, func(g *api.Game) game.Seats { return g.Abandoning })
	y.see(5*time.Second, "the audit", audited)
	y.expectResult(protocol.Abandoned, protocol.Verified)
	var cards []game.Card
	for _, seat := range y.phones[7].game().Result.Report.Story.Seats {
		cards = append(cards, seat.Card)
	}
	if !slices.Equal(cards, y.cards) {
		t.Errorf("the story has the cards %v, want %v", cards, y.cards)
	}
}

func TestEveryScreenSaysHowManyMoreMustWake(t *testing.T) {
	y := dealt(t)
	y.admit(api.Joiner{Watch: true})
	y.playTo(1, game.Debate)
	if spare := y.phones[0].game().Presence.Spare; spare != 2 {
		t.Errorf("%d more could leave after the first, want 2", spare)
	}
	each(y.phones[:6], func(p *phone) { p.frozen = true })
	for i, need := range []int{3, 2, 1} {
		y.see(15*time.Second, "how many must wake", func(g *api.Game) bool { return g.Presence.MustWake == need && !g.Clock.Running() })
		y.run(10 * time.Second)
		y.see(0, "the same count", func(g *api.Game) bool { return g.Presence.MustWake == need && !g.Clock.Running() })
		y.phones[i].frozen = false
	}
	y.see(15*time.Second, "the debate going on", func(g *api.Game) bool { return g.Presence.MustWake == 0 && g.Clock.Running() })
	y.run(status.Every)
	left := y.phones[7].left()
	y.see(0, "the rest of the debate, but for the moments before the leader was missed", func(g *api.Game) bool {
		return left > 70*time.Second && (g.Clock.Left(y.now)-left).Abs() <= linkSilence
	})
}

func TestAPhoneWithAFullDiskIsMissedLikeAnyOther(t *testing.T) {
	y := dealt(t)
	p := y.phones[7]
	p.disk.err = store.ErrDiskFull
	for _, q := range y.phones {
		y.act(q, q.game())
	}
	y.expect("its own screen", p.node.snapshot().Trouble, api.ErrDiskFull)
	y.see(20*time.Second, "whom the table waits for", func(g *api.Game) bool { return g.Presence.Missing == game.SeatsOf(7) })

	p.kill()
	p.disk.err = nil
	p.start()
	y.see(5*time.Second, "its return", nobodyMissing)
	y.playTo(1, game.Debate)
	if absent := y.board().Today().Absent; absent != 0 {
		t.Errorf("%v missed the night", absent.List())
	}
}

func TestFiveOfEightFinishWithoutTheOtherThree(t *testing.T) {
	y := dealt(t)
	each(y.phones[:3], (*phone).kill)
	y.finish(protocol.Verified)
}
