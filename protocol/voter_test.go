package protocol

import (
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

func TestDeviceHasOneVoter(t *testing.T) {
	for _, c := range []struct {
		format  int
		devices string
		voters  game.Seats
		quorum  int
	}{
		{1, "abBAabcc", game.AllSeats(8), 5},
		{2, "abBAabcc", game.SeatsOf(2, 3, 6), 2},
		{2, "ABCDEFGH", game.AllSeats(8), 5},
		{2, "AaaaaaaB", game.SeatsOf(0, 7), 2},
		{2, "aaaAaaaa", game.SeatsOf(3), 1},
		{3, "aBACABDE", game.SeatsOf(1, 2, 3, 6, 7), 3},
		{3, "AAAAAAAA", game.SeatsOf(0), 1},
	} {
		charter := eight(t).inFormat(c.format).onDevices(c.devices).Charter()
		want(t, c.devices+": voters", charter.Voters(), c.voters)
		want(t, c.devices+": quorum", charter.Quorum(), c.quorum)
	}
	for members := range 3 {
		draft := NewCharter(make([]Member, members), game.Rules{})
		want(t, "a draft's quorum", draft.Quorum(), 1)
	}
}

func TestReportSaysWhichSeatsSharedADevice(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		report := three(t).inFormat(format).untilKind(Open).giveUp().reveals().Audit()
		devices := []game.Seats{game.SeatsOf(0, 3, 4), game.SeatsOf(1, 2, 5), game.SeatsOf(6, 7)}
		want(t, "devices", slices.Equal(report.Devices, devices), true)
	})
}

func TestKeyHoldsAtMostOnePersonInFormat2(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		_, err := NewMachine(three(t).signedCharter(func(c *Charter) { c.Format, c.Members[0].Bot = format, false }))
		want(t, "two people on a key are refused", err != nil, format == 2)
	})
}

func hexKey(prefix, fill, suffix string) Key {
	return Key(must(hex.DecodeString(prefix + strings.Repeat(fill, 32-len(prefix+suffix)/2) + suffix)))
}

var (
	identityKey = hexKey("01", "00", "")
	// anyonesSignature is that of the identity point, for every message.
	anyonesSignature = Signature{1}
)

func TestWeakKeysAreRefused(t *testing.T) {
	want(t, "error for a true key", KeyOf(ed25519.NewKeyFromSeed(make([]byte, 32))).Check(), nil)
	want(t, "error for y = 3", hexKey("03", "00", "").Check(), nil)
	for name, k := range map[string]Key{
		"the identity":            identityKey,
		"order 2":                 hexKey("ec", "ff", "7f"),
		"order 4":                 {},
		"order 8":                 hexKey("26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05", "", ""),
		"y = 3, written as p + 3": hexKey("f0", "ff", "7f"),
		"no point":                hexKey("02", "00", ""),
	} {
		want(t, "error for "+name, k.Check() != nil, true)
	}

	inEachFormat(t, func(t *testing.T, format int) {
		tb := three(t).inFormat(format)
		c, signatures := tb.signedCharter(func(c *Charter) { c.Members[7].Key = identityKey })
		signatures[7] = anyonesSignature
		want(t, "the charter is refused", c.Check(signatures) != nil, format > 1)

		a := tb.until(game.Evening).spare(7).Application()
		a.Key = identityKey
		want(t, "a player approves it", tb.at(2).Approve(a), false)
		want(t, "an approval is refused", !tb.post(tb.at(2), Approve, encode(a)), format > 1)
	})
}

func TestDeviceShufflesOnceForAllItsSeats(t *testing.T) {
	tb := three(t)
	want(t, "commitments are from", tb.Step().Waiting, tb.all)
	want(t, "shares are from", tb.untilKind(Share).Step().Waiting, tb.voters)
	var shuffled game.Seats
	for _, device := range []game.Seats{game.SeatsOf(1, 2, 5), game.SeatsOf(0, 3, 4), game.SeatsOf(6, 7)} {
		tb.next()
		want(t, "the shuffle is from", tb.Step().Waiting, device)
		want(t, "shuffled", tb.Step().Shuffled, shuffled)
		shuffled |= device
	}
	want(t, "shuffled in the end", tb.until(game.Evening).Step().Shuffled, tb.all)
	for s := range tb.all.All() {
		want(t, "card", tb.hand(s).Card, tb.cards[s])
	}
}

func TestBadMoveInADevicesShuffleEndsTheDeal(t *testing.T) {
	const voter, bot = 2, 5
	for name, c := range map[string]struct {
		seat    game.Seat
		offence Offence
		body    func(tb *table, p *Player) []byte
	}{
		"a bot's shuffle":       {bot, BadMessage, func(tb *table, p *Player) []byte { return tb.shuffleOf(p, tb.deal.deck, p.seed) }},
		"a bot's borrowed veil": {bot, BadMessage, func(tb *table, p *Player) []byte { return tb.withVeilOf(voter, tb.honest(p)) }},
		"a bot without escrow":  {bot, BadMessage, func(tb *table, p *Player) []byte { return tb.honest(p)[:sealed.VeilSize] }},
		"a voter's stacked deck": {voter, BadMessage, func(tb *table, p *Player) []byte {
			return tb.shuffleOf(p, slices.Repeat(tb.deal.deck[:1], 8), p.seed)
		}},
		"a complaint of a bot": {voter, FalseComplaint, func(_ *table, p *Player) []byte {
			return append([]byte{complains}, encode(complaint{Dealer: 0, Identity: p.identity.String()})...)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			tb := three(t).untilShuffleOf(voter)
			fault := tb.fault(c.seat, c.offence)
			tb.post(tb.at(c.seat), Shuffle, c.body(tb, tb.at(c.seat)))
			tb.until(game.Evening).wantFaults(Misdealt, fault)
		})
	}
}

func TestBadShareAmongFewDevicesNamesItsDealer(t *testing.T) {
	const dealer, victim = 6, 3 // the last of three envelopes but one
	tb := three(t).untilKind(Share)
	body := tb.honest(tb.at(dealer))
	copy(body[len(body)-2*shareSize:], tb.sealShare(dealer, victim, sealed.Share{1}))
	tb.post(tb.at(dealer), Share, body)
	fault := tb.untilShuffleOf(victim).fault(dealer, BadShare)
	tb.until(game.Evening).wantFaults(Misdealt, fault)
}

func TestBotsHaveNoSay(t *testing.T) {
	tb := three(t).bewitched()
	bot := tb.at(0)
	for _, k := range []Kind{Share, Open, Blind} {
		want(t, "a bot's "+k.String()+" counts", tb.untilKind(k).post(bot, k, nil), false)
	}
	a := tb.until(game.Debate).spare(7).Application()
	for k, body := range map[Kind][]byte{TimeUp: encode(game.Seats(0)), Hurry: nil, Abandon: nil, Approve: encode(a)} {
		want(t, "a bot's "+k.String()+" counts", tb.post(bot, k, body), false)
	}
	want(t, "its player has a say", bot.Call(Hurry) || bot.Call(Abandon) || bot.Approve(a), false)
	tb.call(0, Pause)
	tb.call(1, Resume)

	tb.call(3, Hurry)
	want(t, "hurrying", tb.Step().Hurrying, game.SeatsOf(3))
	tb.call(6, Hurry)
	want(t, "phase after two of three", tb.Step().Phase, game.Nomination)
}

func TestVoterGoesWithItsSeatButItsShareStays(t *testing.T) {
	tb := three(t).until(game.Debate)
	old, spare := tb.handOver(3)
	want(t, "the old device hurries", tb.post(old, Hurry, nil), false)
	want(t, "the newcomer hurries", tb.post(spare, Hurry, nil), true)
	want(t, "the newcomer calls time", tb.post(spare, TimeUp, encode(game.Seats(0))), false)
	want(t, "the old device calls time", tb.post(old, TimeUp, encode(game.Seats(0))), true)
	tb.giveUp()
	for _, p := range tb.players {
		want(t, fmt.Sprint("a reveal for seat ", p.Seat()), p.Reveal() != nil, p != spare && tb.voters.Has(p.Seat()))
	}
}

// The host has seven seats of eight. In format 1 that is the table's key.
func TestTwoPeopleAndSixBotsNeedBothDevicesToOpenAnything(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		const guest = 7
		tb := eight(t).inFormat(format).onDevices("AaaaaaaB").untilKind(Open)
		host := tb.players[:guest]

		var shares []sealed.SeatShare
		for _, p := range host {
			for to := range tb.voters.All() {
				thief := reborn(tb.players[to], tb.Machine) // tries each of the host's identities on each voter's envelopes
				thief.identity = p.identity
				if thief.keyShare() != nil {
					shares = append(shares, sealed.SeatShare{Seat: int(to), Share: *thief.share})
				}
			}
		}
		_, err := tb.deal.key.Rebuild(shares)
		want(t, "the host's secrets rebuild the key", err == nil, format == 1)

		tb.leave(guest)
		want(t, "the host opens the cards alone", tb.each(tb.move), format == 1)
		want(t, "it ends the game alone", tb.giveUp().Outcome() == Abandoned, format == 1)
		tb.gone = nil
		want(t, "its reveals tell the story", tb.giveUp().reveals(tb.at(guest)).Audit().Story != nil, format == 1)
		wantVerdict(t, tb.reveals().Audit(), Verified)
	})
}
