package protocol

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lupus/game"
)

// departing has seats leave the village.
func (tb *table) departing(seats ...game.Seat) *table {
	tb.t.Helper()
	for _, s := range seats {
		tb.call(s, Depart)
	}
	return tb
}

// votingOut returns a voter's vote to let a seat go.
func (p *Player) votingOut(about game.Seat) []byte { return p.sign(p.letGoSlot(about), nil) }

// letGoBy has voters vote to let a seat go, and reports whether every vote counted.
func (tb *table) letGoBy(about game.Seat, voters ...game.Seat) bool {
	refused := func(s game.Seat) bool { return !tb.Apply(tb.at(s).votingOut(about)) }
	return !slices.ContainsFunc(voters, refused)
}

// stray is a seat of [three] that is no voter.
const stray game.Seat = 7

// missing plays up to the first debate, with a seat away since the evening. No day lynches, so no card matters.
func (tb *table) missing(s game.Seat) *table {
	tb.amended(func(c *Charter) { c.QuickDay = true }).until(game.Evening).leave(s)
	return tb.sleep()
}

func TestOnlyItsHolderTakesASeatOutOfTheVillageAndOnlyOnce(t *testing.T) {
	tb := three(t)
	want(t, "it counts in the deal", tb.untilKind(Open).post(tb.at(stray), Depart, nil), false)
	old, spare := tb.until(game.Evening).handOver(stray)
	slot, _ := spare.slot(Depart)
	want(t, "another device's counts", tb.Apply(tb.at(2).sign(slot, nil)), false)
	want(t, "the last holder's counts", tb.post(old, Depart, nil), false)
	want(t, "one with a body counts", tb.post(spare, Depart, []byte{0}), false)
	want(t, "the holder's counts", tb.post(spare, Depart, nil), true)
	want(t, "a second counts", tb.post(spare, Depart, nil), false)
	want(t, "one in a later step counts", tb.until(game.FirstBeat).post(spare, Depart, nil), false)
}

func TestOlderFormatsKnowNothingOfLeaving(t *testing.T) {
	for _, format := range []int{1, 2} {
		tb := three(t).inFormat(format).until(game.Evening)
		tb.leave(stray)
		tb.sleep()
		want(t, "departures", tb.Departures(), Departures{})
		want(t, "a player can leave or let go", tb.at(2).Call(Depart) || tb.at(2).LetGo(stray), false)
		for _, raw := range [][]byte{tb.at(2).sign(Slot{Seat: 2, Step: tb.step.number, Kind: Depart}, nil), tb.at(2).votingOut(stray)} {
			want(t, "flaw", tb.apply(raw), SlotClosed)
		}
	}
}

func TestAWishToLeaveOutlastsItsStep(t *testing.T) {
	tb := three(t).until(game.Evening)
	p := tb.at(stray)
	want(t, "it can leave", p.Call(Depart), true)
	late := p.Outbox()[0].Bytes
	tb.sleep()
	want(t, "the call of an earlier step counts", tb.Apply(late), false)
	tb.flush(p)
	want(t, "departed", tb.Departures().Departed, game.SeatsOf(stray))
	want(t, "messages once it has", len(p.Outbox()), 0)
}

func TestOneWhoHasLeftHasNoMovesButItsDeviceServesOn(t *testing.T) {
	const voter = 2
	tb := three(t).until(game.FirstBeat).departing(voter)
	p := tb.at(voter)
	want(t, "it is waited for", tb.Step().Waiting.Has(voter), false)
	want(t, "its whisper counts", tb.post(p, Whisper, tb.honest(p)), false)
	want(t, "its time-up counts", tb.post(p, TimeUp, encode(game.Seats(0))), true)

	tb.leave(3) // so that k needs the leaver's share
	tb.until(game.Debate)
	want(t, "it lives", tb.board.Alive.Has(voter), false)
	want(t, "its hurry counts", tb.post(p, Hurry, nil), true)
	wantVerdict(t, verify(t, tb.giveUp().reveals(tb.gone...).Record()), Verified)
}

func TestLeavingIsFinal(t *testing.T) {
	tb := three(t).missing(stray).departing(stray)
	want(t, "its Back counts", tb.post(tb.at(stray), Back, nil), false)
	want(t, "shown as away, or for letting go", tb.Step().Away|tb.Departures().LongAway, 0)
	spare := tb.spare(stray)
	want(t, "a player can approve a spare", tb.at(2).Approve(spare.Application()), false)
	tb.approve(spare)
	want(t, "the spare is seated", spare.Seated(), false)
}

func TestLeavingVoidsAMoveThatIsDue(t *testing.T) {
	tb := three(t).wake()
	spare := tb.spare(stray)
	tb.approve(spare)
	want(t, "approvals", tb.departing(stray).Approvals(spare.Application()), 0)
	want(t, "the spare is seated by day", tb.until(game.Debate).Granted(spare.Application()), false)
}

func TestAVoteCastBeforeLeavingStands(t *testing.T) {
	tb, wolf, two := quickVote(t, NewestFormat)
	tb.move(tb.at(two.Lowest()))
	day := tb.departing(two.List()...).counted()
	want(t, "votes for the wolf", game.Count(day.Votes)[wolf], 3)
	want(t, "left out", day.Away, two.Without(two.Lowest()))
}

func TestLeavingDuringAGreetingExcusesTheStepThatItInterrupted(t *testing.T) {
	tb := three(t).until(game.Evening)
	tb.approve(tb.spare(stray))
	tb.departing(0, stray)
	want(t, "waited for", tb.untilKind(Ready).Step().Waiting, tb.all&^game.SeatsOf(0, stray))
}

func TestAFoulIsNamedThoughItsSeatLeaves(t *testing.T) {
	tb := three(t).untilTurn(game.AtStrike)
	cheat := tb.the(game.Villager)
	fault := tb.fault(cheat, Foul)
	tb.post(tb.at(cheat), Choose, tb.row(cheat, game.Werewolf, tb.the(game.Seer)))
	tb.departing(cheat).until(game.Debate).wantFaults(Fouled, fault)
}

func TestAGhostWhoHasLeftIsNotToldTheCards(t *testing.T) {
	tb, v := haunted(t)
	tb.departing(v[0]).night(game.Acts{game.Werewolf: v[1]}).wantSeeing("at dawn", tb.cards, v[1])
}

func TestTheStoryTellsWhoLeft(t *testing.T) {
	story := verify(t, three(t).wake().departing(3).dawnsOn().giveUp().reveals().Record()).Story
	const after = `"after":[{"seat":3,"cause":"left","by":3}]`
	want(t, after, strings.Contains(string(must(json.Marshal(story.Rounds[0].Night))), after), true)
}

// In one round the bitten Cursed turns, and the Hunter, who is a lover, is lynched. Someone leaves in
// each of its steps in turn. The audit must agree wherever the game is then broken off.
func TestTheAuditAgreesWheneverSomeoneLeaves(t *testing.T) {
	rules := game.Rules{Deck: must(game.NewDeck(7, 1, game.Cursed, game.Hunter, game.Cupid)), QuickDay: true}
	leavers := []game.Card{game.Cursed, game.Hunter, game.Werewolf, game.Cupid, game.Villager}
	for steps := 0; ; steps++ {
		rules.Reveal = steps%2 == 0
		tb := newTable(t, 1, rules).onDevices("AAAAAAA").until(game.Evening)
		tb.mind = func(v *game.View) game.Seat {
			if v.Phase.AtNight() && v.Hand.Role == game.Werewolf {
				return tb.the(game.Cursed)
			}
			return (v.Choices() & game.SeatsOf(tb.the(game.Hunter))).Lowest()
		}
		first := tb.Step().Number
		tb.playUntil(func() bool { return tb.Step().Number >= first+steps || tb.outcome != Undecided })
		if tb.outcome != Undecided || tb.board.Night() > 1 {
			want(t, "the round had every kind of step", steps > 20, true)
			break
		}
		card := leavers[steps%len(leavers)]
		tb.departing(tb.the(card))
		for range 6 {
			a := audit{m: tb.Machine, secret: tb.secret()}
			a.replay()
			want(t, fmt.Sprintf("faults in step %d, if the %s leaves in step %d", tb.step.number, card, first+steps), len(a.faults), 0)
			if tb.outcome == Undecided {
				tb.next()
			}
		}
	}
}

func TestOnlyOneWhoHasBeenAwayForAWholeNightOrDayCanBeLetGo(t *testing.T) {
	tb := three(t).amended(func(c *Charter) { c.QuickDay = true }).until(game.Evening)
	tb.leave(stray)
	want(t, "it counts on the first night", tb.until(game.FirstBeat).letGoBy(stray, 2), false)
	tb.leave(5)
	want(t, "after the night", tb.until(game.Debate).Departures().LongAway, game.SeatsOf(stray))
	want(t, "it counts for one who missed half of it", tb.letGoBy(5, 2), false)
	for _, about := range []game.Seat{0, -1, 8, game.MaxPlayers, 1 << 30} {
		want(t, fmt.Sprint("it counts for seat ", about), tb.letGoBy(about, 2), false)
	}
	want(t, "after the day", tb.until(game.Evening).Departures().LongAway, game.SeatsOf(5, stray))
}

func TestLettingGoTakesAMajorityOfDevices(t *testing.T) {
	tb := three(t).missing(stray)
	want(t, "a vote counts", tb.letGoBy(stray, 2), true)
	want(t, "it counts twice", tb.letGoBy(stray, 2), false)
	want(t, "one of the device's other seats counts", tb.letGoBy(stray, 1), false)
	want(t, "one in another's name counts", tb.Apply(tb.at(2).sign(tb.at(3).letGoSlot(stray), nil)), false)
	want(t, "let go by one", tb.Departures().LetGo, 0)

	want(t, "a player can vote", tb.at(3).LetGo(stray), true)
	tb.flush(tb.at(3))
	want(t, "let go by two", tb.Departures().LetGo, game.SeatsOf(stray))
	want(t, "a third counts", tb.letGoBy(stray, 6), false)
	want(t, "the day's dead", game.Killed(tb.counted().AfterLynch), game.SeatsOf(stray))
	wantVerdict(t, verify(t, tb.giveUp().reveals().Record()), Verified)
}

func TestAGhostCannotBeLetGo(t *testing.T) {
	tb := three(t).missing(stray)
	tb.mind = pickOn(stray)
	tb.silent = game.SeatsOf(stray)
	want(t, "lynched", tb.counted().Lynched, stray)
	want(t, "a vote counts", tb.letGoBy(stray, 2), false)
}

func TestVotesToLetGoLapseWithTheLight(t *testing.T) {
	tb := three(t).missing(stray)
	p := tb.at(2)
	p.LetGo(stray)
	tb.flush(p)
	tb.gone = append(tb.gone, p) // and so is not asked for its outbox until the evening
	tb.until(game.Evening).flush(p)
	want(t, "votes", tb.Departures().Votes[stray], 0)
	want(t, "a new one counts", tb.letGoBy(stray, 3), true)
	want(t, "let go", tb.Departures().LetGo, 0)
}

func TestComingBackVoidsTheLettingGo(t *testing.T) {
	for name, voters := range map[string][]game.Seat{"before the last vote": {2}, "after it": {2, 3}} {
		t.Run(name, func(t *testing.T) {
			tb := three(t).missing(stray)
			tb.letGoBy(stray, voters...)
			tb.call(stray, Back)
			want(t, "departures", tb.Departures(), Departures{})
			want(t, "another vote counts", tb.letGoBy(stray, 6), false)
			tb.until(game.Evening)
			want(t, "alive", tb.board.Alive, tb.all)
			want(t, "long away, though away again since the vote", tb.Departures().LongAway, 0)
		})
	}
}

func TestASpareVoidsTheLettingGo(t *testing.T) {
	for name, when := range map[string]game.Phase{"in the evening": game.Evening, "at night, when the move must wait for dawn": game.FirstBeat} {
		t.Run(name, func(t *testing.T) {
			tb := three(t).missing(stray).until(game.Evening)
			want(t, "the votes count", tb.letGoBy(stray, 2, 3), true)
			spare := tb.until(when).spare(stray)
			tb.approve(spare)
			tb.until(game.FirstBeat).untilKind(0)
			want(t, "the spare is seated", spare.Seated(), true)
			want(t, "alive", tb.board.Alive, tb.all)
			want(t, "long away after the day", tb.until(game.Evening).Departures().LongAway, 0)
		})
	}
}

func TestOneWhoComesBackTooLateIsAGhostWithoutAShot(t *testing.T) {
	tb := newTable(t, 1, rulesFor(8, game.Hunter)).onDevices("AAAAAAAA")
	tb.amended(func(c *Charter) { c.QuickDay = true }).until(game.Evening)
	hunter := tb.the(game.Hunter)
	tb.callTime(game.SeatsOf(hunter), 0)
	tb.sleep().letGoBy(hunter, 0)
	tb.silent = game.SeatsOf(hunter)
	tb.counted()
	tb.call(hunter, Back)
	tb.silent = 0
	after := tb.until(game.Evening).board.Today().AfterLynch
	left, shown := game.Aftermath{Kind: game.Left, Seat: hunter, By: hunter}, game.Aftermath{Kind: game.Shown, Seat: hunter, By: game.NoSeat, Card: game.Hunter}
	want(t, fmt.Sprint("only left and shown: ", after), slices.Equal(after, []game.Aftermath{left, shown}), true)
	wantVerdict(t, verify(t, tb.sleep().giveUp().reveals().Record()), Verified)
}
