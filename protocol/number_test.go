package protocol

import (
	"slices"
	"testing"

	"lupus/game"
)

// sharesFor returns the shares that some seats' original devices give for an application.
func (tb *table) sharesFor(a Application, seats ...game.Seat) (shares []NumberShare) {
	for _, s := range seats {
		share, ok := tb.players[s].ShareOf(tb.RequestLot(a))
		if !ok {
			tb.t.Fatalf("seat %d has no share", s)
		}
		shares = append(shares, share)
	}
	return shares
}

func (tb *table) numberFrom(a Application, shares []NumberShare) Hash {
	lot := tb.RequestLot(a)
	lot.Add(shares)
	return lot.Number()
}

func TestARequestsNumberTakesKVotersAndAnyKAgree(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		tb := eight(t).inFormat(format).until(game.Evening)
		a := tb.spare(7).Application()
		want(t, "the number from k-1 shares, one of them twice", tb.numberFrom(a, tb.sharesFor(a, 0, 1, 2, 3, 3)), Hash{})
		number := tb.numberFrom(a, tb.sharesFor(a, 0, 1, 2, 3, 4))
		want(t, "k shares give a number", number != Hash{}, true)
		want(t, "the number from others", tb.numberFrom(a, tb.sharesFor(a, 7, 6, 5, 4, 2, 1)), number)
	})
}

func TestACopiedRequestGetsAnotherNumber(t *testing.T) {
	tb, k := eight(t).until(game.Evening), []game.Seat{0, 1, 2, 3, 4}
	a, thief := tb.spare(7).Application(), tb.spare(7).Application()
	shares := tb.sharesFor(a, k...)
	number := tb.numberFrom(a, shares)
	for what, copied := range map[string]Application{
		"key":       {Seat: a.Seat, Key: thief.Key, Recipient: a.Recipient},
		"recipient": {Seat: a.Seat, Key: a.Key, Recipient: thief.Recipient},
		"seat":      {Seat: 6, Key: a.Key, Recipient: a.Recipient},
	} {
		want(t, "with another "+what+", the number from the first's shares", tb.numberFrom(copied, shares), Hash{})
		want(t, "with another "+what+", the same digits", tb.numberFrom(copied, tb.sharesFor(copied, k...)).Digits() == number.Digits(), false)
	}
	other := newTable(t, 2, rulesFor(8)).until(game.Evening)
	want(t, "in another game, the number from the first's shares", other.numberFrom(a, shares), Hash{})
	want(t, "in another game, the same digits", other.numberFrom(a, other.sharesFor(a, k...)).Digits() == number.Digits(), false)
}

func TestAFalseShareOfANumberBlamesNobodyAndBlocksNothing(t *testing.T) {
	tb := eight(t).until(game.Evening)
	a := tb.spare(7).Application()
	shares, lot := tb.sharesFor(a, 0, 1, 2, 3, 4), tb.RequestLot(a)
	wrongPoint := slices.Concat(shares[1].Post[:32], shares[0].Post[32:])
	for _, forged := range []NumberShare{
		{Seat: 0, Post: wrongPoint}, {Seat: 0, Post: shares[1].Post}, {Seat: 0}, {Seat: 8, Post: shares[0].Post}, {Seat: -1}, {Seat: 99},
	} {
		lot.Add([]NumberShare{forged})
	}
	lot.Add(shares)
	want(t, "the number", lot.Number(), tb.numberFrom(a, tb.sharesFor(a, 3, 4, 5, 6, 7)))
	tb.wantFaults(Undecided)
}

func TestOnlyAnOriginalVoterSharesInANumberAndOnlyAfterTheDeal(t *testing.T) {
	tb := three(t).untilKind(Open)
	spare := tb.spare(3)
	want(t, "a lot during the deal", tb.RequestLot(spare.Application()), nil)
	tb.until(game.Evening)
	want(t, "a lot for no recipient", tb.RequestLot(Application{Key: spare.self.Key}), nil)
	for _, p := range []*Player{spare, tb.at(0)} {
		_, ok := p.ShareOf(tb.RequestLot(spare.Application()))
		want(t, "a spare or a bot that is no voter has a share", ok, false)
	}
}
