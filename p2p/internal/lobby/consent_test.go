package lobby

import (
	"testing"

	"lupus/p2p/api"
	"lupus/protocol"
)

// hasSigned gives the member a turn, and reports whether it offers a good signature of its state's charter.
func (f *fixture) hasSigned() bool {
	f.turn()
	r := f.Consent.Request()
	return r != nil && r.Signature != nil && f.here.Me.Signed(f.State().Name, *r.Signature)
}

func TestADeviceSignsOnlyWhatWasAcceptedAndIsTrueOfIt(t *testing.T) {
	edit := func(change func(*Draft)) func(*fixture) {
		return func(f *fixture) {
			d := f.nextEditBy(0)
			change(&d)
			f.adopt(signed(d))
		}
	}
	for name, c := range map[string]struct {
		change func(*fixture)
		signs  bool
	}{
		"as accepted":              {func(*fixture) {}, true},
		"another's nonce comes in": {edit(func(d *Draft) { d.Places[3].Nonce[1]++ }), true},
		"another seating":          {edit(func(d *Draft) { d.Places[3], d.Places[4] = d.Places[4], d.Places[3] }), false},
		"another name":             {edit(func(d *Draft) { d.Places[3].Member.Name = "Mina" }), false},
		"other rules":              {edit(func(d *Draft) { d.Settings.Reveal = true }), false},
		"not its nonce":            {edit(func(d *Draft) { d.Places[me].Nonce[1]++ }), false},
		"its server is left out":   {func(f *fixture) { f.Consent.ServedBy(key(0)) }, false},
		"it still owes a reveal":   {func(f *fixture) { f.last = &Game{GivenUp: true, Owing: true} }, false},
	} {
		t.Run(name, func(t *testing.T) {
			f := at(t, me, signed(usualLobby()))
			if f.hasSigned() {
				t.Fatal("it signs unasked")
			}
			f.expect("accepting", f.Consent.Accept(f.State().Offer), nil)
			c.change(f)
			if got := f.hasSigned(); got != c.signs {
				t.Errorf("it signs: %v", got)
			}
		})
	}
}

func TestWhatCannotBeAccepted(t *testing.T) {
	f := at(t, me, signed(usualLobby()))
	f.expect("another offer", f.Consent.Accept(protocol.Hash{1}), api.ErrChanged)
	f.Consent.memory.Redeals = 1
	f.expect("too few redeals", f.Consent.Accept(f.State().Offer), api.ErrChanged)
	f = at(t, me, signed(lobbyOf(0, me)))
	f.expect("too few players", f.Consent.Accept(f.State().Offer), api.ErrSeatsEmpty)
	f = at(t, newcomer, signed(usualLobby()))
	f.expect("with no place", f.Consent.Accept(f.State().Offer), api.ErrNotNow)
}

func TestABotAcceptsOnceThereAreEnoughSeats(t *testing.T) {
	for players, signs := range map[int]bool{0: false, 5: true} {
		d := usualLobby()
		d.Settings.Players = players
		f := at(t, me, signed(d))
		f.Consent.Become(Joiner{Table: d.Table, Name: nameOf(me), Bot: true})
		if got := f.hasSigned(); got != signs {
			t.Errorf("at a table for %d it signs: %v", players, got)
		}
	}
}

func TestNoCharterIsPlayedTwice(t *testing.T) {
	start := started(usualLobby())
	f := at(t, me, start)
	first, second := f.Consent.Start(start), f.Consent.Start(start)
	if !first || second {
		t.Fatalf("it awaited the start: %v, and again: %v", first, second)
	}
	f.follows(start)
	f.turn()
	if f.Memory().Nonce != nonceOf(me) || f.Consent.Request() != nil {
		t.Error("its nonce is spent before the deal, or it asks for a place in mid-game")
	}
	f.last.Dealt = true
	f.turn()
	if f.Memory().Nonce == nonceOf(me) || f.Consent.Awaits(start) {
		t.Error("its nonce outlasts the deal")
	}
}

func TestPlayAgainAcceptsOnlyTheSameTable(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Draft, *Game)
		signs  bool
	}{
		"the same":      {func(*Draft, *Game) {}, true},
		"with a bot":    {func(d *Draft, _ *Game) { _ = d.addBot() }, false},
		"other rules":   {func(d *Draft, _ *Game) { d.Settings.Pace = api.Brisk }, false},
		"after a split": {func(_ *Draft, g *Game) { g.Cheats = []protocol.Key{key(4)} }, false},
		"given up":      {func(_ *Draft, g *Game) { g.GivenUp = true }, false},
	} {
		t.Run(name, func(t *testing.T) {
			f := at(t, me, started(usualLobby()))
			f.follows(f.State())
			f.observe()
			f.expect("in mid-game", f.Consent.PlayAgain(), api.ErrNotNow)
			next := f.nextEditBy(0)
			c.change(&next, f.ended(f.State()))
			f.expectChoice(0, signed(next), taken)
			f.expect("playing again", f.Consent.PlayAgain(), nil)
			if got := f.hasSigned(); got != c.signs || !f.Consent.InLobby() {
				t.Errorf("it signs: %v", got)
			}
		})
	}
}

func TestOnlyAGameWithASeatChangesTheCountOfRedeals(t *testing.T) {
	for name, c := range map[string]struct {
		last Game
		want int
	}{
		"a failed deal":            {Game{Seated: true, Redeals: 3}, 3},
		"one that admits to fewer": {Game{Seated: true, Redeals: 1}, 2},
		"a win":                    {Game{Seated: true, Won: true}, 0},
		"other people's win":       {Game{Won: true}, 2},
		"other people's failure":   {Game{Redeals: 3}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			f := at(t, me, signed(usualLobby()))
			f.Consent.memory.Redeals = 2
			f.last = &c.last
			f.turn()
			asked := f.Consent.Request().Redeals
			f.Consent.StartAfresh()
			restarted := Join(signers[me], Joiner{}, f.State(), f.Memory())
			if kept := restarted.Consent.Redeals(); asked != c.want || kept != c.want {
				t.Errorf("it asks for %d and keeps %d, want %d", asked, kept, c.want)
			}
		})
	}
}

func TestAWithdrawalTakesTheSignatureAwayAndStillFollowsItsGame(t *testing.T) {
	f := at(t, me, signed(usualLobby()))
	f.expect("accepting", f.Consent.Accept(f.State().Offer), nil)
	f.turn()
	ready := f.Consent.Request()
	f.expect("withdrawing", f.Consent.Withdraw(), nil)
	if f.hasSigned() || f.Consent.Request().Serial <= ready.Serial {
		t.Errorf("it asked for %+v, and now for %+v", ready, f.Consent.Request())
	}
	start := started(usualLobby())
	f.expectChoice(0, start, taken)
	if !f.Consent.Awaits(start) {
		t.Error("it would miss the deal")
	}
	f.expect("withdrawing in the deal", f.Consent.Withdraw(), api.ErrTooLate)
	f.Consent.Start(start)
	if serial := f.Consent.Request().Serial; serial <= ready.Serial {
		t.Errorf("under the same nonce its serial number is back at %d", serial)
	}

	bot := at(t, me, signed(usualLobby()))
	bot.Consent.Become(Joiner{Bot: true})
	bot.expect("withdrawing as a bot", bot.Consent.Withdraw(), api.ErrNotNow)
}

func TestAWithdrawalEndsAWishToPlayAgain(t *testing.T) {
	start := started(usualLobby())
	f := at(t, me, start)
	f.ended(start)
	f.adopt(signed(f.nextEditBy(0)))
	f.observe()
	f.expect("playing again", f.Consent.PlayAgain(), nil)
	f.expect("withdrawing", f.Consent.Withdraw(), nil)
	if f.hasSigned() {
		t.Error("it signs")
	}
}

func TestALateStatusNeitherBringsBackASignatureNorHidesOne(t *testing.T) {
	f := at(t, 0, signed(usualLobby()))
	signature := new(protocol.Sign(signers[3], f.State().Name))
	for i, says := range []struct {
		serial    uint32
		signature *protocol.Signature
		counts    bool
	}{{1, signature, true}, {2, nil, false}, {1, signature, false}, {3, signature, true}, {2, nil, true}} {
		r := f.comes(3, f.State()).Status.PlaceRequest
		r.Serial, r.Signature = says.serial, says.signature
		f.turn()
		if counts := f.State().Places[3].Signature != nil; counts != says.counts {
			t.Errorf("after status %d the signature counts: %v", i, counts)
		}
	}
	f.comes(3, f.State()).Status.PlaceRequest.Nonce[1]++ // it has left and come back, and counts from zero
	f.turn()
	if f.State().Places[3].Nonce == nonceOf(3) {
		t.Error("its new nonce is taken for a late one")
	}
}

func TestADeviceSignsForNoFalsePlaceOnItAndAKeeperMendsThat(t *testing.T) {
	for name, forge := range map[string]func(*Draft){
		"a sharer twice":       func(d *Draft) { d.Places = append(d.Places, d.Places[me+1]) },
		"its person, as a bot": func(d *Draft) { d.Places[me].Member.Bot = true },
	} {
		t.Run(name, func(t *testing.T) {
			with, d := []string{"Jiwoo"}, usualLobby()
			d.seatSharers(key(me), with)
			seating := d.Seating()
			forge(&d)
			f := at(t, me, signed(d))
			f.Consent.Share(with)
			f.expect("accepting", f.Consent.Accept(f.State().Offer), nil)
			f.turn()
			if f.hasSigned() {
				t.Error("it has signed")
			}

			keeper := at(t, 0, signed(d))
			keeper.peer(me).Status.PlaceRequest.With = with
			keeper.turn()
			if keeper.State().Seating() != seating {
				t.Errorf("the keeper has %+v", keeper.State().members())
			}
		})
	}
}

func TestADeviceSignsForNoSharerWhomItHasNotAskedFor(t *testing.T) {
	d := usualLobby()
	d.seatSharers(key(me), []string{"Jiwoo"})
	f := at(t, me, signed(d))
	f.expect("accepting", f.Consent.Accept(f.State().Offer), nil)
	f.turn()
	if f.hasSigned() {
		t.Error("it has signed for a stranger")
	}
	f.Consent.Share([]string{"Jiwoo"})
	f.turn()
	if !f.hasSigned() {
		t.Error("it has not signed for its own")
	}
}
