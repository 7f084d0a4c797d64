package p2p

import (
	"crypto/rand"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// lostSeat returns a table in its first debate, whose seat 5 is unreachable, and a spare that has not asked yet.
func lostSeat(t *testing.T) (y *party, spare *phone) {
	y = dealt(t)
	y.playTo(1, game.Debate)
	y.phones[5].kill()
	spare = y.admit(api.Joiner{Name: "Sora"})
	y.see(20*time.Second, "the empty seat", func(g *api.Game) bool { return g.Presence.Unreachable != 0 && !g.Presence.CatchingUp })
	return y, spare
}

// asking returns a status of the cheat's with any request for seat 5.
func (c *cheat) asking(a status.Application) []byte {
	s := c.node.status()
	a.Request.Seat, a.Request.Key = 5, c.node.key
	s.Game.Application = &a
	return frame.New(frame.Status, s)
}

func TestASecondKeyCannotShowTheRealSparesNumber(t *testing.T) {
	y, spare := lostSeat(t)
	thief, witness := y.corrupt(y.admit(api.Joiner{Name: "Sora"})), y.phones[0]
	players := y.request(5, spare)
	number, heard := y.awaitNumber(spare), *spare.node.status().Game.Application

	quit := thief.indulge(withholding(func(_ *phone, data []byte) bool { return isStatus(data) }))
	thief.forge(thief.asking(heard), y.phones...)
	y.run(4 * time.Second)
	if r := witness.game().Requests; len(r) != 1 {
		t.Fatalf("with the spare's name, recipient and shares copied, a player is shown %+v", r)
	}
	quit()

	y.expect("the thief's own request", thief.askForSeat(5), nil)
	if r := thief.game().Requests; r[0].ID != (protocol.Hash{}) {
		t.Fatalf("before the table has answered, the asker knows %+v", r)
	}
	if y.awaitNumber(thief.phone).Digits() == number.Digits() {
		t.Fatal("both show one number")
	}
	y.await(5*time.Second, "both requests", func() bool { return len(witness.game().Requests) == 2 })
	for _, p := range players {
		p.must(func(n *node) error { return n.do(api.Approve{Request: number}) })
	}
	y.await(20*time.Second, "the real spare's card", func() bool { return spare.game().View.Hand != nil })
	if hand := thief.game().View.Hand; hand != nil {
		t.Errorf("the thief is told %+v", *hand)
	}
}

func TestGuessesAtANumberAreRationedAndKeepNoSpareWaiting(t *testing.T) {
	y, spare := lostSeat(t)
	c, witness := y.corrupt(y.phones[3]), y.phones[0]
	c.indulge(withholding(func(_ *phone, data []byte) bool { return isStatus(data) }))
	answers := 0
	c.indulge(vice{hears: func(from *phone, data []byte) []byte {
		if from == witness && is(frame.NumberShares, data) {
			answers++
		}
		return data
	}})
	guess := func(times int) {
		for range times {
			secrets, err := protocol.NewSecrets(rand.Reader, 5, true)
			noError(t, err)
			p, err := protocol.NewPlayer(c.match().Machine(), c.node.signer, secrets)
			noError(t, err)
			c.forge(c.asking(status.Application{Request: p.Application()}), y.phones...)
			y.run(200 * time.Millisecond)
		}
	}
	guess(25)
	if answers < 4 || answers > 6 {
		t.Errorf("25 guesses in 5 s got %d answers from one device", answers)
	}
	y.expect("asking", spare.askForSeat(5), nil)
	guess(15)
	if r := witness.game().Requests; len(r) != 1 || r[0].ID != spare.game().Requests[0].ID {
		t.Errorf("3 s after the spare asked, a player is shown %+v", r)
	}
}

func TestFalseAndLostSharesOnlyDelayANumber(t *testing.T) {
	y, spare := lostSeat(t)
	c, witness := y.corrupt(y.phones[3]), y.phones[0]
	c.indulge(vice{sends: func(_ *phone, data []byte) []byte {
		if f, ok := inGame[[]protocol.NumberShare](frame.NumberShares, data); ok {
			f.Body[0].Seat = 0
			return frame.NewIn(f.Charter, frame.NumberShares, f.Body)
		}
		return data
	}})
	y.tap = func(from, _ *phone, data []byte) bool { return from == c.phone || !is(frame.NumberShares, data) }
	y.expect("asking", spare.askForSeat(5), nil)
	y.run(5 * time.Second)
	if own, r := spare.game().Requests, witness.game().Requests; own[0].ID != (protocol.Hash{}) || len(r) != 0 {
		t.Fatalf("without the shares, the spare shows %+v and a player %+v", own, r)
	}
	y.expect("approving no number", witness.send(api.Approve{Request: protocol.Hash{}}), api.ErrNotNow)
	y.tap = nil
	y.moveSeat(5, spare)
	if faults := witness.game().Faults; len(faults) != 0 {
		t.Errorf("the table blames %v", faults)
	}
}

func TestASparesRequestOutlastsARestartOnlyUnderTheSameTableKey(t *testing.T) {
	y, spare := lostSeat(t)
	y.request(5, spare)
	number := y.awaitNumber(spare)
	restart := func(puts ...store.Put) []api.SeatRequest {
		spare.kill()
		noError(t, spare.disk.Write(puts...))
		spare.start()
		y.run(20 * time.Second)
		return spare.game().Requests
	}
	if r := restart(); !slices.ContainsFunc(r, func(r api.SeatRequest) bool { return r.ID == number }) {
		t.Fatalf("after a restart the spare shows %+v", r)
	}
	if r := restart(store.Cell[protocol.Hash]{Bucket: "game", Key: "asked in"}.Put(protocol.Hash{1})); len(r) != 0 {
		t.Fatalf("under another key the spare shows %+v", r)
	}
	y.moveSeat(5, spare)
}

func TestEveryDeviceIsShownTheGamesSaltedNumber(t *testing.T) {
	y := dealt(t)
	number := y.phones[0].match().Machine().Number()
	for _, p := range y.phones {
		if g := p.game(); g.Phrase != number || g.Phrase == g.ID {
			t.Errorf("%s is shown %v in game %v, want %v", p.name, g.Phrase, g.ID, number)
		}
	}
}
