package protocol

import "lupus/game"

// The recipes of seats that are away, or on their way to another device.

// missedGreeting moves seat 7 to a newcomer that does not greet, and may be away.
func (tb *table) missedGreeting(away game.Seats) *table {
	tb.approve(tb.spare(7))
	tb.callTime(away, 2, 3)
	return tb
}

// greeted goes on to a good greeting in the present step, which counts only if that is a Greet.
func (tb *table) greeted() vector {
	want(tb.t, "the step", tb.step.kind, Greet)
	tb.silent = 0
	tb.next()
	return tb.judged()
}

var seatRecipes = []recipe{
	{"away", "All but the voices are away. They stay so through a time-up that lists nobody, and no step waits for them.", func(tb *table) vector {
		for s := range (tb.until(game.Evening).all &^ tb.voters).All() {
			tb.leave(s)
		}
		tb.until(game.FirstBeat).callTime(0, 2, 3)
		return tb.until(game.Debate).untilKind(Defend).judged()
	}},
	{"away-for-one", "A seat calls Back, though only one time-up of two listed it.", func(tb *table) vector {
		tb.until(game.Evening).callTime(game.SeatsOf(7), 2)
		tb.callTime(0, 3)
		return tb.refusing(tb.at(7), Back, nil, SlotClosed)
	}},
	{"move-away-in-pause", "A seat that is away moves in a pause. It counts.", func(tb *table) vector {
		tb.until(game.Evening).callTime(game.SeatsOf(7), 2, 3)
		want(tb.t, "it counts", tb.paused().post(tb.at(7), Choose, tb.honest(tb.at(7))), true)
		return tb.judged()
	}},
	{"untold-chooses", "A newcomer that missed its greeting moves at dusk.", func(tb *table) vector {
		return tb.until(game.Evening).missedGreeting(0).wake().refusing(tb.at(7), Choose, nil, SlotClosed)
	}},
	{"greeted-at-dawn", "A newcomer that missed its greeting has another at dawn.", func(tb *table) vector {
		return tb.until(game.Evening).missedGreeting(0).sleep().greeted()
	}},
	{"away-at-dawn", "A newcomer that is away has no greeting at dawn.", func(tb *table) vector {
		tb.until(game.Evening).missedGreeting(game.SeatsOf(7)).leave(7)
		return tb.sleep().refusing(tb.at(7), Greet, nil, SlotClosed)
	}},
	{"greeted-when-back", "A newcomer misses its greeting, calls Back, and has another before the next step.", func(tb *table) vector {
		tb.sleep().missedGreeting(game.SeatsOf(7)).call(7, Back)
		tb.callTime(0, 2, 3)
		return tb.greeted()
	}},
	{"moved-twice", "A newcomer misses its greeting, and the seat's next newcomer has its own.", func(tb *table) vector {
		tb.until(game.Evening).missedGreeting(0).approve(tb.spare(7))
		return tb.greeted()
	}},
	{"two-newcomers", "Two seats move at dawn, and greet in one step.", func(tb *table) vector {
		tb.wake().approve(tb.spare(7))
		tb.approve(tb.spare(5))
		tb.leave(7)
		tb.leave(5)
		tb.untilKind(Greet).silent = 0
		return tb.untilKind(0).judged()
	}},
	{"moved-mid-debate", "A seat moves in the debate, which reopens with the hurry that it had.", func(tb *table) vector {
		tb.sleep().call(2, Hurry)
		tb.handOver(7)
		tb.call(3, Hurry)
		return tb.judged()
	}},
	{"back-after-moving", "A newcomer calls Back, though the approvals that moved its seat no longer stand.", func(tb *table) vector {
		return tb.first(Greet).refusing(tb.at(7), Back, nil, SlotClosed)
	}},
	{"former-holder", "Approvals for a seat's former key and recipient move nothing.", func(tb *table) vector {
		old, _ := tb.until(game.Evening).handOver(7)
		tb.approve(old)
		tb.call(7, Pause)
		return tb.judged()
	}},
	{"approval-displaced", "A voice turns to a rival, so that a second approval of the first application is not enough.", func(tb *table) vector {
		spare := tb.until(game.Evening).spare(7)
		tb.approveBy(spare, 2)
		tb.approveBy(tb.spare(7), 2)
		tb.approveBy(spare, 3)
		return tb.unmoved(7)
	}},
	{"due-displaced", "Two applications for a seat fall due at night, and the later takes it.", func(tb *table) vector {
		tb.wake().approve(tb.spare(7))
		tb.approve(tb.spare(7))
		tb.leave(7)
		return tb.untilKind(Greet).greeted()
	}},
	{"second-voice-due", "A key that is due for one voice's seat gains nothing by approvals for another's.", func(tb *table) vector {
		spare := tb.wake().spare(6)
		tb.approve(spare)
		tb.approve(tb.asking(spare, 3))
		tb.leave(6)
		return tb.untilKind(Greet).unmoved(3)
	}},
}
