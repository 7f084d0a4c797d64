package protocol

import "lupus/game"

// The recipes of added minutes, quick days and the Hunter's step.

// prolonged plays up to the first debate, and adds some minutes to it.
func (tb *table) prolonged(minutes int) *table {
	tb.sleep()
	for range minutes {
		tb.call(2, Prolong)
		tb.call(3, Prolong)
	}
	return tb
}

// quickly returns the recipe of a quick day at five seats, in which only the given votes are cast.
func quickly(lynched game.Seat, votes map[game.Seat]game.Seat) func(*table) vector {
	return func(tb *table) vector {
		rules := rulesFor(5)
		rules.QuickDay = true
		tb = tb.playing(rules).onDevices("Aaaaa").sleep().until(game.LynchVote)
		tb.mind, tb.silent = func(v *game.View) game.Seat { return votes[v.Seat] }, tb.all
		for s := range votes {
			tb.silent = tb.silent.Without(s)
		}
		want(tb.t, "the lynched", tb.until(game.Evening).board.Today().Lynched, lynched)
		return tb.judged()
	}
}

// shooting returns the recipe in which the wolves bite the Hunter, in a deck with no other special card.
func shooting(play func(tb *table, hunter game.Seat) vector) func(*table) vector {
	return func(tb *table) vector {
		tb = tb.dealing(game.Hunter)
		hunter := tb.the(game.Hunter)
		tb.acting(game.Acts{game.Werewolf: hunter}).untilKind(Shoot).silent = 0
		return play(tb, hunter)
	}
}

var dayRecipes = []recipe{
	{"minute-of-a-bot", "A seat without a voice asks for a minute.", func(tb *table) vector {
		return tb.sleep().refusing(tb.at(0), Prolong, nil, SlotClosed)
	}},
	{"minute-twice", "A voice asks twice for one minute.", func(tb *table) vector {
		tb.sleep().call(2, Prolong)
		return tb.refusing(tb.at(2), Prolong, nil, SlotClosed)
	}},
	{"minute-11", "A voice asks for a minute too many.", func(tb *table) vector {
		return tb.prolonged(MaxMinutes).refusing(tb.at(2), Prolong, nil, SlotClosed)
	}},
	{"minute-of-round-2", "A Prolong has the next round.", func(tb *table) vector { return tb.prolonged(1).misnumbering(Prolong, nil) }},
	{"minute-with-body", "A Prolong has a body.", func(tb *table) vector { return tb.sleep().refusing(tb.at(2), Prolong, []byte{0}, Malformed) }},
	{"minute-voids-time-up", "An added minute voids a time-up, so that a second does not end the debate.", func(tb *table) vector {
		tb.sleep().callTime(0, 6)
		tb.call(2, Prolong)
		tb.call(3, Prolong)
		tb.callTime(0, 2)
		tb.call(2, Hurry)
		return tb.judged()
	}},
	{"newcomer-calls", "A debate with a minute added reopens. A voice's newcomer pauses, prolongs, hurries, approves and abandons.", func(tb *table) vector {
		tb.prolonged(1).handOver(3)
		for _, k := range []Kind{Pause, Resume, Prolong, Hurry, Abandon} {
			tb.call(3, k)
		}
		tb.approveBy(tb.spare(7), 3)
		return tb.judged()
	}},
	{"approval-lapses-at-evening", "An approval by day and one at evening are not two.", func(tb *table) vector {
		spare := tb.sleep().spare(7)
		tb.approveBy(spare, 2)
		tb.lynch(tb.the(game.Villager)).approveBy(spare, 3)
		return tb.unmoved(7)
	}},
	{"bad-move-takes-slot", "A good Ready follows its seat's bad one.", func(tb *table) vector {
		tb.until(game.Evening).post(tb.at(0), Ready, []byte{0})
		return tb.refusing(tb.at(0), Ready, nil, SlotTaken)
	}},
	{"slot-taken-after-reopening", "A seat says that it is ready both before and after another has moved.", func(tb *table) vector {
		tb.until(game.Evening).call(0, Ready)
		tb.handOver(7)
		return tb.refusing(tb.at(0), Ready, nil, SlotTaken)
	}},

	{"quick-lynch", "On a quick day, three votes outweigh two that are missing.", quickly(0, map[game.Seat]game.Seat{1: 0, 2: 0, 3: 0})},
	{"quick-missing", "Two votes do not outweigh three that are missing.", quickly(game.NoSeat, map[game.Seat]game.Seat{1: 0, 2: 0})},
	{"quick-tie", "Two players have two votes each.", quickly(game.NoSeat, map[game.Seat]game.Seat{0: 1, 1: 0, 2: 0, 3: 1})},
	{"quick-tie-with-nobody", "A player has as many votes as nobody.", quickly(game.NoSeat, map[game.Seat]game.Seat{0: 1, 1: 0, 2: 0, 3: game.NoSeat, 4: game.NoSeat})},

	{"bad-shot", "The Hunter shoots himself.", shooting(func(tb *table, hunter game.Seat) vector {
		fault := tb.fault(hunter, BadMessage)
		tb.post(tb.at(hunter), Shoot, []byte{byte(hunter)})
		return tb.until(game.Debate).judged(fault)
	})},
	{"moved-mid-shot", "The Hunter's seat moves, and its newcomer shoots a wolf.", shooting(func(tb *table, hunter game.Seat) vector {
		tb.handOver(hunter)
		tb.mind = pickOn(tb.the(game.Werewolf))
		return tb.until(game.Debate).judged()
	})},
}
