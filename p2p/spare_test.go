package p2p

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

func (p *phone) askForSeat(seat game.Seat) error {
	return p.send(api.AskForSeat{Seat: seat})
}

// request has a spare device ask for a seat, and returns the seated players, who all see that.
func (y *party) request(seat game.Seat, spare *phone) []*phone {
	y.t.Helper()
	y.see(20*time.Second, "the empty seat", func(g *api.Game) bool {
		return g.Presence.Unreachable == game.SeatsOf(seat) && !g.Presence.CatchingUp && g.View.Phase != game.Dealing
	})
	y.expect("asking for the seat", spare.askForSeat(seat), nil)
	id := y.awaitNumber(spare)
	players := slices.DeleteFunc(y.present(), func(p *phone) bool { return p.game().View.Seat == game.NoSeat })
	y.awaitAll(5*time.Second, "the request", func(p *phone) bool {
		r := p.game().Requests
		return !slices.Contains(players, p) || len(r) == 1 && r[0].ID == id && r[0].Seat == seat && !r[0].Mine
	})
	return players
}

// awaitNumber returns the number of a spare device's request, once it shows one.
func (y *party) awaitNumber(spare *phone) protocol.Hash {
	y.t.Helper()
	y.await(10*time.Second, "the request's number", func() bool { return spare.game().Requests[0].ID != protocol.Hash{} })
	return spare.game().Requests[0].ID
}

func (p *phone) approve() {
	p.room.t.Helper()
	p.must(func(n *node) error { return n.do(api.Approve{Request: p.game().Requests[0].ID}) })
}

// moveSeat gives a seat to a spare device, and checks that this takes a majority.
func (y *party) moveSeat(seat game.Seat, spare *phone) {
	y.t.Helper()
	players, k := y.request(seat, spare), spare.game().Quorum
	each(players[:k-1], (*phone).approve)
	y.run(3 * time.Second)
	if g := spare.game(); g.View.Hand != nil || g.Requests[0].Approvals.Len() != k-1 {
		y.t.Fatalf("one approval short, the spare holds %v and shows %+v", g.View.Hand, g.Requests)
	}
	players[k-1].approve()
	y.awaitAll(10*time.Second, "the seat's move", func(p *phone) bool {
		g := p.game()
		return g.Presence.Unreachable == 0 && len(g.Requests) == 0 && (p != spare || g.View.Seat == seat && g.View.Hand != nil)
	})
}

func TestALivingSeatMovesToASpareAndTheOldDeviceNoLongerActs(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.Debate)
	seer := y.holding(game.Seer).Lowest()
	old := y.phones[seer]
	hand := old.game().View.Hand
	old.kill()
	spare := y.admit(api.Joiner{Name: "Spare"})
	y.moveSeat(seer, spare)
	if got := spare.game().View.Hand; !reflect.DeepEqual(got, hand) {
		t.Fatalf("the spare holds %+v, want %+v", got, hand)
	}
	if !spare.game().Presence.NoSay || y.present()[0].game().Presence.NoSay {
		t.Error("the spare is not alone in having no vote on time")
	}
	y.run(2 * time.Second)
	if a, b := spare.left(), y.present()[0].left(); (a-b).Abs() > time.Second || b > 85*time.Second {
		t.Errorf("after the move, the debate has %v left on the spare and %v at the table", a, b)
	}

	old.start()
	y.playTo(1, game.LynchVote)
	y.expect("the old device's vote", old.choose(y.board().Today().Suspects[0]), api.ErrNotNow)
	y.expect("the old device's pause", old.send(api.Pause{}), api.ErrNotNow)
	y.playTo(2, game.Debate)
	if v := old.game().View; v.Seat != game.NoSeat || v.Hand != nil {
		t.Errorf("the old device still has seat %d and %+v", v.Seat, v.Hand)
	}
	if findings := spare.game().View.Hand.Findings; len(findings) != 2 {
		t.Errorf("after two nights the spare has found %v", findings)
	}
	y.finish(protocol.Verified)
}

func TestASeatApprovedAtNightMovesAtDawn(t *testing.T) {
	y := dealt(t)
	spare := y.admit(api.Joiner{Watch: true})
	y.playTo(1, game.FirstBeat)
	seer := y.holding(game.Seer).Lowest()
	y.phones[seer].kill()
	each(y.request(seer, spare), (*phone).approve)
	y.playTo(1, game.SecondBeat)
	if v := spare.game().View; v.Seat != game.NoSeat {
		t.Fatalf("the spare has seat %d in the night", v.Seat)
	}
	y.playTo(1, game.Debate)
	y.run(3 * time.Second)
	if v := spare.game().View; v.Seat != seer || v.Hand == nil || v.Hand.Card != game.Seer {
		t.Errorf("at dawn the spare has seat %d and %+v", v.Seat, v.Hand)
	}
}

func TestADeviceThatLostItsStateWatchesUntilItsSeatIsMoved(t *testing.T) {
	for _, c := range []struct {
		name string
		lose func(*phone) error
	}{
		{"everything", func(p *phone) error {
			p.disk.Store = store.InMemory()
			return nil
		}},
		{"all but its key", func(p *phone) error {
			return p.disk.Write(sessionCell.Delete(), store.Put{Bucket: "game"}, store.Put{Bucket: "signed"})
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			y := dealt(t)
			y.playTo(1, game.Debate)
			wolf := y.holding(game.Werewolf).List()[1]
			p := y.phones[wolf]
			hand := p.game().View.Hand
			p.kill()
			y.expect("losing the state", c.lose(p), nil)
			y.run(2 * linkSilence)
			y.tap = func(from, _ *phone, data []byte) bool {
				if kind, _ := frame.TypeOf(data); from == p && kind.ForVoters() {
					t.Fatal("a device without its state votes on the log")
				}
				return true
			}
			p.start()
			y.expect("joining again", p.joinAndWait(y.phones[0], api.Joiner{}), nil)

			y.moveSeat(wolf, p)
			if got := p.game().View.Hand; got.Card != hand.Card || got.Partners != hand.Partners {
				t.Fatalf("it holds %+v, want %+v", got, hand)
			}
			y.finish(protocol.Verified)

			y.tap = nil
			y.playAgain()
			y.awaitLobby(8)
			y.accept()
			y.see(time.Minute, "the next game", func(g *api.Game) bool { return g.Number == 2 && g.View.Hand != nil })
			if g := p.game(); g.View.Seat != wolf || len(g.Names) != 8 {
				t.Errorf("in the next game it has seat %d of %q", g.View.Seat, g.Names)
			}
		})
	}
}
