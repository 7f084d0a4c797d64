package protocol

import (
	"reflect"
	"slices"
	"testing"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// house returns seven seats with the three house cards, and no gentle night.
func house(t testing.TB) *table {
	rules := rulesFor(7, game.Hunter, game.Cupid, game.Witch)
	rules.Gentle = false
	return newTable(t, 1, rules)
}

// brewing has the wolves bite one seat, and the Witch pick another or the same.
func (tb *table) brewing(bitten, picked game.Seat) *table {
	tb.mind = func(v *game.View) game.Seat {
		if v.Phase == game.ThirdBeat {
			return picked
		}
		return game.Acts{game.Werewolf: bitten}.Target(v.Hand.Role)
	}
	return tb
}

func TestWitchWhoHealsTwiceFouls(t *testing.T) {
	tb := house(t)
	seer := tb.the(game.Seer)
	tb.brewing(seer, seer).until(game.Debate)
	want(t, "dead after healing", tb.board.Today().Deaths, 0)
	tb.lynch(tb.the(game.Villager)).brewing(seer, seer).untilTurn(game.AtBrew)
	tb.foulBy(tb.the(game.Witch), menu.Act{Role: game.Witch, Move: game.Move{Target: seer, Heals: true}})
}

func TestWitchWhoPoisonsTwiceFouls(t *testing.T) {
	tb := house(t)
	wolves := tb.dealt(game.Werewolf)
	tb.brewing(game.NoSeat, wolves[0]).until(game.Debate)
	want(t, "dead of poison", tb.board.Today().Deaths, game.SeatsOf(wolves[0]))
	tb.lynch(tb.the(game.Villager)).brewing(game.NoSeat, wolves[1]).untilTurn(game.AtBrew)
	tb.foul(tb.the(game.Witch), game.Witch, wolves[1])
}

func TestWitchWhoPoisonsTheWolvesTargetFouls(t *testing.T) {
	tb := house(t)
	tb.brewing(tb.the(game.Seer), game.NoSeat).untilTurn(game.AtBrew).foul(tb.the(game.Witch), game.Witch, tb.the(game.Seer))
}

// Taking the bite from another's harm would kill them, and keep the poison.
func TestWitchWhoHealsAnotherFouls(t *testing.T) {
	tb := house(t)
	tb.brewing(tb.the(game.Seer), game.NoSeat).untilTurn(game.AtBrew)
	tb.foulBy(tb.the(game.Witch), menu.Act{Role: game.Witch, Move: game.Move{Target: tb.the(game.Werewolf), Heals: true}})
}

func TestVillagerWhoAsksForTheScentFouls(t *testing.T) {
	tb := house(t).untilTurn(game.AtScent)
	tb.foul(tb.the(game.Villager), game.Witch, game.NoSeat)
}

func TestWitchWhoIgnoresHerPickIsNamedByTheAudit(t *testing.T) {
	tb := house(t).untilTurn(game.AtBrew)
	witch := tb.the(game.Witch)
	fault := tb.fault(witch, Overrode)
	tb.post(tb.at(witch), Choose, tb.row(witch, game.Witch, tb.the(game.Villager)))
	wantVerdict(t, tb.until(game.Debate).giveUp().reveals().Audit(), Failed, fault)
}

func TestCupidWhoNamesOnePlayerTwiceFouls(t *testing.T) {
	tb := house(t)
	seer := tb.the(game.Seer)
	tb.intend(game.Acts{game.Cupid: seer}).untilTurn(game.AtStrike).foul(tb.the(game.Cupid), game.Cupid, seer)
}

func TestCupidWhoNamesOnlyASecondLoverFouls(t *testing.T) {
	tb := house(t).untilTurn(game.AtStrike)
	tb.foul(tb.the(game.Cupid), game.Cupid, tb.the(game.Seer))
}

// A false first arrow would spoil the real Cupid's check, if he shot his second before it was found.
func TestFalseCupidCannotFrameTheRealOne(t *testing.T) {
	tb := house(t)
	tb.intend(game.Acts{game.Cupid: tb.the(game.Seer)}).untilTurn(game.AtAim).foul(tb.the(game.Villager), game.Cupid, tb.the(game.Witch))
}

func TestCupidWhoIgnoresHisPicksIsNamedByTheAudit(t *testing.T) {
	for _, at := range []game.Stage{game.AtAim, game.AtStrike} {
		tb := house(t)
		cupid := tb.the(game.Cupid)
		fault := tb.intend(game.Acts{game.Cupid: tb.the(game.Seer)}).untilTurn(at).fault(cupid, Overrode)
		tb.post(tb.at(cupid), Choose, tb.row(cupid, game.Cupid, tb.the(game.Witch)))
		wantVerdict(t, tb.until(game.Debate).giveUp().reveals().Audit(), Failed, fault)
	}
}

func TestCupidKnowsHisPairFromDawn(t *testing.T) {
	tb := newTable(t, 1, rulesFor(5, game.Cupid)).onDevices("Aaaaa")
	tb.until(game.Evening)
	cupid := tb.the(game.Cupid)
	others := tb.all.Without(cupid).List()
	tb.mind = func(v *game.View) game.Seat {
		switch {
		case v.Seat != cupid:
			return game.NoSeat
		case v.Phase == game.FirstBeat:
			return others[0]
		}
		return others[1]
	}
	want(t, "his pair at night", tb.until(game.DeadOfNight).hand(cupid).Matched, 0)
	want(t, "his pair at dawn", tb.until(game.Debate).hand(cupid).Matched, game.SeatsOf(others[0], others[1]))
	want(t, "a lover's", tb.hand(others[0]).Matched, 0)
}

func TestAReportKnowsAFamilysTable(t *testing.T) {
	tb := newTable(t, 1, rulesFor(5)).onDevices("Aaaaa").until(game.Over)
	want(t, "family", tb.reveals().Audit().Family, false)
	tb.charter.Telling.Family = true
	want(t, "family", tb.reveals().Audit().Family, true)
}

func TestOnlyTheHunterCanShoot(t *testing.T) {
	tb := house(t)
	hunter, wolf, seer := tb.the(game.Hunter), tb.the(game.Werewolf), tb.the(game.Seer)
	shoot := func(s, target game.Seat) bool { return tb.post(tb.at(s), Shoot, []byte{byte(target)}) }
	tb.until(game.Evening)
	want(t, "a living Hunter's shot counts", shoot(hunter, wolf), false)
	tb.brewing(hunter, game.NoSeat).untilKind(Shoot)
	want(t, "a wolf's shot counts", shoot(wolf, seer), false)
	want(t, "the Hunter's shot counts", shoot(hunter, wolf), true)
	want(t, "his second counts", shoot(hunter, seer), false)
	tb.until(game.Debate).wantFaults(Undecided)
	want(t, "the dead", tb.all&^tb.board.Alive, game.SeatsOf(hunter, wolf))
}

func TestShotAtAGhostKillsNobody(t *testing.T) {
	tb := house(t)
	hunter := tb.the(game.Hunter)
	fault := tb.brewing(hunter, game.NoSeat).untilKind(Shoot).fault(hunter, BadMessage)
	tb.post(tb.at(hunter), Shoot, []byte{byte(hunter)})
	tb.until(game.Debate).wantFaults(Undecided, fault)
	want(t, "the dead", tb.all&^tb.board.Alive, game.SeatsOf(hunter))
}

func TestGameAbandonedAtAnyStepOfAChainIsVerified(t *testing.T) {
	tb := house(t)
	hunter, wolf := tb.the(game.Hunter), tb.the(game.Werewolf)
	tb.intend(game.Acts{game.Cupid: hunter, game.Werewolf: tb.the(game.Cupid)}).until(game.ThirdBeat).mind = pickOn(game.NoSeat)
	tb.playUntil(func() bool { return tb.board.Today().Dawned }).mind = pickOn(wolf)
	for tb.Step().Phase != game.Debate {
		stopped := &table{Machine: tb.replayed(len(tb.applied)), t: t}
		for _, p := range tb.players {
			stopped.players = append(stopped.players, reborn(p, stopped.Machine))
		}
		wantVerdict(t, stopped.giveUp().reveals().Audit(), Verified)
		tb.next()
	}
	want(t, "dead of the chain", game.Killed(tb.board.Today().AfterDawn), game.SeatsOf(hunter, wolf))
}

func TestHiddenWorldsWithHouseCardsLookAlike(t *testing.T) {
	const v, w, s, h, c, x = game.Villager, game.Werewolf, game.Seer, game.Hunter, game.Cupid, game.Witch
	rules := rulesFor(7, h, c, x)
	rules.Gentle, rules.QuickDay = false, true
	cards := []game.Card{v, w, w, s, h, c, x}
	var first trace
	for i, play := range []func(*table){
		func(tb *table) { tb.brewing(3, game.NoSeat) },                 // the Seer is bitten
		func(tb *table) { tb.brewing(game.NoSeat, 3) },                 // or poisoned
		func(tb *table) { tb.mind = loving(tb.brewing(3, 6).mind, 1) }, // beside a pick that does nothing, and two lovers
	} {
		var tr trace
		tb := newTable(t, 1, rules).stack(cards)
		play(tb)
		tr.watch(tb, 0, game.Debate)
		tb.mind = pickOn(game.NoSeat)
		tr.watch(tb, 0, game.Evening)
		if i == 0 {
			first = tr
			tr.wantOnlyZeros(t)
		}
		want(t, "same messages", slices.Equal(first.messages, tr.messages), true)
		want(t, "same values opened", slices.Equal(first.opened, tr.opened), true)
		want(t, "same views", reflect.DeepEqual(first.views, tr.views), true)
	}
}

// loving has Cupid fall for a seat.
func loving(others mind, beloved game.Seat) mind {
	return func(v *game.View) game.Seat {
		if v.Hand.Role == game.Cupid {
			return beloved
		}
		return others(v)
	}
}

func TestAQuickVoteForNobodyLooksLikeAnyOther(t *testing.T) {
	rules := rulesFor(5)
	rules.QuickDay = true
	tb := newTable(t, 1, rules).until(game.LynchVote)
	forNobody := tb.honest(tb.at(0))
	tb.mind = pickOn(1)
	want(t, "size", len(forNobody), len(tb.honest(tb.at(0))))
}

func TestAGameIsAbandonedAfterFortyRounds(t *testing.T) {
	rules := rulesFor(5)
	rules.QuickDay = true
	tb := newTable(t, 1, rules).onDevices("Aaaaa").until(game.Over)
	tb.wantFaults(Abandoned)
	report := verify(t, tb.reveals().Record())
	wantVerdict(t, report, Verified)
	want(t, "rounds", len(report.Story.Rounds), game.MaxRounds)
}

func TestSixWolvesMeetUnderTwoVeils(t *testing.T) {
	tb := newTable(t, 1, game.Rules{Deck: must(game.NewDeck(14, 6))}).onDevices("Aaaaaaaaaaaaaa").untilTurn(game.AtDusk)
	body := tb.honest(tb.at(0))
	veils := slices.Collect(slices.Chunk(body[len(body)-2*sealed.VeilSize:], sealed.VeilSize))
	want(t, "the veils are one", slices.Equal(veils[0][:32], veils[1][:32]), false)
	pack := game.Holders(tb.until(game.SecondBeat).cards, game.Werewolf)
	for s := range pack.All() {
		want(t, "partners", tb.hand(s).Partners, pack.Without(s))
	}
}

func TestAMajorityAddsAMinute(t *testing.T) {
	tb := eight(t).night(nil)
	tb.timeUp(tb.at(7))
	for minute := range MaxMinutes {
		for s := range game.Seat(tb.quorum) {
			want(t, "minutes", tb.Step().Minutes, minute)
			tb.call(s, Prolong)
			want(t, "a second call counts", s == 0 && tb.post(tb.at(s), Prolong, nil), false)
		}
		want(t, "time-ups that stand", tb.Step().TimeUps, 0)
	}
	want(t, "a minute too many", tb.at(0).Call(Prolong), false)
	want(t, "a minute outside the debate", eight(t).until(game.Evening).at(0).Call(Prolong), false)
	want(t, "a minute in format 1", eight(t).inFormat(1).night(nil).at(0).Call(Prolong), false)
}

func TestFormat1HasNoHouseRules(t *testing.T) {
	for name, amend := range map[string]func(*Charter){
		"quick day":      func(c *Charter) { c.QuickDay = true },
		"reveal":         func(c *Charter) { c.Reveal = true },
		"a timer":        func(c *Charter) { c.Timers[VoteTimer] = 30 },
		"one wolf":       func(c *Charter) { c.Deck = game.Deck{6, 1, 1} },
		"four Villagers": func(c *Charter) { c.Deck = game.Deck{4, 2, 1, 1} },
	} {
		for format := 1; format <= 2; format++ {
			c, signatures := eight(t).inFormat(format).signedCharter(amend)
			want(t, name+" is refused", c.Check(signatures) != nil, format == 1)
		}
	}
}
