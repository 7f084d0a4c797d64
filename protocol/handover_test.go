package protocol

import (
	"crypto/ed25519"
	"reflect"
	"testing"

	"lupus/game"
)

// spare brings a new device to the table, to ask for a seat.
func (tb *table) spare(s game.Seat) *Player {
	seed := drawSeed(tb.random)
	p := must(NewPlayer(tb.Machine, ed25519.NewKeyFromSeed(seed[:]), must(NewSecrets(tb.random, s, true))))
	tb.players = append(tb.players, p)
	return p
}

// approve has the fewest voters that suffice approve a spare device.
func (tb *table) approve(spare *Player) { tb.approveBy(spare, tb.voters.List()[:tb.quorum]...) }

func (tb *table) approveBy(spare *Player, voters ...game.Seat) {
	for _, s := range voters {
		tb.post(tb.at(s), Approve, encode(spare.Application()))
	}
}

// handOver moves a seat by day, and checks that the newcomer is told what the seat knew.
func (tb *table) handOver(s game.Seat) (old, spare *Player) {
	tb.t.Helper()
	old, spare = tb.at(s), tb.spare(s)
	knew, began := *tb.hand(s), tb.Step().Began
	knew.FirstPicks, knew.Matched = nil, 0 // whispers are not told again
	knew.Everyone = nil                    // until after the next dawn or lynch
	tb.approve(spare)
	tb.playUntil(func() bool { return tb.Step().Began == began })
	if hand := spare.View().Hand; !reflect.DeepEqual(hand, &knew) {
		tb.t.Fatalf("the newcomer holds %+v, want %+v", hand, knew)
	}
	return old, spare
}

func TestMovingASeatTakesAMajorityForOneApplication(t *testing.T) {
	tb := eight(t).until(game.Evening)
	spare, rival := tb.spare(7), tb.spare(7)
	a := spare.Application()
	approve := func(s game.Seat, a Application) {
		want(t, "it can approve", tb.at(s).Approve(a), true)
		tb.flush(tb.at(s))
	}
	for s := range game.Seat(4) {
		approve(s, a)
	}
	approve(4, rival.Application())
	want(t, "approvals", tb.Approvals(a), game.SeatsOf(0, 1, 2, 3))
	want(t, "the spare approves itself", spare.Approve(a) || tb.post(spare, Approve, encode(a)), false)
	want(t, "it is seated after four", tb.Granted(a) || spare.Seated() || spare.View().Seat != game.NoSeat, false)
	approve(4, a)
	want(t, "it is seated after five", tb.Granted(a) && spare.Seated() && tb.Holder(7) == a.Key, true)

	tb.until(game.Dusk).giveUp()
	want(t, "the rival reveals", rival.Reveal() != nil, false)
	wantVerdict(t, tb.reveals().Audit(), Verified)
}

func TestSeatMovesTwiceByDay(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		tb := eight(t).inFormat(format)
		seer, wolves := tb.the(game.Seer), tb.dealt(game.Werewolf)
		first, second := tb.night(game.Acts{game.Seer: wolves[0]}).handOver(seer)
		_, third := tb.until(game.Nomination).handOver(seer)
		tb.approve(second)
		want(t, "an old application takes the seat back", third.Seated(), true)

		tb.lynch(wolves[0]).night(game.Acts{game.Seer: wolves[1]})
		want(t, "findings", len(tb.hand(seer).Findings), 2)
		tb.lynch(wolves[1])
		wantVerdict(t, verify(t, tb.reveals().Record()), Verified)
		verdict, missing := Verified, game.Seats(0)
		if format == 1 {
			verdict, missing = Incomplete, game.SeatsOf(seer)
		}
		for _, p := range []*Player{first, second, third} {
			report := tb.reveals(p).Audit()
			wantVerdict(t, report, verdict)
			want(t, "missing", report.Missing, missing)
		}
	})
}

func TestSeatApprovedAtNightMovesAtDawn(t *testing.T) {
	tb := eight(t)
	seer := tb.the(game.Seer)
	tb.intend(game.Acts{game.Seer: tb.the(game.Werewolf)}).untilTurn(game.AtStrike).untilKind(Open).leave(seer)
	spare := tb.spare(seer)
	tb.approve(spare)
	want(t, "it is seated by night", tb.untilKind(Open).Granted(spare.Application()), false)
	want(t, "first step of the day", tb.until(game.Debate).Step().Kind, Greet)
	want(t, "a hurry counts in the greeting", tb.post(tb.at(0), Hurry, nil), false)
	want(t, "the night's finding", len(tb.untilKind(0).hand(seer).Findings), 1)
}

func TestSeatMovesMidVote(t *testing.T) {
	tb := eight(t).until(game.Debate)
	suspect := tb.the(game.Villager)
	tb.mind = pickOn(suspect)
	voters := tb.until(game.LynchVote).step.from.List()
	tb.move(tb.at(voters[0]))
	waiting := tb.at(voters[2])
	waiting.Follow(tb.mind)
	want(t, "voting", waiting.Move(), nil)
	overtaken := waiting.Outbox()[0].Bytes

	_, voted := tb.handOver(voters[0])
	want(t, "a second vote for the seat", voted.Move(), ErrMoved)
	want(t, "a second vote counts", tb.post(voted, Vote, nil), false)
	tb.handOver(voters[1])
	want(t, "a vote for the step as it was counts", tb.Apply(overtaken), false)
	want(t, "the overtaken voter must vote again", waiting.Owes(), false)
	want(t, "votes", game.Count(tb.until(game.Evening).board.Today().Votes)[suspect], len(voters))
	tb.wantFaults(Undecided)
}

func TestBadVoteIsNamedThoughItsStepNeverReopens(t *testing.T) {
	tb := eight(t).until(game.LynchVote)
	voters := tb.step.from.List()
	tb.mind = pickOn(tb.board.Today().Suspects[0])
	fault := tb.fault(voters[0], BadMessage)
	tb.post(tb.at(voters[0]), Vote, tb.honest(tb.at(voters[1])))
	tb.approve(tb.spare(7))
	tb.giveUp().wantFaults(Abandoned, fault)
}

func TestNewcomerSitsOutUntilItIsGreeted(t *testing.T) {
	tb := eight(t).until(game.Evening)
	spare := tb.spare(7)
	tb.approve(spare)
	tb.silent = game.SeatsOf(7)
	tb.until(game.Dusk).silent = 0
	want(t, "it has a card", spare.View().Hand != nil, false)
	want(t, "it sits out", spare.SatOut() && !tb.post(spare, Choose, nil), true)
	want(t, "its card next day", tb.until(game.Nomination).hand(7).Card, tb.cards[7])
	wantVerdict(t, tb.giveUp().reveals().Audit(), Verified)
}

func TestNewcomerThatWasAwayIsGreetedOnceBack(t *testing.T) {
	tb := eight(t).until(game.Debate)
	spare := tb.spare(7)
	tb.approve(spare)
	tb.leave(7)
	want(t, "away", tb.untilKind(0).Step().Away, game.SeatsOf(7))
	tb.gone = nil
	want(t, "it has a card by the vote", tb.until(game.LynchVote).hand(7) != nil, true)
}

func TestBadGreetingIsToldNothing(t *testing.T) {
	tb := eight(t).until(game.Evening)
	for _, body := range []func(p *Player) []byte{
		func(*Player) []byte { return nil },
		func(p *Player) []byte { return tb.withVeilOf(0, tb.honest(p)) },
	} {
		spare := tb.spare(7)
		tb.approve(spare)
		fault := tb.fault(7, BadMessage)
		tb.post(spare, Greet, body(spare))
		want(t, "it has a card", tb.untilKind(Ready).hand(7) != nil, false)
		want(t, "fault", tb.faults[len(tb.faults)-1], fault)
	}
}

func TestMovedMythomaniacKeepsTheRoleHeCopied(t *testing.T) {
	tb := newTable(t, 1, rulesFor(9, game.Mythomaniac))
	myth, wolves, villagers := tb.the(game.Mythomaniac), tb.dealt(game.Werewolf), tb.dealt(game.Villager)
	tb.night(nil).lynch(wolves[0]).night(game.Acts{game.Mythomaniac: wolves[1]}).handOver(myth)
	want(t, "role", tb.hand(myth).Role, game.Werewolf)
	tb.lynch(wolves[1]).night(game.Acts{game.Werewolf: villagers[0]})
	want(t, "the dead", tb.board.Today().Deaths, game.SeatsOf(villagers[0]))
	wantVerdict(t, tb.lynch(myth).reveals().Audit(), Verified)
}

func TestOldKeyServesButNeitherMovesNorLearns(t *testing.T) {
	tb := eight(t)
	wolves := tb.dealt(game.Werewolf)
	old, spare := tb.until(game.Evening).handOver(wolves[0])
	for _, k := range []Kind{Ready, Pause, Abandon} {
		want(t, "the old key's "+k.String()+" counts", tb.post(old, k, nil), false)
	}
	want(t, "the newcomer's time-up counts", tb.post(spare, TimeUp, encode(game.Seats(0))), false)
	tb.timeUp(old)
	want(t, "time-ups", tb.Step().TimeUps, game.SeatsOf(wolves[0]))

	for _, s := range tb.dealt(game.Villager)[:3] { // leaving five shares, the old key's among them
		tb.leave(s)
	}
	want(t, "the newcomer's opening counts", tb.untilKind(Open).post(spare, Open, nil), false)
	tb.night(game.Acts{game.Werewolf: tb.the(game.Seer)})
	want(t, "the dead", tb.board.Today().Deaths, game.SeatsOf(tb.the(game.Seer)))

	want(t, "the old device sees what a watcher does", reflect.DeepEqual(old.View(), tb.View()), true)
	want(t, "notes told to it", len(tb.seats[wolves[0]].holders[0].told), 1)
	for _, w := range among(&tb.tonight().whispers[0], game.SeatsOf(wolves...)) {
		_, readable := tb.unsealWhisper(w, old.identity, tb.all)
		want(t, "it reads the pack's whispers", readable, false)
	}
}

func TestMovedGhostMayNominateAndNothingMore(t *testing.T) {
	tb := eight(t)
	ghost := tb.the(game.Villager)
	_, spare := tb.night(game.Acts{game.Werewolf: ghost}).handOver(ghost)
	tb.mind = pickOn(tb.the(game.Seer))
	moves := map[Kind]int{}
	for tb.Step().Phase != game.DeadOfNight {
		slot, _ := spare.slot(tb.step.kind)
		if _, admitted := tb.Admits(spare.sign(slot, nil)); admitted {
			moves[slot.Kind]++
		}
		tb.next()
	}
	if !reflect.DeepEqual(moves, map[Kind]int{Nominate: 1}) {
		t.Errorf("the ghost's moves: %v", moves)
	}
}

func TestTheReportHasEveryKeyThatHeldASeat(t *testing.T) {
	tb := eight(t).until(game.Evening)
	old, spare := tb.handOver(2)
	holders := verify(t, tb.giveUp().reveals().Record()).Holders
	want(t, "the moved seat's", reflect.DeepEqual(holders[2], []Key{KeyOf(old.signer), KeyOf(spare.signer)}), true)
	want(t, "another's", reflect.DeepEqual(holders[3], []Key{tb.charter.Members[3].Key}), true)
}
