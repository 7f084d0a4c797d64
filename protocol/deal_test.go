package protocol

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// The sealed games show that the cards fall as shuffledBy says.
func TestWholeDealIsUniform(t *testing.T) {
	const n, deals = 8, 3000
	m, random := eight(t).Machine, rand.NewChaCha8([32]byte{})
	seeds, placed, neighbours := make([]sealed.Seed, n), make([]float64, n*n), make([]float64, n*(n-1))
	for range deals {
		seeds[2] = drawSeed(random) // one honest seat is enough
		rows := shuffledBy(m, seeds, []int{0, 1, 2, 3, 4, 5, 6, 7})
		for s, row := range rows {
			placed[s*n+row]++
			neighbours[row*(n-1)+(rows[(s+1)%n]-row+n)%n-1]++
		}
	}
	for name, counts := range map[string][]float64{"seats": placed, "neighbours": neighbours} {
		cells, chi := float64(len(counts)), 0.0
		for _, count := range counts {
			expected := deals * n / cells
			chi += (count - expected) * (count - expected) / expected
		}
		if limit := cells + 4*math.Sqrt(2*cells); chi > limit {
			t.Errorf("%s: chi-square is %.0f, above %.0f", name, chi, limit)
		}
	}
}

func (tb *table) untilShuffleOf(s game.Seat) *table {
	return tb.playUntil(func() bool { return tb.step.kind == Shuffle && tb.step.from.Has(s) })
}

const lowOrder = "age1qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq5cu47z"

func TestBadMoveEndsTheDeal(t *testing.T) {
	const cheat = 0
	for _, c := range []struct {
		name string
		kind Kind
		body func(tb *table, p *Player) []byte
	}{
		{"recipient of low order", Commit, func(_ *table, p *Player) []byte {
			return append(p.pledge(), encode(commitBody{Recipient: lowOrder})...)
		}},
		{"empty commit", Commit, func(*table, *Player) []byte { return nil }},
		{"recipient in capitals", Commit, func(_ *table, p *Player) []byte {
			return append(p.pledge(), encode(commitBody{Recipient: strings.ToUpper(p.self.Recipient)})...)
		}},
		{"no envelopes", Share, func(tb *table, p *Player) []byte { return tb.honest(p)[:shareSize] }},
		{"polynomial of a higher degree", Share, func(tb *table, p *Player) []byte {
			post, _ := sealed.Deal(tb.context(cheat), p.seed, tb.quorum+1, 8)
			return slices.Concat(p.salt(), post, make([]byte, 8*shareSize))
		}},
		{"stacked deck", Shuffle, func(tb *table, p *Player) []byte {
			stacked := slices.Clone(tb.deal.deck)
			stacked[0] = stacked[len(stacked)-1] // a second Seer
			return tb.shuffleOf(p, stacked, p.seed)
		}},
		{"another's veil", Shuffle, func(tb *table, p *Player) []byte { return tb.withVeilOf(1, tb.honest(p)) }},
		{"unknown first byte", Shuffle, func(tb *table, p *Player) []byte { return append([]byte{2}, tb.honest(p)[1:]...) }},
		{"empty shuffle", Shuffle, func(*table, *Player) []byte { return nil }},
		{"no veil", Shuffle, func(*table, *Player) []byte { return []byte{shuffles} }},
		{"malformed complaint", Shuffle, func(*table, *Player) []byte { return []byte{complains} }},
	} {
		t.Run(c.name, func(t *testing.T) {
			inEachFormat(t, func(t *testing.T, format int) {
				tb := eight(t).inFormat(format).untilKind(c.kind)
				fault := tb.fault(cheat, BadMessage)
				tb.post(tb.at(cheat), c.kind, c.body(tb, tb.at(cheat)))
				tb.until(game.Evening).wantFaults(Misdealt, fault)
			})
		})
	}
}

func TestStackedDeckIsNamedHoweverTheDealEnds(t *testing.T) {
	stack := func(cheat game.Seat) (*table, Fault) {
		tb := eight(t).untilShuffleOf(cheat)
		p, stacked, fault := tb.at(cheat), slices.Clone(tb.deal.deck), tb.fault(cheat, BadMessage)
		stacked[0] = stacked[1]
		tb.post(p, Shuffle, tb.shuffleOf(p, stacked, p.seed))
		return tb, fault
	}

	tb, fault := stack(7)
	tb.wantFaults(Misdealt, fault)
	want(t, "cards opened", tb.step.kind == Open, false)

	tb, fault = stack(2)
	tb.giveUp().wantFaults(Misdealt, fault)

	tb, fault = stack(2)
	next := tb.fault(3, BadMessage)
	tb.post(tb.at(3), Shuffle, nil)
	tb.wantFaults(Misdealt, next, fault)
}

func (tb *table) shuffleOf(p *Player, deck [][]sealed.Value, seed sealed.Seed) []byte {
	ctx := tb.context(p.Seat())
	return slices.Concat([]byte{shuffles}, tb.deal.key.Shuffle(ctx, seed, deck), sealed.NewVeil(ctx, p.seed, 0), p.escrow(ctx))
}

// withVeilOf puts a seat's veil in the place of a move's last.
func (tb *table) withVeilOf(s game.Seat, body []byte) []byte {
	end := len(body)
	if tb.format.escrows && tb.step.kind != Choose {
		end -= sealed.EscrowSize(escrowContentsSize)
	}
	copy(body[end-sealed.VeilSize:], sealed.NewVeil(tb.context(s), tb.at(s).seed, 0))
	return body
}

func TestBadKeyShareNamesItsDealer(t *testing.T) {
	const dealer, victim = 5, 2
	for name, envelope := range map[string]func(tb *table, right sealed.Share) []byte{
		"wrong share": func(tb *table, _ sealed.Share) []byte { return tb.sealShare(dealer, victim, sealed.Share{1}) },
		"junk":        func(*table, sealed.Share) []byte { return make([]byte, shareSize) },
		"wrong address": func(tb *table, right sealed.Share) []byte {
			return tb.sealShare(dealer+1, victim, right)
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := eight(t).untilKind(Share)
			_, shares := sealed.Deal(tb.context(dealer), tb.at(dealer).seed, tb.quorum, 8)
			body := tb.honest(tb.at(dealer))
			copy(body[len(body)-(8-victim)*shareSize:], envelope(tb, shares[victim]))
			tb.post(tb.at(dealer), Share, body)
			fault := tb.untilShuffleOf(victim).fault(dealer, BadShare)
			tb.until(game.Evening).wantFaults(Misdealt, fault)
		})
	}
}

func TestFalseComplaintNamesItsSender(t *testing.T) {
	const liar = 1
	for name, c := range map[string]struct{ dealer, identity game.Seat }{
		"of a good share":         {4, liar},
		"with another's identity": {4, 3},
		"of no seat":              {8, liar},
		"of a negative seat":      {-1, liar},
	} {
		t.Run(name, func(t *testing.T) {
			tb := eight(t).untilShuffleOf(liar)
			fault := tb.fault(liar, FalseComplaint)
			body := encode(complaint{Dealer: c.dealer, Identity: tb.at(c.identity).identity.String()})
			tb.post(tb.at(liar), Shuffle, append([]byte{complains}, body...))
			tb.wantFaults(Misdealt, fault)
		})
	}
}

func TestMissingSeatEndsTheDeal(t *testing.T) {
	for _, k := range []Kind{Commit, Share, Shuffle} {
		tb := eight(t).untilKind(k)
		fault := tb.fault(0, MissedDeal)
		tb.leave(0)
		tb.until(game.Evening).wantFaults(Misdealt, fault)
	}
}

func TestNoRedealAfterTheLastShuffle(t *testing.T) {
	before := eight(t).untilShuffleOf(7).giveUp()
	before.wantFaults(Misdealt)
	want(t, "reveals of a failed deal", len(before.at(0).Reveal()), 0)

	after := eight(t).untilKind(Open).giveUp()
	after.wantFaults(Abandoned)
	wantVerdict(t, after.reveals().Audit(), Verified)
}

// stack has the last seat shuffle, by a seed other than its own, so that the
// cards fall as given. It takes knowing every seed before.
func (tb *table) stack(cards []game.Card) *table {
	last := game.Seat(len(cards) - 1)
	tb.untilShuffleOf(last)
	deck := tb.charter.Deck.Cards()
	for s := range last {
		deck = permuted(deck, tb.contextAt(firstShuffle+int(s), s), tb.at(s).seed)
	}
	var seed sealed.Seed
	for !slices.Equal(permuted(deck, tb.context(last), seed), cards) {
		seed = drawSeed(tb.random)
	}
	tb.post(tb.at(last), Shuffle, tb.shuffleOf(tb.at(last), tb.deal.deck, seed))
	tb.cards = cards
	return tb
}

func TestStrayShuffleFailsTheAudit(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		tb, fault := eight(t).inFormat(format), Fault{Seat: 7, Step: firstShuffle + 7, Offence: StrayShuffle}
		tb.stack(tb.charter.Deck.Cards()).until(game.Evening)
		want(t, "the cheat's card", tb.hand(7).Card, game.Seer)
		wantVerdict(t, tb.giveUp().reveals().Audit(), Failed, fault)
		if withheld := tb.reveals(tb.at(7)).Audit(); format == 1 {
			wantVerdict(t, withheld, Incomplete)
		} else {
			wantVerdict(t, withheld, Failed, fault)
		}
	})
}
