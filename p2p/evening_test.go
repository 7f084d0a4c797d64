package p2p

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// sitAgain has all who are awake find their way to one lobby, whatever their screen shows.
func (y *party) sitAgain(members int) {
	y.t.Helper()
	y.awaitAll(3*time.Minute, "everyone in a lobby", func(p *phone) bool {
		if g := p.game(); g != nil && audited(g) {
			y.expect("going to the lobby", p.send(api.ToLobby{}), nil)
		}
		return p.lobby() != nil
	})
	y.awaitSmallerLobby(members)
}

func TestTheTableStartsAnotherGameWhoeverSleepsForHowLong(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	forSeeds(t, *chaosGames/3, func(t *testing.T, seed uint64, tally map[string]int) {
		y := gatherIn(newRoom(t, seed), brisk, 7)
		asleep := map[*phone]int{} // deals to go
		for range 7 {
			if len(asleep) < 2 && y.rng.IntN(4) == 0 {
				y.accept()
				y.await(time.Minute, "the deal", func() bool { return y.present()[0].game() != nil })
				asleep[y.doze()] = y.rng.IntN(6)
				y.run(2 * time.Minute) // it fails, unless that device had done its part
			} else {
				y.deal()
			}
			if y.present()[0].lobby() != nil {
				tally["misdeals"]++
			} else {
				if len(asleep) < 2 {
					asleep[y.doze()] = y.rng.IntN(6)
				}
				y.abandon()
			}
			if y.rng.IntN(3) == 0 {
				each(y.present(), func(p *phone) { p.kill(); p.start(); p.work() }) // and so forgets its earlier games
			}
			for _, p := range y.phones {
				asleep[p]--
				if asleep[p] < 0 {
					delete(asleep, p)
					if p.app == nil {
						p.start()
					}
					p.frozen = false
				}
			}
			y.sitAgain(len(y.present()))
			for _, p := range y.present() {
				if p.node.session.missed {
					tally["lobbies that say a game was missed"]++
				}
			}
		}
		y.deal()
	})
}

// doze freezes or kills someone's app.
func (y *party) doze() *phone {
	p := y.present()[y.rng.IntN(len(y.present()))]
	p.frozen = true
	if y.rng.IntN(2) == 0 {
		p.kill()
	}
	return p
}

func TestFewerThanAMajorityCannotTellADeviceThatItsGameIsOver(t *testing.T) {
	y := dealt(t)
	victim := y.phones[0]
	for liars := 4; liars <= 5; liars++ {
		y.tap = func(from, to *phone, data []byte) bool {
			if to != victim {
				return true
			}
			if s, ok := from.statusIn(data); ok && s.Game != nil && slices.Index(y.phones, from) <= liars {
				s.Game.Charter, s.Lobby.Game = protocol.Hash{1}, 9
				y.after(0, func() { victim.deliver(from.id, frame.New(frame.Status, s)) })
				return false
			}
			return true
		}
		y.expect("pausing", y.phones[7].send(api.Pause{}), nil)
		y.run(time.Minute)
		if lapsed := strings.Contains(victim.diary.String(), "ended unseen"); lapsed != (liars == 5) {
			t.Errorf("with %d liars, lapsed is %v", liars, lapsed)
		}
	}
}

func TestALeaversSeatIsFreeAtOnceThoughItsLinkEndsInTheSameBreath(t *testing.T) {
	y := gather(t, brisk, 6)
	keeper, leaver := y.phones[0], y.phones[3]
	leaver.kill()
	keeper.must(func(n *node) error {
		n.receive(leaver.id, frame.New(frame.Status, status.Status{}))
		n.disconnected(leaver.id)
		return nil
	})
	if n := len(keeper.lobby().Members); n != 5 {
		t.Errorf("%d are seated", n)
	}
}

func TestADealDoesNotWaitForSomeoneWhoHasLeft(t *testing.T) {
	y := gather(t, brisk, 6)
	y.accept()
	y.await(time.Minute, "the deal", func() bool { return y.phones[0].game() != nil })
	y.phones[5].leave()
	y.awaitAll(5*time.Second, "a lobby without them", func(p *phone) bool { return p.lobby() != nil && len(p.lobby().Members) == 5 })
}

func TestAPlayerRenamesThemselvesAndEveryoneAcceptsAgain(t *testing.T) {
	y := gather(t, brisk, 5, "Alex", "Alex")
	second := y.phones[1]
	y.phones[2].must(func(n *node) error { return n.do(api.Accept{Offer: n.lobbyState().Offer}) })
	y.expect("an empty name", second.send(api.Rename{Name: " "}), game.ErrNameEmpty)
	second.mustSend(api.Rename{Name: " Alex  B "})
	y.run(time.Second)
	if l := y.awaitLobby(5); l.Members[1].Name != "Alex B" || l.Members[2].Accepted {
		t.Errorf("the lobby has %+v", l.Members)
	}
	y.deal()
	y.expect("renaming in a game", second.send(api.Rename{Name: "Bo"}), api.ErrNotNow)
}

func TestAGhostsGuessOutlastsARestartAndIsNoMove(t *testing.T) {
	y := dealt(t)
	y.playTo(2, game.FirstBeat)
	ghost, alive := y.phones[(game.AllSeats(8)&^y.board().Alive).Lowest()], y.board().Alive
	y.expect("guessing at a ghost", ghost.choose(ghost.game().View.Seat), api.ErrBadTarget)
	y.tap = func(from, _ *phone, data []byte) bool {
		if from == ghost && is(frame.Proposal, data) {
			t.Error("the ghost has sent a move")
		}
		return true
	}
	for s := range alive.All() {
		y.expect("guessing", ghost.choose(s), nil)
	}
	y.run(time.Second)
	y.tap = nil
	ghost.kill()
	ghost.start()
	y.playTo(2, game.Debate)
	if got, last := ghost.game().Guesses, alive.List()[alive.Len()-1]; len(got) != 1 || got[0].Target != last {
		t.Errorf("the guesses are %v, want one at %d", got, last)
	}
}

func TestAGhostWhosePhoneIsOffGetsOnlyHerOrdinaryTime(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Debate)
	ghost := y.board().Today().Deaths.Lowest()
	y.phones[ghost].kill()
	y.playUntil("her turn", func(g *api.Game) bool { return g.View.Turn() == ghost })
	y.see(16*time.Second, "the next turn", func(g *api.Game) bool { return g.View.Turn() != ghost })
}

func TestPassingEndsATurnAtOnce(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Nomination)
	first := y.board().Nominator()
	y.expect("passing", y.phones[first].choose(game.NoSeat), nil)
	y.see(time.Second, "the next turn", func(g *api.Game) bool { return g.View.Turn() != first })
	y.playTo(1, game.LynchVote)
	for s := range y.board().LynchVoters().All() {
		y.expect("passing", y.phones[s].choose(game.NoSeat), nil)
	}
	y.see(2*time.Second, "the lynch", func(g *api.Game) bool { return g.View.Board.Today().Voted && len(g.View.Board.Today().Votes) == 0 })
	y.finish(protocol.Verified)
}

func TestBotsFollowGoOnAndLeaveTheCallsToPeople(t *testing.T) {
	y := gather(t, api.Settings{Pace: api.Relaxed}, 4)
	for i := range 4 {
		y.admit(api.Joiner{Name: fmt.Sprint("Bot ", i), Bot: true})
	}
	y.awaitLobby(8)
	y.deal()
	for holder := range game.Seat(8) {
		want := holder
		if holder >= 4 {
			want = 0
		}
		if m := y.phones[0].match(); m.Machine().View().Board.WiseOldMan == holder && y.board().WiseOldMan != want {
			t.Errorf("seat %d has the marker, and %d makes the calls", holder, y.board().WiseOldMan)
		}
	}
	y.phones[3].kill()
	y.playUntil("the wait", func(g *api.Game) bool { return g.Presence.Missing != 0 })
	for _, p := range y.phones[:3] {
		y.expect("going on", p.send(api.GoOn{}), nil)
	}
	y.see(5*time.Second, "the night", inPhase(game.FirstBeat))
	if length := y.phones[0].game().Clock.Length; length != 20*time.Second {
		t.Errorf("a relaxed pick at eight lasts %v", length)
	}
}

func TestAPracticeSkipsToItsEndOnlyForAGhost(t *testing.T) {
	for seed := uint64(1); ; seed++ {
		y := &party{room: newRoom(t, seed)}
		p := y.newPhone("Mina")
		p.must(func(n *node) error {
			return n.host(api.Opening{Joiner: api.Joiner{Name: p.name}, Bots: 7, Practice: true})
		})
		y.deal()
		y.expect("skipping alive", p.send(api.Skip{}), api.ErrNotNow)
		y.see(time.Hour, "death or the end", func(g *api.Game) bool { return g.Result != nil || !g.View.Board.Alive.Has(0) })
		if p.game().Result == nil {
			y.expect("skipping", p.send(api.Skip{}), nil)
			y.see(20*time.Second, "the audit", audited)
			y.expectResult(protocol.Won, protocol.Verified)
			return
		}
	}
}

func TestANewGameHasNothingToCatchUpWith(t *testing.T) {
	y := gather(t, brisk, 5)
	y.watch = func(p *phone) {
		if g := p.game(); g != nil && g.Presence.CatchingUp {
			t.Errorf("%s is catching up in %s", p.name, g.View.Phase)
		}
	}
	y.deal()
}
